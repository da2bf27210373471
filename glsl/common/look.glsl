// A particle's colour and width, which derive from its seed and age.
#include "common/color.glsl"
#include "pool/arena.glsl"
#include "pool/looks.glsl"
#include "pool/values.glsl"

// These two leave out what the emitter multiplies them by.
vec4 untinted_color(Particle particle) {
    vec4 color = own_color(particle);
#if WITH_CUSTOM_COLOR
    if (uses(particle, LAYER_CUSTOM_COLOR))
        color = arena_halves(where.custom_colors_at + 2u * particle.slot);
#endif
    return color;
}

float unscaled_width(Particle particle) {
    float width = HOT_LAYER(particle).size_min +
                  HOT_LAYER(particle).size_span * random(particle.seed, RANDOM_SIZE);
    float over_life = 1.0;
#if WITH_CURVES
    if (uses(particle, LAYER_CURVES)) {
        float place = life_place(particle);
        over_life = CURVE(particle, scalar_curves, place).x;
    }
#endif
#if WITH_RESIZED
    if (uses(particle, LAYER_RESIZED)) {
        float other =
            table_at(particle, TABLE_SCALARS_MAX, life_fraction(particle), vec4(over_life)).x;
        over_life = mix(over_life, other, random(particle.seed, RANDOM_MIX)) *
                    table_at(particle, TABLE_SPEED_SIZE, speed_share(particle), vec4(1)).x;
    }
#endif
    return hook_look(particle, HOOK_SIZE, width * over_life);
}

vec4 tint_of(Particle particle) {
#if WITH_DRIVEN
    if (uses(particle, LAYER_DRIVEN))
        return HOT_EMITTER(particle).tint * layer_value(particle, VALUE_COLOR);
#endif
    return HOT_EMITTER(particle).tint;
}

float enlargement_of(Particle particle) {
#if WITH_DRIVEN
    if (uses(particle, LAYER_DRIVEN))
        return HOT_EMITTER(particle).size * layer_value(particle, VALUE_FACTORS).x;
#endif
    return HOT_EMITTER(particle).size;
}

vec4 color_of(Particle particle) {
    return untinted_color(particle) * tint_of(particle);
}

float width_of(Particle particle) {
    return unscaled_width(particle) * enlargement_of(particle);
}

// The seconds for which it has spun at its full rate.
float spin_time(Particle particle) {
#if WITH_POSED
    if (uses(particle, LAYER_POSED) && has_table(particle, TABLE_SPIN)) {
        float life = min(life_fraction(particle), 1.0);
        uint table = table_start(particle, TABLE_SPIN), knot = knot_before(table, life);
        vec2 before = table_knot(table, knot).xy;
        float mean = 0.5 * (before.x + table_between(table, knot, life).x);
        return (before.y + mean * (life - arena_float(table + 1u + knot))) * lifetime_of(particle);
    }
#endif
    return particle.age;
}

float angle_of(Particle particle) {
    float spin =
        LOOK(particle, spin_min) + LOOK(particle, spin_span) * random(particle.seed, RANDOM_SPIN);
    return hook_look(particle, HOOK_ROTATION,
                     LOOK(particle, rotation_min) + spin * spin_time(particle) +
                         LOOK(particle, rotation_span) * random(particle.seed, RANDOM_ROTATION));
}

// One blend function serves every mode: additive is premultiplied colour that hides nothing.
vec4 premultiply(Particle particle, vec4 color) {
    uint blend = HOT_LAYER(particle).blend;
    color.a = blend == BLEND_OPAQUE ? 1.0 : min(color.a, 1.0);
    return vec4(blend == BLEND_PREMULTIPLIED ? color.rgb : color.rgb * color.a,
                blend == BLEND_ADDITIVE ? 0.0 : color.a);
}
