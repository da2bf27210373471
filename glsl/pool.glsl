// The pool's counters and its words: an owner a slot, then for each block of slots a count of the
// free, its first spawn ticket and its dead list, and the list of blocks that hold particles.

#ifndef POOL_ACCESS
#define POOL_ACCESS readonly
#endif

layout(std140, binding = UNIFORMS_LAYOUT) uniform LayoutBlock {
    Layout where;
};

layout(std430, binding = BINDING_POOL) POOL_ACCESS restrict buffer PoolBlock {
    PoolState pool;
    uint pool_words[];
};
