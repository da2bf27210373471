// Separation, alignment and cohesion. It only reads particles; flock_apply.comp changes them.
#define ARENA_ACCESS
#include "arena_store.glsl"
#include "grid.glsl"

struct Neighbors {
    float count;
    vec3 offsets, velocities, repulsion;
};

void gather_cell(Particle particle, uint slot, ivec3 cell, inout Neighbors sums) {
    float radius = LAYER(particle).flock_radius;
    uint key = cell_key(particle, cell), begin = arena[where.cells_at + key];
    uint end = begin == NONE ? 0u : min(begin + LAYER(particle).max_per_cell, pool.listed);
    for (uint i = begin; i < end && keys[i] == key; i++) {
        uint other = items[i];
        vec3 position = POSITION(other).xyz, offset = position - particle.position;
        float reach = length(offset) / radius;
        // Other cells and layers may share the key.
        if (reach >= 1.0 || other == slot || cell_of(particle, position) != cell ||
            layer_row(pool_words[other]) != layer_row(particle.owner))
            continue;
        sums.count++;
        sums.offsets += offset;
        sums.velocities += uintBitsToFloat(VELOCITY(other).xyz);
        sums.repulsion -= direction_or(offset, vec3(0)) * (1.0 - reach);
    }
}

void main() {
    uint index = invocation_index();
    if (index >= pool.listed)
        return;
    uint slot = items[index];
    Particle particle = load_particle(slot);
    ivec3 home = cell_of(particle, particle.position);
    Neighbors sums = Neighbors(0.0, vec3(0), vec3(0), vec3(0));
    for (int i = 0; i < 27; i++)
        gather_cell(particle, slot, home + ivec3(i % 3, i / 3 % 3, i / 9) - 1, sums);

    vec3 steering = vec3(0);
    if (sums.count > 0.0)
        steering = LAYER(particle).separation * sums.repulsion +
                   LAYER(particle).alignment * (sums.velocities / sums.count - particle.velocity) +
                   LAYER(particle).cohesion * sums.offsets / sums.count;
    store_halves(where.steering_at + 2u * index, vec4(steering, 0));
}
