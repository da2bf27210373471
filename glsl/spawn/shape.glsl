// A uniformly random point of a layer's shape, and the direction away from the shape there.
#include "pool/arena.glsl"
#include "pool/particle.glsl"

struct ShapePoint {
    vec3 position, outward;
    vec3 velocity; // of a live mesh's surface
};

ShapePoint still_point(vec3 position, vec3 outward) {
    return ShapePoint(position, outward, vec3(0));
}

ShapePoint box_point(vec3 size, bool surface, vec4 u) {
    vec3 position = (u.xyz - 0.5) * size;
    if (!surface)
        return still_point(position, direction_or(position, vec3(0, 1, 0)));
    vec3 areas = size.yzx * size.zxy;
    float pick = u.w * (areas.x + areas.y + areas.z);
    vec3 face = pick < areas.x             ? vec3(1, 0, 0)
                : pick < areas.x + areas.y ? vec3(0, 1, 0)
                                           : vec3(0, 0, 1);
    vec3 normal = face * (dot(u.xyz, face) < 0.5 ? -1.0 : 1.0);
    return still_point(position * (1.0 - face) + 0.5 * size * normal, normal);
}

// A disc is a ring with no hole. The boundary is both rims, each by its length.
ShapePoint ring_point(float radius, float inner, bool surface, vec3 around, vec4 u) {
    float rim = u.x * (radius + inner) < inner ? inner : radius;
    return still_point(around * (surface ? rim : sqrt(mix(inner * inner, radius * radius, u.x))),
                       around);
}

// Its surface is the slanted side, without the base.
ShapePoint cone_point(float radius, float height, bool surface, vec3 around, vec4 u) {
    float along = surface ? sqrt(u.x) : pow(u.x, 1.0 / 3.0);
    vec3 base = around * radius * (surface ? 1.0 : sqrt(u.z)) + vec3(0, height, 0);
    return still_point(along * base, direction_or(base, vec3(0, 1, 0)));
}

// After a mesh's vertices come the shares of its area that lie before each triangle.
ShapePoint mesh_point(Particle particle, vec4 u) {
    uvec2 mesh = uvec2(EMITTER(particle).mesh_vertices, EMITTER(particle).mesh_triangles);
    mesh = mesh.y != 0u ? mesh
                        : uvec2(LAYER(particle).shape_vertices, LAYER(particle).shape_triangles);
    uint vertices = mesh.x, triangles = mesh.y & ~LIVE_MESH;
    uint shares = vertices + 3u * VERTEX_WORDS * triangles, triangle = 0u;
    for (uint stride = 1u << findMSB(triangles); stride > 0u; stride /= 2u) {
        uint next = triangle + stride;
        if (next < triangles && arena_float(shares + next) <= u.w)
            triangle = next;
    }
    vec2 folded = u.x + u.y > 1.0 ? 1.0 - u.xy : u.xy;
    vec3 weights = vec3(folded, 1.0 - folded.x - folded.y);
    ShapePoint point = still_point(vec3(0), vec3(0));
    for (uint i = 0u; i < 3u; i++) {
        uint at = vertices + (3u * triangle + i) * VERTEX_WORDS;
        point.position += weights[i] * arena_vec3(at);
        point.outward += weights[i] * arena_vec3(at + 3u);
        if (mesh.y >= LIVE_MESH)
            point.velocity += weights[i] * arena_halves(at + 6u).xyz;
    }
    point.outward = direction_or(point.outward, vec3(0, 1, 0));
    return point;
}

vec4 shape_numbers(Particle particle) {
    vec4 u;
    for (uint i = 0u; i < 4u; i++)
        u[i] = random(particle.seed, RANDOM_SHAPE + i);
    return u;
}

// Uniform numbers give uniform points. The second goes around a round shape.
ShapePoint shape_point(Particle particle, vec4 u) {
    uint shape = LAYER(particle).shape;
    vec3 size = LAYER(particle).shape_size;
    bool surface = has_option(particle, OPTION_SURFACE);
    vec3 ray = cap_direction(shape == SHAPE_HEMISPHERE ? 1.0 : 2.0, u.x, u.y);
    vec3 around = vec3(cos(TAU * u.y), 0, sin(TAU * u.y));

    switch (shape) {
    case SHAPE_LINE:
        return still_point(vec3((u.x - 0.5) * size.y, 0, 0), around.yxz);
    case SHAPE_SPHERE:
    case SHAPE_HEMISPHERE:
        return still_point(ray * size.x * (surface ? 1.0 : pow(u.z, 1.0 / 3.0)), ray);
    case SHAPE_BOX:
        return box_point(size, surface, u);
    case SHAPE_DISC:
    case SHAPE_RING:
        return ring_point(size.x, size.z, surface, around, u);
    case SHAPE_CONE:
        return cone_point(size.x, size.y, surface, around, u);
    case SHAPE_MESH:
        return mesh_point(particle, u);
    default:
        return still_point(vec3(0), ray);
    }
}
