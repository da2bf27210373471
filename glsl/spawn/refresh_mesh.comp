// Copies a live mesh's vertices from the host's buffer, with one invocation a triangle. Then one
// group turns the triangles' areas into the shares that lie before each. assets/mesh.c has the
// layout.
#define ARENA_ACCESS
#include "common/math.glsl"
#include "common/scan.glsl"
#include "pool/arena.glsl"

layout(std430, binding = BINDING_PASS) readonly restrict buffer SourceBlock {
    float source[];
};

layout(location =
           LOCATION_MESH) uniform uvec3 mesh; // where it lies, its triangles, and whether to add up
layout(location = LOCATION_MESH_SOURCE)
    uniform uvec3 words; // to the positions, to the normals or NONE, and a stride
layout(location = LOCATION_PER_SECOND) uniform float per_second;

shared float run_areas[GROUP_SIZE];

uint share_at(uint triangle) {
    return mesh.x + 3u * VERTEX_WORDS * mesh.y + triangle;
}

// Of a corner of a triangle.
vec3 source_vector(uint first, uint corner) {
    uint at = first + words.z * arena[share_at(mesh.y) + corner];
    return vec3(source[at], source[at + 1u], source[at + 2u]);
}

// A triangle with a corner that is not finite stays where it was, and has no area.
void copy_triangle(uint triangle) {
    mat3 corners;
    for (uint i = 0u; i < 3u; i++)
        corners[i] = source_vector(words.x, 3u * triangle + i);
    vec3 face = cross(corners[1] - corners[0], corners[2] - corners[0]);
    bool sound = finite(vec3(length(face)));
    store_float(share_at(triangle), sound ? length(face) : 0.0);
    for (uint i = 0u; sound && i < 3u; i++) {
        uint at = mesh.x + (3u * triangle + i) * VERTEX_WORDS;
        vec3 normal = words.y == NONE ? face : source_vector(words.y, 3u * triangle + i);
        store_halves(at + 6u, vec4((corners[i] - arena_vec3(at)) * per_second, 0));
        store_vec3(at, corners[i]);
        store_vec3(at + 3u, direction_or(finite(normal) ? normal : face, vec3(0, 1, 0)));
    }
}

void main() {
    if (mesh.z == 0u && invocation_index() < mesh.y)
        copy_triangle(invocation_index());
    uvec2 run = lane_run(mesh.z * mesh.y);
    float own = 0.0, before = 0.0, total = 0.0;
    for (uint triangle = run.x; triangle < run.y; triangle++)
        own += arena_float(share_at(triangle));
    run_areas[gl_LocalInvocationID.x] = own;
    barrier();
    for (uint lane = 0u; lane < mesh.z * GROUP_SIZE; lane++) {
        before = lane == gl_LocalInvocationID.x ? total : before;
        total += run_areas[lane];
    }
    for (uint triangle = run.x; triangle < run.y; triangle++) {
        float area = arena_float(share_at(triangle));
        store_float(share_at(triangle), before / max(total, 1e-30));
        before += area;
    }
}
