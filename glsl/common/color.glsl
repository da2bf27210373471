#include "common/curves.glsl"

// Before custom GLSL and the emitter's tint. Alpha is not yet multiplied in.
vec4 own_color(Particle particle) {
    vec4 color = HOT_LAYER(particle).color_min +
                 HOT_LAYER(particle).color_span * random(particle.seed, RANDOM_COLOR);
#if WITH_CURVES
    if (uses(particle, LAYER_CURVES)) {
        float place = life_place(particle);
        color *= CURVE(particle, color_curve, place);
    }
#endif
#if WITH_INHERITS_COLOR
    if (uses(particle, LAYER_INHERITS_COLOR)) {
        uint at = where.inherited_colors_at + 2u * particle.slot;
        color *= from_halves(uvec2(POOL_WORD(at), POOL_WORD(at + 1u)));
    }
#endif
    return color;
}
