// The least that any update does: 32 bytes read, advanced and written in place.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) restrict buffer Positions { vec4 positions[]; };
layout(std430, binding = 1) restrict buffer Velocities { vec4 velocities[]; };

layout(location = 0) uniform uint count;

void main() {
    const uint i = gl_GlobalInvocationID.x;
    if (i >= count)
        return;
    vec4 velocity = velocities[i];
    velocity.y -= GRAVITY * STEP;
    velocities[i] = velocity;
    positions[i] += vec4(velocity.xyz, 1.0) * STEP;
}
