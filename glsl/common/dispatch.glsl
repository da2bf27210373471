// Dispatches of any size: past MAX_GROUPS, groups continue on the second axis.

layout(local_size_x = GROUP_SIZE) in;

uint group_index() {
    return gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
}

uint invocation_index() {
    return group_index() * GROUP_SIZE + gl_LocalInvocationID.x;
}

// It may give a few groups too many, so kernels check their index.
uvec4 dispatch_size(uint groups) {
    uint rows = max((groups + MAX_GROUPS - 1u) / MAX_GROUPS, 1u);
    return uvec4((groups + rows - 1u) / rows, rows, 1, 0);
}
