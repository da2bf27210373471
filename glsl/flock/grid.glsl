// The neighbour grid: cells as wide as a layer's flock radius at its largest scale, hashed into a
// table.
#include "pool/list.glsl"
#include "pool/particle.glsl"
#include "pool/walk.glsl"

// Two programs must agree on this to the last bit.
ivec3 cell_of(Particle particle, vec3 position) {
    precise vec3 place = position / (LAYER(particle).flock_radius * LAYER(particle).flock_scale);
    return ivec3(floor(clamp(place, -1e9, 1e9)));
}

// A brick of 8 x 8 x 8 cells is one run of the table, and so of the sorted list. The neighbours of
// one particle are then still in the cache for the next.
uint cell_key(Particle particle, ivec3 cell) {
    uvec3 brick = uvec3(cell >> 3), within = uvec3(cell & 7);
    uint layer = hash(layer_row(particle.owner) + 1u);
    uint start = hash(brick.x + hash(brick.y + hash(brick.z + layer)));
    return (start + within.x + 8u * within.y + 64u * within.z) & (where.cell_count - 1u);
}
