// Puts the rows of the emitters that changed into the table.
#include "dispatch.glsl"

layout(location = 0) uniform uint count;

layout(std430, binding = BINDING_EMITTERS) writeonly restrict buffer EmitterBlock {
    Emitter emitters[];
};
layout(std430, binding = BINDING_PASS) readonly restrict buffer ChangedBlock {
    Emitter changed[];
};

void main() {
    uint index = invocation_index();
    if (index < count)
        emitters[changed[index].row] = changed[index];
}
