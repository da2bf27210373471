// Instanced squares that face the camera, for the baselines.

layout(std430, binding = 0) restrict readonly buffer Particles { vec4 words[]; };
layout(std430, binding = PAIRS_BINDING) restrict readonly buffer Pairs { uvec2 pairs[]; };

layout(location = 0) uniform mat4 view;
layout(location = 1) uniform mat4 projection;
layout(location = 2) uniform uint stride; // from one position to the next
layout(location = 3) uniform vec4 color;  // premultiplied
layout(location = 4) uniform float black_beyond;

flat out vec4 quad_color;

void main() {
#if SORTED
    const uint particle = pairs[gl_InstanceID].y;
#else
    const uint particle = uint(gl_InstanceID);
#endif
    vec4 position = view * vec4(words[particle * stride].xyz, 1.0);
    quad_color = length(position.xyz) > black_beyond ? vec4(0.0, 0.0, 0.0, color.a) : color;
    position.xy += SIZE * (vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5);
    gl_Position = projection * position;
}
