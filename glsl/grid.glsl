// The neighbour grid: cells as wide as a layer's flock radius, hashed into a table.
#include "keys.glsl"
#include "load_particle.glsl"
#include "walk.glsl"

// Two programs must agree on this to the last bit.
ivec3 cell_of(Particle particle, vec3 position) {
    precise vec3 place = position / LAYER(particle).flock_radius;
    return ivec3(floor(clamp(place, -1e9, 1e9)));
}

// Cells that are neighbours in X are neighbours in the table, and so in the sorted list.
uint cell_key(Particle particle, ivec3 cell) {
    uint row = hash(uint(cell.y) + hash(uint(cell.z) + hash(layer_row(particle.owner) + 1u)));
    return (row + uint(cell.x)) & (where.cell_count - 1u);
}
