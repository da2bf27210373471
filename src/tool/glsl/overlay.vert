#version 450 core
// One rectangle an instance, measured from the window's top left.

layout(location = 0) uniform vec2 to_clip;

layout(location = 0) in vec2 top_left;
layout(location = 1) in vec2 bottom_right;
layout(location = 2) in vec4 rectangle_color;
layout(location = 0) out vec4 tint;

void main() {
    vec2 corner = mix(top_left, bottom_right, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(corner * to_clip + vec2(-1.0, 1.0), 0.0, 1.0);
    tint = rectangle_color;
}
