// A stable radix sort, eight bits a pass: count each tile's digits and add the counts up, then
// scatter. No group waits for another.
#include "common/dispatch.glsl"

layout(location = LOCATION_SORT_SHIFT) uniform uint shift;

// The keys of a view come without values. First there are `x` of them and state.segments more
// that are not slots, and then one for each slot of the blocks that the bound values list from word `y`. For any
// other keys, `y` is 0.
layout(location = LOCATION_SORT_INPUT) uniform uvec2 of_view;

// First a word for each bundle of tiles, on which they count off. From bundles_at, each bundle has a
// row of its own and then one for each tile, with a count for each digit.
layout(std430, binding = BINDING_PASS) SORT_ACCESS restrict buffer SortBlock {
    SortState state;
    uint counts[];
};
layout(std430, binding = BINDING_KEYS_IN) readonly restrict buffer KeysInBlock {
    uint keys_in[];
};

uint strand_keys() {
    return mix(0u, of_view.x + state.segments, of_view.y != 0u);
}

uint bundle_row(uint bundle) {
    return state.bundles_at + bundle * (SORT_BUNDLE + 1u) * SORT_DIGITS;
}

uint tile_row(uint tile) {
    return bundle_row(tile / SORT_BUNDLE) + (1u + tile % SORT_BUNDLE) * SORT_DIGITS;
}

uint key_at(uint index, uint count) {
    return index < count ? keys_in[index] : NONE;
}

uint digit_of(uint key) {
    return key >> shift & SORT_DIGITS - 1u;
}
