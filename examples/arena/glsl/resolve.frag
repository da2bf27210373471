#version 450
// Temporal anti-aliasing. Where the reactive mask is set, the history counts for less.
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2D motions;
layout(binding = 2) uniform sampler2D history;
layout(location = 0) uniform float fresh_share;

in vec2 uv;
out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy), last = textureSize(picture, 0) - 1;
    vec3 fresh = texelFetch(picture, pixel, 0).rgb, least = fresh, most = fresh;
    for (int i = 0; i < 9; i++) {
        vec3 near =
            texelFetch(picture, clamp(pixel + ivec2(i % 3, i / 3) - 1, ivec2(0), last), 0).rgb;
        least = min(least, near);
        most = max(most, near);
    }
    vec3 motion = texelFetch(motions, pixel, 0).rgb;
    vec3 old = clamp(textureLod(history, uv - motion.xy, 0.0).rgb, least, most);
    float share = mix(fresh_share, 1.0, 0.8 * min(motion.b, 1.0));
    color = vec4(fresh_share < 1.0 ? mix(old, fresh, share) : fresh, 1);
}
