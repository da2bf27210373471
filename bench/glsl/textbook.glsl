// One system of the textbook design. Each frame reads one buffer and appends to the other.

struct Particle {
    vec4 position; // w: seconds left
    vec4 velocity;
};

// The arguments of an indirect draw, with six vertices for each particle.
struct Draw {
    uint vertices, instances, first_vertex, first_instance;
};

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) restrict readonly buffer Source { Particle source[]; };
layout(std430, binding = 1) restrict readonly buffer SourceDraw { Draw source_draw; };
layout(std430, binding = 2) restrict writeonly buffer Target { Particle target[]; };
layout(std430, binding = 3) restrict buffer TargetDraw { Draw target_draw; };

layout(binding = 0) uniform samplerBuffer source_texels;

const uint QUAD_VERTICES = 6u;

bool is_alive(uint i) {
    return i * QUAD_VERTICES < source_draw.vertices;
}

Particle read_source(uint i) {
#if TEXEL_READS
    return Particle(texelFetch(source_texels, int(2u * i)), texelFetch(source_texels, int(2u * i + 1u)));
#else
    return source[i];
#endif
}

Particle advance(Particle particle, float seconds) {
    const vec3 gravity = vec3(0.0, -GRAVITY, 0.0);
    particle.position.xyz += (particle.velocity.xyz + 0.5 * gravity * seconds) * seconds;
    particle.position.w -= seconds;
    particle.velocity.xyz += gravity * seconds;
    return particle;
}

void append(Particle particle) {
    target[atomicAdd(target_draw.vertices, QUAD_VERTICES) / QUAD_VERTICES] = particle;
}
