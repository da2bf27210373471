#version 450
layout(std140, binding = 0) uniform Draw {
    mat4 model, to_clip, to_previous_clip;
    vec4 color;
};

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 previous;

out vec3 world_position, world_normal, albedo;
out vec4 clip, previous_clip;

void main() {
    world_position = (model * vec4(position, 1)).xyz;
    world_normal = mat3(model) * normal;
    albedo = color.rgb;
    gl_Position = clip = to_clip * vec4(position, 1);
    previous_clip = to_previous_clip * vec4(previous, 1);
}
