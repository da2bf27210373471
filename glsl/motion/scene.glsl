// The world's colliders and forces, and the host's 3D textures.
#include "common/step.glsl"
#include "pool/pool.glsl"

layout(std140, binding = UNIFORMS_SCENE) uniform SceneBlock {
    SceneRecord scene;
};

// The bound of a loop over a table. The added term is 0, but with a plain uniform for the bound,
// lavapipe 22.3 compiles the shader again at every dispatch.
uint rows_for(uint count) {
    return count + (gl_WorkGroupID.z >> 31);
}

#if WITH_FIELDS
layout(binding = UNIT_FIELDS) uniform sampler3D fields[FIELD_UNITS];

// An index into samplers must be the same in every invocation, and `field` is not.
vec3 sample_field(uint field, vec3 coordinates) {
    switch (field) {
    case 0u:
        return textureLod(fields[0], coordinates, 0.0).xyz;
    case 1u:
        return textureLod(fields[1], coordinates, 0.0).xyz;
    case 2u:
        return textureLod(fields[2], coordinates, 0.0).xyz;
    default:
        return textureLod(fields[3], coordinates, 0.0).xyz;
    }
}
#endif
