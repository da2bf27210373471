// Lists the triangles of the meshes that blend, so that a view can sort each among all else. A mesh
// that does not fit whole is not drawn.
// Disjoint: strands. Trails, ribbons and triangles write words of their own.
#define POOL_ACCESS
#define ARENA_ACCESS
#include "pool/walk.glsl"

void main() {
    uint slot = walked_slot();
    Particle particle = load_particle(slot);
    // The count stops well before it could wrap.
    if (particle.age < 0.0 || !uses(particle, LAYER_TRIANGLES) || pool.counters.triangles > 1u << 30)
        return;
    uint count = LAYER(particle).style.triangles, first = atomicAdd(pool.counters.triangles, count);
    uint room = where.triangle_capacity - min(first, where.triangle_capacity);
    for (uint nth = 0u; nth < min(count, room); nth++) {
        uint at = where.triangles_at + (first + nth) * TRIANGLE_WORDS;
        arena[at] = count <= room ? slot : NONE;
        arena[at + 1u] = nth;
    }
}
