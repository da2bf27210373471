#version 450
// One group a ring of a limb.
layout(local_size_x = 12) in;

struct Vertex {
    vec4 position, normal, previous;
};
struct Stance {
    mat4 bones[10], sword;
};

layout(std140, binding = 0) uniform Stances {
    Stance now, before;
};
layout(std430, binding = 0) readonly buffer Rest {
    Vertex rest[];
};
layout(std430, binding = 1) writeonly buffer Skinned {
    Vertex skinned[];
};

void main() {
    Vertex vertex = rest[gl_GlobalInvocationID.x];
    int bone = int(vertex.position.w);
    float weight = vertex.normal.w;
    mat4 place = now.bones[bone] * (1.0 - weight) + now.bones[bone + 1] * weight;
    mat4 last_place = before.bones[bone] * (1.0 - weight) + before.bones[bone + 1] * weight;
    vec4 position = vec4(vertex.position.xyz, 1);
    skinned[gl_GlobalInvocationID.x] = Vertex(
        place * position, place * vec4(normalize(vertex.normal.xyz), 0), last_place * position);
}
