#version 450
// A glow from the mipmaps, and a tone curve.
layout(binding = 0) uniform sampler2D picture;

in vec2 uv;
out vec4 color;

void main() {
    vec3 light = 0.88 * textureLod(picture, uv, 0.0).rgb;
    for (int level = 2; level < 6; level++)
        for (int i = 0; i < 4; i++)
            light += 0.0075 * textureLod(picture,
                                         uv + 1.5 * (vec2(i & 1, i >> 1) - 0.5) /
                                                  textureSize(picture, level),
                                         level)
                                  .rgb;
    color = vec4(pow(1.0 - exp(-1.5 * light), vec3(1.25 / 2.2)), 1);
}
