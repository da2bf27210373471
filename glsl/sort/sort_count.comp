// Counts how many keys of each tile have each digit. The last group of a bundle turns its counts into
// the number in all earlier tiles, and the last of those does the same for the bundles.
#define SORT_ACCESS coherent
#include "common/last_group.glsl"
#include "common/scan.glsl"
#include "sort/sort.glsl"

shared uint with_digit[SORT_DIGITS];
shared uint key_count;

#define EACH_DIGIT for (uint digit = gl_LocalInvocationID.x; digit < SORT_DIGITS; digit += GROUP_SIZE)

void count_tile(uint tile, uint count) {
    EACH_DIGIT
        with_digit[digit] = 0u;
    barrier();
    uint end = min((tile + 1u) * SORT_TILE, count), row = tile_row(tile);
    for (uint i = tile * SORT_TILE + gl_LocalInvocationID.x; i < end; i += GROUP_SIZE) {
        uint key = keys_in[i];
        if (key != NONE)
            atomicAdd(with_digit[digit_of(key)], 1u);
    }
    barrier();
    EACH_DIGIT
        counts[row + digit] = with_digit[digit];
}

// Leaves in each word the sum of those before it, and gives the sum of all.
uint add_up(uint at, uint count, uint stride) {
    uint sum = 0u;
    for (uint end = at + count * stride; at < end; at += stride) {
        uint own = counts[at];
        counts[at] = sum;
        sum += own;
    }
    return sum;
}

void finish(uint count, uint tiles, uint bundles) {
    uvec2 run = lane_run(SORT_DIGITS);
    uint sum = 0u, kept;
    for (uint digit = run.x; digit < run.y; digit++) {
        with_digit[digit] = sum;
        sum += add_up(bundle_row(0u) + digit, bundles, (SORT_BUNDLE + 1u) * SORT_DIGITS);
    }
    uint start = scan_group(sum, kept);
    for (uint digit = run.x; digit < run.y; digit++)
        state.digit_starts[digit] = start + with_digit[digit];
    if (gl_LocalInvocationID.x == 0u) {
        state.count = kept;
        state.pass_count = count;
        state.groups = uvec4(max(tiles, 1u), 1, 1, 0);
    }
}

// The host does not know the count, so it starts a fixed number of groups, which take the tiles in
// turn. Each counts off at least once, so the count changes only after all have read it.
void main() {
    if (gl_LocalInvocationID.x == 0u)
        key_count = state.count + strand_keys();
    barrier();
    uint count = key_count, tiles = (count + SORT_TILE - 1u) / SORT_TILE;
    uint bundles = (tiles + SORT_BUNDLE - 1u) / SORT_BUNDLE;
    for (uint tile = gl_WorkGroupID.x; tile < tiles; tile += gl_NumWorkGroups.x) {
        uint bundle = tile / SORT_BUNDLE, own = min(tiles - bundle * SORT_BUNDLE, SORT_BUNDLE);
        count_tile(tile, count);
        COUNT_OFF(counts[bundle], own);
        uint row = bundle_row(bundle);
        if (last_group) {
            EACH_DIGIT
                counts[row + digit] = add_up(row + SORT_DIGITS + digit, own, SORT_DIGITS);
        }
    }
    COUNT_OFF(state.groups_done, gl_NumWorkGroups.x);
    if (last_group)
        finish(count, tiles, bundles);
}
