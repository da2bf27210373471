// The pool's counters and its words: an owner a slot, and then what the layout names.

#ifdef POOL_ACCESS
#define POOL_WRITES 1
#else
#define POOL_WRITES 0
#define POOL_ACCESS readonly
#endif

layout(std140, binding = UNIFORMS_LAYOUT) uniform LayoutBlock {
    Layout where;
};

layout(std430, binding = BINDING_POOL) POOL_ACCESS restrict buffer PoolBlock {
    PoolState pool;
    uint pool_words[];
};

#if POOL_WRITES
// 64-bit totals from 32-bit atomics.
void add_total(uint total, uint amount) {
    uint before = atomicAdd(pool.counters.low[total], amount);
    if (before + amount < before)
        atomicAdd(pool.counters.high[total], 1u);
}
#endif
