// Puts the rows of the emitters that changed into the table.
#include "common/dispatch.glsl"

layout(location = LOCATION_PATCH_COUNT) uniform uint count;

layout(std430, binding = BINDING_EMITTERS) writeonly restrict buffer EmitterBlock {
    EmitterRecord emitters[];
};
layout(std430, binding = BINDING_PASS) readonly restrict buffer ChangedBlock {
    EmitterRecord changed[];
};

void main() {
    uint index = invocation_index();
    if (index < count)
        emitters[changed[index].row] = changed[index];
}
