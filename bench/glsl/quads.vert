// Squares that face the camera, for the baselines. As in ringfx, each is two triangles of one instance.

layout(std430, binding = 0) restrict readonly buffer Particles { vec4 words[]; };
layout(std430, binding = PAIRS_BINDING) restrict readonly buffer Pairs { uvec2 pairs[]; };
layout(binding = 0) uniform samplerBuffer texels;

layout(location = 0) uniform mat4 view;
layout(location = 1) uniform mat4 projection;
layout(location = 2) uniform uint stride; // from one position to the next
layout(location = 3) uniform vec4 color;  // premultiplied
layout(location = 4) uniform float black_beyond;

flat out vec4 quad_color;

void main() {
    const uint quad = uint(gl_VertexID) / 6u, bits = 0x312210u >> (uint(gl_VertexID) % 6u * 4u);
#if SORTED
    const uint at = pairs[quad].y * stride;
#else
    const uint at = quad * stride;
#endif
#if TEXEL_READS
    vec4 position = view * vec4(texelFetch(texels, int(at)).xyz, 1.0);
#else
    vec4 position = view * vec4(words[at].xyz, 1.0);
#endif
    quad_color = length(position.xyz) > black_beyond ? vec4(0.0, 0.0, 0.0, color.a) : color;
    position.xy += SIZE * (vec2(uvec2(bits, bits >> 1) & 1u) - 0.5);
    gl_Position = projection * position;
}
