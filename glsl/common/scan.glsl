// A prefix sum across one group, in shared memory, with no subgroup assumption.
#include "common/dispatch.glsl"

shared uint scan_sums[GROUP_SIZE];

// Sums stop at 2^31 - 1 rather than wrap.
uint add_saturating(uint a, uint b) {
    return min(a + b, 0x7fffffffu);
}

// The sum of the values of all earlier lanes. Every lane of the group must call it.
uint scan_group(uint value, out uint total) {
    uint lane = gl_LocalInvocationID.x;
    scan_sums[lane] = value;
    barrier();
    for (uint distance = 1u; distance < GROUP_SIZE; distance *= 2u) {
        value = add_saturating(value, lane >= distance ? scan_sums[lane - distance] : 0u);
        barrier();
        scan_sums[lane] = value;
        barrier();
    }
    uint before = lane > 0u ? scan_sums[lane - 1u] : 0u;
    total = scan_sums[GROUP_SIZE - 1u];
    barrier();
    return before;
}

// The run of `count` items that this lane takes, as begin and end.
uvec2 lane_run(uint count) {
    uint each = (count + GROUP_SIZE - 1u) / GROUP_SIZE;
    return min((uvec2(0, 1) + gl_LocalInvocationID.x) * each, count);
}
