// Ribbons need no stored order. A seed is a reversible hash of the birth ordinal, so a particle
// can work out the seeds of those born before and after it, and find them in a hash table of slots
// that is at most half full. An entry is the complement of its slot, so zeros are an empty table.
#include "pool/particle.glsl"

const uint MAX_PROBES = 256u;

uint ribbon_entry(uint owner, uint seed, uint probe) {
    return where.ribbons_at + ((seed + hash(owner) + probe) & (where.ribbon_entries - 1u));
}

// The slot of the particle born `later` births after this one, or NONE. A restart repeats the seeds
// of children and of bursts, so of several it takes the nearest in age on that side.
uint ribbon_neighbor(Particle particle, int later) {
    uint seed = hash(unhash(particle.seed) + uint(later)), found = NONE;
    float nearest = 1e30;
    for (uint probe = 0u; probe < MAX_PROBES; probe++) {
        uint slot = ~arena_word(ribbon_entry(particle.owner, seed, probe));
        if (slot == NONE)
            break;
        if (velocities[slot].w != seed || pool_words[slot] != particle.owner)
            continue;
        if (!uses(particle, LAYER_SEEDS_REPEAT))
            return slot;
        float apart = (particle.age - positions[slot].w) * float(later);
        if (apart >= 0.0 && apart < nearest) {
            nearest = apart;
            found = slot;
        }
    }
    return found;
}
