// The stack of free trails. As in the dead list, an entry is XORed with its height.
#include "pool/arena.glsl"
#include "pool/pool.glsl"
#include "strands/trail_record.glsl"

void start_trail(Particle particle, vec3 born_at) {
    uint height = atomicAdd(pool.counters.trails, 1u);
    if (height >= where.trail_capacity) {
        atomicAdd(pool.counters.trails, NONE);
        add_total(TOTAL_DROPPED_TRAILS, 1u);
        return;
    }
    uint at = trail_at(arena[where.trail_list_at + height] ^ height);
    arena[at + TRAIL_COUNT] = 1u;
    arena[at + TRAIL_SLOT] = particle.slot;
    arena[at + TRAIL_SEED] = particle.seed;
    arena[at + TRAIL_OWNER] = particle.owner;
    store_float(at + TRAIL_AGE, 0.0);
    store_vec3(trail_point_at(at, 1u, 0u), born_at);
    store_float(trail_point_at(at, 1u, 0u) + 3u, 0.0);
}

void free_trail(uint trail) {
    uint height = atomicAdd(pool.counters.trails, NONE) - 1u;
    arena[where.trail_list_at + height] = trail ^ height;
    arena[trail_at(trail) + TRAIL_COUNT] = 0u;
}
