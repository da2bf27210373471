// What the host has set for one emitter: the end of its beams, its parameters, and what those
// drive. A texture holds them, since no pass has a storage binding to spare.
#include "pool/particle.glsl"

layout(binding = UNIT_VALUES) uniform usamplerBuffer value_texels;

vec4 emitter_value(Particle particle, uint row) {
    return uintBitsToFloat(texelFetch(value_texels, int(EMITTER(particle).values_at + row)));
}

vec4 layer_value(Particle particle, uint row) {
    return emitter_value(particle, LOOK(particle, values_at) + row);
}

vec4 parameter_or(uint row, vec4 of_effect) {
    uvec4 own = texelFetch(value_texels, int(row));
    return own.x == NONE ? of_effect : uintBitsToFloat(own);
}

// Where a layer's strand ends while its emitter has this pose, unless the host says.
vec3 own_end(Particle particle, Pose pose) {
    return pose.position + rotate(pose.rotation, LAYER(particle).strand_end * pose.scale);
}
