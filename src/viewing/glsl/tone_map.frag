#version 450 core
// Linear light to sRGB. Colours up to the knee pass unchanged; brighter ones are compressed, and
// light beyond 1 spills into the other channels, so that the hottest end as white.

layout(binding = 0) uniform sampler2D light;
layout(binding = 1) uniform sampler2D glow;
layout(location = 0) uniform float gain;
layout(location = 1) uniform bool counts; // the light is a number of quads, for a heat map
layout(location = 2) uniform float bloom;
layout(location = 3) uniform bool keeps_alpha;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 color;

const float KNEE = 0.8;
const float SPILL = 0.06;
const float HUE_KEPT = 0.5; // the rest lets bright orange drift to yellow, as on film
const float BRIGHTEST = 1e6;

vec3 shoulder(vec3 value) {
    vec3 over = max(value - KNEE, 0.0);
    return min(value, KNEE) + (1.0 - KNEE) * over / (over + 1.0 - KNEE);
}

float peak(vec3 value) {
    return max(value.r, max(value.g, value.b));
}

vec3 tone_map(vec3 value) {
    float brightest = peak(value);
    if (brightest <= KNEE)
        return value;
    vec3 same_hue = value / brightest * shoulder(vec3(brightest));
    vec3 compressed = mix(shoulder(value), same_hue, HUE_KEPT);
    return mix(vec3(1.0), compressed, exp(-SPILL * max(brightest - 1.0, 0.0)));
}

vec3 encode_srgb(vec3 value) {
    return mix(value * 12.92, 1.055 * pow(value, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, value));
}

// From 1, each colour stands for four times the last.
vec3 heat(float count) {
    const vec3 steps[] = {vec3(0, 0, 0.6), vec3(0, 0.7, 0.7), vec3(0.9, 0.9, 0), vec3(1, 0, 0), vec3(1)};
    float place = clamp(0.5 * log2(max(count, 1.0)), 0.0, 3.9999);
    return count < 0.5 ? vec3(0) : mix(steps[int(place)], steps[int(place) + 1], fract(place));
}

void main() {
    if (counts) {
        color = vec4(heat(texelFetch(light, ivec2(gl_FragCoord.xy), 0).r), 1.0);
        return;
    }
    vec4 texel = texelFetch(light, ivec2(gl_FragCoord.xy), 0);
    vec3 value = texel.rgb * gain;
    if (bloom > 0.0)
        value += bloom * textureLod(glow, 0.5 * clip + 0.5, 0.0).rgb;
    value = tone_map(clamp(value, 0.0, BRIGHTEST));
    // Added light covers nothing, so it gets the least alpha that can carry it.
    float alpha = keeps_alpha ? clamp(max(texel.a, peak(value)), 1e-6, 1.0) : 1.0;
    color = vec4(encode_srgb(value / alpha), alpha);
}
