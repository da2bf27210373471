#include "common/curves.glsl"
#include "common/tables.glsl"
#include "pool/motion.glsl"

// How far the particle is through the range of by_speed, which scales with the emitter.
float speed_share(Particle particle) {
    float speed = length(true_motion(particle)) / POSE(particle).scale;
    return clamp((speed - STYLE(particle, slowest)) * STYLE(particle, per_speed), 0.0, 1.0);
}

#if WITH_RECOLORED
// `color` is the one drawn from the range, and `over_life` the first curve's.
vec4 recolored(Particle particle, vec4 color, vec4 over_life) {
    color *= mix(over_life, table_at(particle, TABLE_COLOR_MAX, life_fraction(particle), over_life),
                 random(particle.seed, RANDOM_MIX));
    if (has_table(particle, TABLE_PALETTE)) {
        uint table = table_start(particle, TABLE_PALETTE);
        color *= table_knot(table, uint(random(particle.seed, RANDOM_PALETTE) * float(arena[table])));
    }
    if (has_table(particle, TABLE_SPEED_COLOR))
        color *= table_at(particle, TABLE_SPEED_COLOR, speed_share(particle), vec4(1));
    // A turn about the axis of the greys.
    float angle = STYLE(particle, hue_min) +
                  STYLE(particle, hue_span) * random(particle.seed, RANDOM_HUE);
    vec4 turn = vec4(vec3(sin(0.5 * angle) * inversesqrt(3.0)), cos(0.5 * angle));
    return vec4(angle == 0.0 ? color.rgb : max(rotate(turn, color.rgb), 0.0), color.a);
}
#endif

// Before custom GLSL and the emitter's tint. Alpha is not yet multiplied in.
vec4 own_color(Particle particle) {
    vec4 color = HOT_LAYER(particle).color_min +
                 HOT_LAYER(particle).color_span * random(particle.seed, RANDOM_COLOR);
    vec4 over_life = vec4(1);
#if WITH_CURVES
    if (uses(particle, LAYER_CURVES)) {
        float place = life_place(particle);
        over_life = CURVE(particle, color_curve, place);
    }
#endif
#if WITH_RECOLORED
    if (uses(particle, LAYER_RECOLORED))
        color = recolored(particle, color, over_life);
    else
#endif
        color *= over_life;
#if WITH_INHERITS_COLOR
    if (uses(particle, LAYER_INHERITS_COLOR)) {
        uint at = where.inherited_colors_at + 2u * particle.slot;
        color *= from_halves(uvec2(POOL_WORD(at), POOL_WORD(at + 1u)));
    }
#endif
    return color;
}
