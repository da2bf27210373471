// A stable radix sort, eight bits a pass: count each tile's digits, scan the counts, scatter. No
// group waits for another.
#include "common/dispatch.glsl"

#ifndef SORT_ACCESS
#define SORT_ACCESS
#endif

layout(std430, binding = BINDING_PASS) SORT_ACCESS restrict buffer SortBlock {
    SortState state;
    uint tile_counts[]; // all tiles of digit 0, then of digit 1, ...
};
layout(std430, binding = BINDING_KEYS_IN) readonly restrict buffer KeysInBlock {
    uint keys_in[];
};

// The place of the nth key that this lane takes from its group's tile.
uint key_index(uint nth) {
    return group_index() * SORT_TILE + nth * GROUP_SIZE + gl_LocalInvocationID.x;
}

uint key_at(uint index, uint count) {
    return index < count ? keys_in[index] : NONE;
}
