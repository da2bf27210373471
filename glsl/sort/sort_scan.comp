// One group a digit: turns its counts into the number in all earlier tiles.
#include "common/scan.glsl"
#include "sort/sort.glsl"

void main() {
    uint digit = gl_WorkGroupID.x;
    uvec2 run = digit * state.tiles + lane_run(state.tiles);
    uint sum = 0u, total;
    for (uint i = run.x; i < run.y; i++)
        sum += tile_counts[i];
    uint before = scan_group(sum, total);
    for (uint i = run.x; i < run.y; i++) {
        uint count = tile_counts[i];
        tile_counts[i] = before;
        before += count;
    }
    if (gl_LocalInvocationID.x == 0u)
        state.digit_totals[digit] = total;
}
