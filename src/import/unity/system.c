#include "unity/system.h"

#include <stdlib.h>

typedef enum CurveMode {
    ONE_NUMBER,
    ONE_CURVE,
    TWO_CURVES,
    TWO_NUMBERS
} CurveMode;

const Value *module_of(const System *system, const char *name) {
    const Value *module = value_get(system->own, name);
    return flag_at(module, "enabled", false) ? module : NULL;
}

static Ramp curve_at(Job *job, const Value *map, const char *key, float scalar) {
    enum {
        WEIGHTED_IN = 1,
        WEIGHTED_OUT = 2
    };
    const Value *keys = value_get(value_get(map, key), "m_Curve");
    const uint32_t count = value_length(keys);
    check_key_count(job, count);
    Knot *knots = job_take(job, count, sizeof(Knot));
    for (uint32_t i = 0; i < count; i++) {
        const Value *at = &keys->items[i];
        const int weighted = choice_at(at, "weightedMode", 0);
        knots[i] = (Knot){number_at(at, "time", 0),
                          number_at(at, "value", 0),
                          number_at(at, "inSlope", 0),
                          number_at(at, "outSlope", 0),
                          weighted & WEIGHTED_IN ? number_at(at, "inWeight", 0) : 1 / 3.0F,
                          weighted & WEIGHTED_OUT ? number_at(at, "outWeight", 0) : 1 / 3.0F};
    }
    return count ? ramp_times(job, ramp_of_knots(job, knots, count), splat(scalar))
                 : ramp_flat(job, splat(scalar));
}

Amount amount_at(Job *job, const Value *map, const char *key, float absent) {
    const Value *own = value_get(map, key);
    const float scalar = number_at(own, "scalar", value_number(own, absent));
    const int mode = choice_at(own, "minMaxState", ONE_NUMBER);
    if (mode == ONE_NUMBER)
        return amount_between(job, scalar, scalar);
    if (mode == TWO_NUMBERS && value_get(own, "minScalar"))
        return amount_between(job, number_at(own, "minScalar", 0), scalar);
    /* Old files keep two numbers as two flat curves. */
    const Ramp high = curve_at(job, own, "maxCurve", scalar);
    return (Amount){mode == ONE_CURVE ? high : curve_at(job, own, "minCurve", scalar), high};
}

ringfx_range start_range(const System *system, Aspect aspect, const char *key, float absent) {
    const Amount amount = amount_at(system->job, system->initial, key, absent);
    const ringfx_spawn *spawn = &system->layer->desc.spawn;
    if (spawn->rate == 0 && spawn->per_distance == 0 && spawn->burst_count == 1 &&
        spawn->bursts->cycles == 1) {
        const float time = spawn->bursts->time / system->duration;
        return amount_range(
            amount_between(system->job, ramp_at(amount.low, time).x, ramp_at(amount.high, time).x));
    }
    if (!amount_is_flat(amount))
        approximate(system->layer, aspect, key,
                    "each particle draws from all that its curve gives over the duration");
    return (ringfx_range){fminf(ramp_least(amount.low).x, ramp_least(amount.high).x),
                          fmaxf(ramp_most(amount.low).x, ramp_most(amount.high).x)};
}

/* Old files pack a colour into a word. */
static vec4s color_at(const Value *map, const char *key) {
    const Value *packed = value_get(value_get(map, key), "rgba");
    const unsigned long long bits = strtoull(value_text(packed), NULL, 10);
    vec4s color = fields_at(map, key, splat(1));
    for (int i = 0; packed && i < 4; i++)
        color.raw[i] = (float)(bits >> 8 * i & 0xFF) / 255;
    return color;
}

/* Colours and alphas have their own times. A fixed gradient has each key's value up to that key. */
static Ramp track_of(Job *job, const Value *gradient, bool alphas) {
    enum {
        FIXED = 1,
        MOST_KEYS = 8
    };
    const int count = choice_at(gradient, alphas ? "m_NumAlphaKeys" : "m_NumColorKeys", 2);
    Ramp ramp = {0};
    for (int i = 0; i < MIN(MAX(count, 1), MOST_KEYS); i++) {
        const vec4s key = color_at(gradient, job_format(job, "key%d", i));
        const vec4s value = alphas ? (vec4s){{1, 1, 1, key.w}} : glms_vec4(glms_vec3(key), 1);
        if (i > 0 && choice_at(gradient, "m_Mode", 0) == FIXED)
            ramp_add(job, &ramp, 0, value);
        ramp_add(
            job, &ramp,
            number_at(gradient, job_format(job, "%ctime%d", alphas ? 'a' : 'c', i), i ? 65535 : 0) /
                65535,
            value);
    }
    return ramp;
}

static Ramp gradient_at(Job *job, const Value *map, const char *key) {
    return ramp_product(job, track_of(job, value_get(map, key), false),
                        track_of(job, value_get(map, key), true));
}

Amount colors_at(Job *job, const Value *map, const char *key) {
    const Value *own = value_get(map, key);
    const int mode = choice_at(own, "minMaxState", ONE_COLOR);
    const bool plain = mode == ONE_COLOR || mode == TWO_COLORS;
    const Ramp high =
        plain ? ramp_flat(job, color_at(own, "maxColor")) : gradient_at(job, own, "maxGradient");
    return (Amount){mode == TWO_COLORS      ? ramp_flat(job, color_at(own, "minColor"))
                    : mode == TWO_GRADIENTS ? gradient_at(job, own, "minGradient")
                                            : high,
                    high};
}
