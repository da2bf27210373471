#version 450
layout(local_size_x = 64) in;

layout(binding = 0, std430) readonly buffer Upload {
    uint words[];
};
layout(binding = 1, std430) buffer Tally {
    uint checked, wrong;
};
layout(location = 0) uniform uvec2 run; // the first word's value, and how many there are

void main() {
    uint seen = 0, bad = 0;
    for (uint i = gl_LocalInvocationIndex; i < run.y; i += gl_WorkGroupSize.x) {
        seen++;
        bad += uint(words[i] != run.x + i);
    }
    atomicAdd(checked, seen);
    atomicAdd(wrong, bad);
}
