// Sizes the dispatches of a pass from the count, which after the first pass is the keys it kept.
#include "sort/sort.glsl"

layout(location = LOCATION_SORT_RECOUNT) uniform bool recount;

void main() {
    if (gl_LocalInvocationID.x != 0u)
        return;
    if (recount) {
        uint kept = 0u;
        for (uint digit = 0u; digit < SORT_DIGITS; digit++)
            kept += state.digit_totals[digit];
        state.count = kept;
    }
    state.tiles = (state.count + SORT_TILE - 1u) / SORT_TILE;
    state.groups = dispatch_size(state.tiles);
}
