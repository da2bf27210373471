// 64-bit totals from 32-bit atomics.
#include "pool.glsl"

void add_total(uint total, uint amount) {
    uint before = atomicAdd(pool.counters.low[total], amount);
    if (before + amount < before)
        atomicAdd(pool.counters.high[total], 1u);
}
