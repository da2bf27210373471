// The smoke sprite: a ball eroded by noise, which differs from particle to particle and churns as
// the particle ages.

struct Puff {
    vec4 color; // premultiplied
    vec2 bumps; // what its billows add to a ball's normal
};

// The value, from 0 to 1, and then its gradient.
vec3 value_noise(vec2 place, uint seed) {
    const uvec2 strides = uvec2(0x27d4eb2du, 0x165667b1u);
    uvec2 cell = uvec2(ivec2(floor(place))) * strides;
    uvec4 corners = seed + cell.x + cell.y + uvec4(0, strides, strides.x + strides.y);
    corners = (corners ^ corners >> 15) * 0x85ebca6bu;
    corners = (corners ^ corners >> 13) * 0xc2b2ae35u;
    vec4 values = vec4(corners >> 8) / 16777216.0;

    vec2 within = fract(place), ease = within * within * (3.0 - 2.0 * within);
    vec2 rows = mix(values.xz, values.yw, ease.x), columns = mix(values.xy, values.zw, ease.y);
    return vec3(mix(rows.x, rows.y, ease.y),
                vec2(columns.y - columns.x, rows.y - rows.x) * 6.0 * within * (1.0 - within));
}

// Each octave is turned against the last and drifts its own way, so the whole does not slide.
Puff smoke_puff(vec2 point, uint seed, float life) {
    const mat2 turn = mat2(-0.6, 0.8, -0.8, -0.6);
    mat2 axes = mat2(1);
    vec2 start = vec2(uvec2(seed, seed >> 8) & 255u) / 256.0 + vec2(0.9 * life, 0), slope = vec2(0);
    float billow = 0.0, frequency = 1.9, weight = 0.5;
    for (uint octave = 0u; octave < 4u; octave++) {
        vec3 noise = value_noise(axes * point * frequency + start, seed + octave);
        billow += weight * noise.x;
        // Fine detail in the normal would look like rock.
        slope += weight * weight * (noise.yz * axes);
        axes = turn * axes;
        frequency *= 2.1;
        weight *= 0.55;
    }
    float ball = max(1.0 - dot(point, point), 0.0);
    float density = ball * (0.25 + 1.5 * billow) - 0.5 * (1.0 - billow) * (1.0 - ball * ball);
    // Hollows and the thin rim are darker, which keeps puffs apart in a plume without any light.
    float shade = min(0.1 + 1.15 * billow + 0.15 * ball, 1.1);
    return Puff(vec4(vec3(shade), 1) * smoothstep(0.0, 1.0, density), -1.9 * slope);
}
