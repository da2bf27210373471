// The least that any update does: 32 bytes read, advanced and written in place.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) restrict buffer Positions { vec4 positions[]; };
layout(std430, binding = 1) restrict buffer Velocities { vec4 velocities[]; };

layout(binding = 0) uniform samplerBuffer position_texels;
layout(binding = 1) uniform samplerBuffer velocity_texels;

layout(location = 0) uniform uint count;

void main() {
    const uint i = gl_GlobalInvocationID.x;
    if (i >= count)
        return;
#if TEXEL_READS
    const vec4 position = texelFetch(position_texels, int(i));
    vec3 velocity = texelFetch(velocity_texels, int(i)).xyz;
#else
    const vec4 position = positions[i];
    vec3 velocity = velocities[i].xyz;
#endif
    velocity.y -= GRAVITY * STEP;
    velocities[i].xyz = velocity;
    positions[i] = position + vec4(velocity, 1.0) * STEP;
}
