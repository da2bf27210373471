#version 450 core
// A box of 36 vertices, made from the vertex's number alone.

layout(location = 0) uniform mat4 view_projection;
layout(location = 1) uniform vec3 centre;
layout(location = 2) uniform vec3 size;

layout(location = 0) flat out vec3 normal;

const vec2 CORNERS[6] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
const mat3 AXES = mat3(1);

void main() {
    int face = gl_VertexID / 6;
    vec2 corner = CORNERS[gl_VertexID % 6];
    normal = AXES[face % 3] * (face < 3 ? 1 : -1);
    vec3 point = normal + corner.x * AXES[(face + 1) % 3] + corner.y * AXES[(face + 2) % 3];
    gl_Position = view_projection * vec4(centre + point * size / 2, 1);
}
