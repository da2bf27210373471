#version 450
// A triangle over one pixel of a target of 100 x 100.
layout(std140, binding = 0) uniform Draw {
    vec4 pixel, color, more[2];
};

out gl_PerVertex {
    vec4 gl_Position;
};
layout(location = 0) flat out vec4 value;

void main() {
    gl_Position =
        vec4((pixel.xy + 1.5 * vec2(gl_VertexID & 1, gl_VertexID >> 1)) / 50.0 - 1.0, 0, 1);
    value = color;
}
