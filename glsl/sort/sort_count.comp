// One group a tile: how many of its keys have each digit.
#include "sort/sort.glsl"

layout(location = LOCATION_SORT_SHIFT) uniform uint shift;

shared uint counts[SORT_DIGITS];

void main() {
    uint lane = gl_LocalInvocationID.x, count = state.count, tiles = state.tiles;
    for (uint digit = lane; digit < SORT_DIGITS; digit += GROUP_SIZE)
        counts[digit] = 0u;
    barrier();
    for (uint nth = 0u; nth < SORT_TILE / GROUP_SIZE; nth++) {
        uint key = key_at(key_index(nth), count);
        if (key != NONE)
            atomicAdd(counts[key >> shift & 0xffu], 1u);
    }
    barrier();
    for (uint digit = lane; digit < SORT_DIGITS && group_index() < tiles; digit += GROUP_SIZE)
        tile_counts[digit * tiles + group_index()] = counts[digit];
}
