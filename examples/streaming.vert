#version 450
layout(binding = 0, std140) uniform Frame {
    vec4 color;
};
layout(location = 0) in vec3 vertex; // x, y and brightness
out vec4 shade;

void main() {
    shade = vec4(color.rgb * vertex.z, color.a);
    gl_Position = vec4(vertex.xy, 0, 1);
}
