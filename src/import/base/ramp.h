/* Curves and gradients from time 0 to 1, as straight pieces that can be multiplied, converted and
 * then cut down to a few keys. A step is a very steep piece. A curve has four equal channels. */
#ifndef RINGFX_IMPORT_RAMP_H
#define RINGFX_IMPORT_RAMP_H

#include "base/job.h"
#include "base/space.h"

#include <ringfx/effect.h>

#define STEP_WIDTH 1e-4F

typedef struct RampKey {
    float time;
    vec4s value;
} RampKey;

/* With no keys it is zero. */
typedef struct Ramp {
    RampKey *keys;
    uint32_t count;
} Ramp;

/* A key of a cubic curve. Its handles reach that share of the way to the next key. */
typedef struct Knot {
    float time, value;
    float slope_in, slope_out; /* 1e9 is a step */
    float reach_in, reach_out;
} Knot;

/* Refuses a curve or a gradient that has too many. */
void check_key_count(Job *job, size_t count);

/* A time that is not past the last key's makes a step. */
void ramp_add(Job *job, Ramp *ramp, float time, vec4s value);
Ramp ramp_flat(Job *job, vec4s value);
Ramp ramp_line(Job *job, float from, float to);
Ramp ramp_of_knots(Job *job, const Knot *knots, uint32_t count);

vec4s ramp_at(Ramp ramp, float time);
vec4s ramp_mean(Ramp ramp);
vec4s ramp_least(Ramp ramp);
vec4s ramp_most(Ramp ramp);
bool ramp_is_flat(Ramp ramp);
bool ramp_is_zero(Ramp ramp);

Ramp ramp_sum(Job *job, Ramp a, Ramp b);
Ramp ramp_product(Job *job, Ramp a, Ramp b);
Ramp ramp_times(Job *job, Ramp ramp, vec4s factor);
Ramp ramp_map(Job *job, Ramp ramp, vec4s (*convert)(vec4s));
Ramp ramp_channel(Job *job, Ramp ramp, int channel);
Ramp ramp_slope(Job *job, Ramp ramp);
/* Its first share, spread over the whole. */
Ramp ramp_start(Job *job, Ramp ramp, float share);

/* Within half a percent of the largest value, if 64 keys can do that. */
ringfx_curve ramp_curve(Job *job, Ramp ramp);
ringfx_gradient ramp_gradient(Job *job, Ramp ramp);

/* Leaves the alpha. */
vec4s linear_color(vec4s srgb);

static inline vec4s opaque(vec4s color) {
    color.w = 1;
    return color;
}

/* Each particle draws one mix of two curves. */
typedef struct Amount {
    Ramp low, high;
} Amount;

Amount amount_between(Job *job, float low, float high);
Amount amount_times(Job *job, Amount amount, Ramp factor);
Amount amount_scaled(Job *job, Amount amount, float factor);
Ramp amount_middle(Job *job, Amount amount);
float amount_mean(Amount amount);
bool amount_is_zero(Amount amount);
bool amount_is_flat(Amount amount);
bool amount_is_random(Job *job, Amount amount);
/* Of the means of its two curves. */
ringfx_range amount_range(Amount amount);

/* The nearest range times one curve, whose peak is 1. */
typedef struct Factors {
    ringfx_range range;
    Ramp curve;
    bool exact;
} Factors;

Factors amount_factors(Job *job, Amount amount);

#endif
