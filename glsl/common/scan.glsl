// A prefix sum across one group, in shared memory, with no subgroup assumption. Lanes are taken in
// rows of 16, so it waits at three barriers whatever the group's size.
#include "common/dispatch.glsl"

const uint SCAN_ROW = 16u, SCAN_ROWS = GROUP_SIZE / SCAN_ROW;

// A word of padding after each row puts the rows in different banks.
shared uint scan_values[SCAN_ROWS * (SCAN_ROW + 1u)], scan_rows[SCAN_ROWS];

// Sums stop at 2^31 - 1 rather than wrap.
uint add_saturating(uint a, uint b) {
    return min(a + b, 0x7fffffffu);
}

// The sum of the values of all earlier lanes. Every lane of the group must call it.
uint scan_group(uint value, out uint total) {
    uint lane = gl_LocalInvocationID.x, own = lane + lane / SCAN_ROW;
    scan_values[own] = value;
    barrier();
    if (lane < SCAN_ROWS) {
        uint sum = 0u;
        for (uint i = 0u; i < SCAN_ROW; i++) {
            uint at = lane * (SCAN_ROW + 1u) + i, next = scan_values[at];
            scan_values[at] = sum;
            sum = add_saturating(sum, next);
        }
        scan_rows[lane] = sum;
    }
    barrier();
    uint before = scan_values[own];
    total = 0u;
    for (uint row = 0u; row < SCAN_ROWS; row++) {
        before = row == lane / SCAN_ROW ? add_saturating(before, total) : before;
        total = add_saturating(total, scan_rows[row]);
    }
    barrier();
    return before;
}

// The run of `count` items that this lane takes, as begin and end.
uvec2 lane_run(uint count) {
    uint each = (count + GROUP_SIZE - 1u) / GROUP_SIZE;
    return min((uvec2(0, 1) + gl_LocalInvocationID.x) * each, count);
}
