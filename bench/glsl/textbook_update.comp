// Moves the living and appends the newborn, in one dispatch over the capacity.

layout(location = 0) uniform uint births;
layout(location = 1) uniform uint seed;
layout(location = 2) uniform float seconds;

// A PCG hash, from Jarzynski and Olano, "Hash Functions for GPU Rendering".
float random(inout uint state) {
    state = state * 747796405u + 2891336453u;
    const uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return float((word ^ (word >> 22u)) >> 8u) / 16777216.0;
}

Particle newborn(uint birth) {
    uint state = (seed + birth) * 0x9e3779b9u;
    const float up = mix(cos(radians(SPREAD_DEGREES)), 1.0, random(state));
    const float turn = radians(360.0) * random(state);
    const vec2 across = sqrt(1.0 - up * up) * vec2(cos(turn), sin(turn));
    const vec3 velocity = vec3(across.x, up, across.y) * mix(SLOWEST, FASTEST, random(state));
    const Particle particle = Particle(vec4(0.0, 0.0, 0.0, LIFETIME), vec4(velocity, 0.0));
    return advance(particle, seconds * (float(birth) + 0.5) / float(births));
}

void main() {
    const uint i = gl_GlobalInvocationID.x;
    if (is_alive(i)) {
        const Particle particle = advance(read_source(i), seconds);
        if (particle.position.w > 0.0)
            append(particle);
    }
    if (i < births)
        append(newborn(i));
}
