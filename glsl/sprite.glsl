// The built-in sprites, as premultiplied colour at a point from -1 to 1 on each axis.
#include "hash.glsl"

#if WITH_SMOKE
float value_noise(vec2 place, uint seed) {
    uvec2 cell = uvec2(ivec2(floor(place)));
    vec2 ease = smoothstep(0.0, 1.0, fract(place));
    uvec4 corners = (seed + cell.x * 0x27d4eb2du + cell.y * 0x165667b1u) +
                    uvec4(0, 0x27d4eb2du, 0x165667b1u, 0x27d4eb2du + 0x165667b1u);
    corners = (corners ^ corners >> 15) * 0x85ebca6bu;
    corners = (corners ^ corners >> 13) * 0xc2b2ae35u;
    vec4 values = vec4(corners >> 8) / 16777216.0;
    vec2 rows = mix(values.xz, values.yw, ease.x);
    return mix(rows.x, rows.y, ease.y);
}

// A ball eroded by noise, which differs from particle to particle.
vec4 smoke_puff(vec2 point, uint seed) {
    const mat2 turn = mat2(1.68, 1.26, -1.26, 1.68);
    vec2 place = 1.9 * point;
    float billow = 0.0, weight = 0.54;
    for (uint octave = 0u; octave < 4u; octave++) {
        billow += weight * value_noise(place, seed + octave);
        place = turn * place;
        weight *= 0.5;
    }
    float ball = max(1.0 - dot(point, point), 0.0);
    float alpha = smoothstep(0.0, 1.0, ball * (0.25 + 1.5 * billow) - 0.5 * (1.0 - billow) * (1.0 - ball * ball));
    return vec4(vec3(0.65 + 0.45 * billow), 1) * alpha;
}
#endif

vec4 builtin_sprite(uint sprite, vec2 point, uint seed) {
#if WITH_SMOKE
    if (sprite == SPRITE_SMOKE)
        return smoke_puff(point, seed);
#endif
    float squared = dot(point, point), ball = max(1.0 - squared, 0.0);
    float alpha = ball * ball;
    if (sprite == SPRITE_SQUARE) {
        alpha = 1.0;
    } else if (sprite == SPRITE_SPARK) {
        // A hot core with four thin rays.
        alpha *= 1.0 / (1.0 + 6.0 * squared + 60.0 * abs(point.x * point.y));
    } else if (sprite == SPRITE_RING) {
        float band = max(1.0 - abs(sqrt(squared) - 0.8) / 0.2, 0.0);
        alpha = band * band * (3.0 - 2.0 * band);
    }
    return vec4(alpha);
}
