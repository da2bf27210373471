// Fills the table of ribbon particles. Of two that want one entry, the lower slot gets it and the
// other moves on, so the table is the same whichever came first. Segments at equal depths are drawn
// in its order.
// Disjoint: strands. Trails and ribbons write words of their own.
#define POOL_ACCESS
#define ARENA_ACCESS
#include "pool/walk.glsl"
#include "strands/ribbon_table.glsl"

void main() {
    uint slot = walked_slot();
    Particle particle = load_particle(slot);
    if (particle.age < 0.0 || !uses(particle, LAYER_RIBBON))
        return;
    if (atomicAdd(pool.counters.ribbon_particles, 1u) >= where.ribbon_capacity)
        return;
    for (uint probe = 0u; probe < MAX_PROBES && slot != NONE; probe++)
        slot =
            max(slot, ~atomicMax(arena[ribbon_entry(particle.owner, particle.seed, probe)], ~slot));
}
