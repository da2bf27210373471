#version 450
// Adds up 64 words spread from the upload's first to its last. Reading them all would time the
// shader, and not the upload.
layout(local_size_x = 64) in;

layout(binding = 0, std430) readonly buffer Upload {
    uint words[];
};
layout(binding = 1, std430) buffer Total {
    uint total;
};

void main() {
    atomicAdd(total, words[gl_LocalInvocationIndex * uint(words.length() - 1) / 63]);
}
