#version 450 core
// One level of the bloom from its neighbour: four filtered samples, a texel of the source apart.

layout(binding = 0) uniform sampler2D source;
layout(location = 0) uniform float gain; // above 0, the source is the picture, and white is taken off

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 color;

const float MOST = 32.0; // so that one hot pixel does not flicker over the whole picture

void main() {
    vec2 offset = 1.0 / vec2(textureSize(source, 0));
    color = vec4(0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1) * 2.0 - 1.0;
        vec3 value = textureLod(source, 0.5 * clip + 0.5 + corner * offset, 0.0).rgb;
        if (gain > 0.0) {
            float brightest = max(max(value.r, max(value.g, value.b)) * gain, 1.0);
            value *= gain * min(brightest - 1.0, MOST) / brightest;
        }
        color.rgb += 0.25 * value;
    }
}
