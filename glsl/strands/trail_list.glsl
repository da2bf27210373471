// The stack of free trails. As in the dead list, an entry is XORed with its height.
#include "pool/arena.glsl"
#include "pool/pool.glsl"
#include "strands/trail_record.glsl"

// NONE, and counted, if all are in use.
uint take_trail() {
    uint height = atomicAdd(pool.counters.trails, 1u);
    if (height < where.trail_capacity)
        return arena[where.trail_list_at + height] ^ height;
    atomicAdd(pool.counters.trails, NONE);
    add_total(TOTAL_DROPPED_TRAILS, 1u);
    return NONE;
}

void free_trail(uint trail) {
    uint height = atomicAdd(pool.counters.trails, NONE) - 1u;
    arena[where.trail_list_at + height] = trail ^ height;
    arena[trail_at(trail) + TRAIL_COUNT] = 0u;
}
