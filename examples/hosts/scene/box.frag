#version 450 core

layout(location = 0) flat in vec3 normal;
layout(location = 0) out vec4 color;

void main() {
    float light = 0.5 + 0.5 * dot(normal, normalize(vec3(0.5, 1, -0.2)));
    color = vec4(vec3(0.05 * light * light), 1);
}
