// Separation, alignment and cohesion. It only reads particles; flock_apply.comp changes them.
#define ARENA_ACCESS
#include "flock/grid.glsl"
#include "pool/arena.glsl"

// Neighbours come in the order of their slots, which differs from run to run. Sums in fixed point
// do not depend on it, so a flock replays. 27 cells of 256 terms up to UNIT fit an int.
const float UNIT = 262144.0;

struct Neighbors {
    int count;
    ivec3 offsets, repulsion;  // in radii
    ivec3 velocities, residue; // relative: whole units, and the rest
};

ivec3 fixed_point(vec3 v) {
    return ivec3(roundEven(v * UNIT));
}

// Two particles at one point part along a line that their seeds pick.
vec3 parting(uint seed, uint other_seed) {
    uint pair = seed ^ other_seed;
    vec3 line = cap_direction(2.0, random(pair, 0u), random(pair, 1u));
    return seed < other_seed ? line : -line;
}

void gather_cell(Particle particle, uint slot, float radius, ivec3 cell, inout Neighbors sums) {
    uint key = cell_key(particle, cell), begin = arena[where.cells_at + key];
    uint end = min(begin + LAYER(particle).max_per_cell, pool.tally.listed);
    for (uint i = begin; i < end && keys[i] == key; i++) {
        uint other = items[i];
        vec3 position = POSITION(other).xyz, offset = position - particle.position;
        float reach = length(offset) / radius;
        // Other cells and layers may share the key.
        if (reach >= 1.0 || other == slot || cell_of(particle, position) != cell ||
            layer_row(POOL_WORD(other)) != layer_row(particle.owner))
            continue;
        uvec4 motion = VELOCITY(other);
        vec3 relative = clamp(uintBitsToFloat(motion.xyz) - particle.velocity, -UNIT, UNIT);
        vec3 toward = direction_or(offset, vec3(0));
        if (toward == vec3(0))
            toward = rotate(EMITTER(particle).pose.rotation, parting(particle.seed, motion.w));
        sums.count++;
        sums.offsets += fixed_point(toward * reach);
        sums.repulsion -= fixed_point(toward * (1.0 - reach));
        sums.velocities += ivec3(floor(relative));
        sums.residue += fixed_point(relative - floor(relative));
    }
}

void main() {
    uint index = invocation_index();
    if (index >= pool.tally.listed)
        return;
    uint slot = items[index];
    Particle particle = load_particle(slot);
    ivec3 home = cell_of(particle, particle.position);
    float scale = EMITTER(particle).pose.scale, radius = LAYER(particle).flock_radius * scale;
    Neighbors sums = Neighbors(0, ivec3(0), ivec3(0), ivec3(0), ivec3(0));
    for (int i = 0; i < 27; i++)
        gather_cell(particle, slot, radius, home + ivec3(i % 3, i / 3 % 3, i / 9) - 1, sums);

    float count = float(max(sums.count, 1));
    vec3 mean_velocity = (vec3(sums.velocities) + vec3(sums.residue) / UNIT) / count;
    vec3 mean_offset = vec3(sums.offsets) * (radius / UNIT / count);
    vec3 steering = LAYER(particle).separation * scale * vec3(sums.repulsion) / UNIT +
                    LAYER(particle).alignment * mean_velocity +
                    LAYER(particle).cohesion * mean_offset;
    store_halves(where.steering_at + 2u * index, vec4(steering, 0));
}
