#include "base/ramp.h"

enum {
    MOST_KEYS = 1024,
    SAMPLES = 50, /* of what is no longer straight between keys */
    PIECES_A_KNOT = 20
};

void check_key_count(Job *job, size_t count) {
    if (count > MOST_KEYS)
        job_fail(job, RINGFX_TOO_LARGE, "a curve or a gradient has more than %d keys", MOST_KEYS);
}

void ramp_add(Job *job, Ramp *ramp, float time, vec4s value) {
    if (ramp->count > 0 && !(time > ramp->keys[ramp->count - 1].time))
        time = ramp->keys[ramp->count - 1].time + STEP_WIDTH;
    *PUSH(job, RampKey, ramp->keys, ramp->count) = (RampKey){time, value};
}

Ramp ramp_flat(Job *job, vec4s value) {
    Ramp ramp = {0};
    ramp_add(job, &ramp, 0, value);
    return ramp;
}

Ramp ramp_line(Job *job, float from, float to) {
    Ramp ramp = ramp_flat(job, splat(from));
    ramp_add(job, &ramp, 1, splat(to));
    return ramp;
}

Ramp ramp_of_knots(Job *job, const Knot *knots, uint32_t count) {
    Ramp ramp = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Knot *a = &knots[i], *b = &knots[MIN(i + 1, count - 1)];
        const float span = b->time - a->time, out = a->reach_out * span, in = b->reach_in * span;
        ramp_add(job, &ramp, a->time, splat(a->value));
        const bool steps = fmaxf(fabsf(a->slope_out), fabsf(b->slope_in)) >= 1e9F;
        if (steps && span > STEP_WIDTH)
            ramp_add(job, &ramp, b->time - STEP_WIDTH, splat(a->value));
        for (int k = 1; !steps && span > PIECES_A_KNOT * STEP_WIDTH && k < PIECES_A_KNOT; k++) {
            const float s = (float)k / PIECES_A_KNOT, r = 1 - s;
            const vec4s weights = {{r * r * r, 3 * r * r * s, 3 * r * s * s, s * s * s}};
            const vec4s times = {{a->time, a->time + out, b->time - in, b->time}};
            const vec4s values = {
                {a->value, a->value + out * a->slope_out, b->value - in * b->slope_in, b->value}};
            ramp_add(job, &ramp, glms_vec4_dot(weights, times),
                     splat(glms_vec4_dot(weights, values)));
        }
    }
    return ramp;
}

static vec4s between(const RampKey *a, const RampKey *b, float time) {
    const float share = b->time > a->time ? (time - a->time) / (b->time - a->time) : 0;
    return glms_vec4_lerp(a->value, b->value, glm_clamp_zo(share));
}

vec4s ramp_at(Ramp ramp, float time) {
    if (ramp.count == 0)
        return splat(0);
    uint32_t first = 0, last = ramp.count - 1;
    while (last - first > 1) {
        const uint32_t middle = (first + last) / 2;
        *(ramp.keys[middle].time <= time ? &first : &last) = middle;
    }
    return between(&ramp.keys[first], &ramp.keys[last], time);
}

/* The first key after a time, or 1. `at` keeps the place between calls. */
static float next_time(Ramp ramp, float after, uint32_t *at) {
    while (*at < ramp.count && !(ramp.keys[*at].time > after))
        ++*at;
    return *at < ramp.count ? fminf(ramp.keys[*at].time, 1) : 1;
}

vec4s ramp_mean(Ramp ramp) {
    if (ramp.count < 2)
        return ramp_at(ramp, 0);
    vec4s sum = splat(0);
    uint32_t at = 0;
    float from = 0;
    while (from < 1) {
        const float to = next_time(ramp, from, &at);
        sum = glms_vec4_muladds(ramp_at(ramp, (from + to) / 2), to - from, sum);
        from = to;
    }
    return sum;
}

static vec4s extreme(Ramp ramp, vec4s (*pick)(vec4s, vec4s)) {
    vec4s found = pick(ramp_at(ramp, 0), ramp_at(ramp, 1));
    for (uint32_t i = 0; i < ramp.count; i++)
        if (ramp.keys[i].time > 0 && ramp.keys[i].time < 1)
            found = pick(found, ramp.keys[i].value);
    return found;
}

vec4s ramp_least(Ramp ramp) {
    return extreme(ramp, glms_vec4_minv);
}

vec4s ramp_most(Ramp ramp) {
    return extreme(ramp, glms_vec4_maxv);
}

static vec4s peaks_of(Ramp ramp) {
    return glms_vec4_maxv(ramp_most(ramp), glms_vec4_negate(ramp_least(ramp)));
}

static float peak_of(Ramp ramp) {
    return glms_vec4_max(peaks_of(ramp));
}

bool ramp_is_flat(Ramp ramp) {
    return !(glms_vec4_max(glms_vec4_sub(ramp_most(ramp), ramp_least(ramp))) >
             1e-3F * peak_of(ramp));
}

bool ramp_is_zero(Ramp ramp) {
    return !(peak_of(ramp) > 1e-9F);
}

static Ramp combine(Job *job, Ramp a, Ramp b, vec4s (*join)(vec4s, vec4s)) {
    Ramp ramp = ramp_flat(job, join(ramp_at(a, 0), ramp_at(b, 0)));
    uint32_t in_a = 0, in_b = 0, sample = 1;
    float time = a.count < 2 && b.count < 2 ? 1 : 0;
    while (time < 1) {
        while ((float)sample / SAMPLES <= time)
            sample++;
        time = fminf(fminf(next_time(a, time, &in_a), next_time(b, time, &in_b)),
                     (float)sample / SAMPLES);
        ramp_add(job, &ramp, time, join(ramp_at(a, time), ramp_at(b, time)));
    }
    return ramp;
}

Ramp ramp_sum(Job *job, Ramp a, Ramp b) {
    return combine(job, a, b, glms_vec4_add);
}

Ramp ramp_product(Job *job, Ramp a, Ramp b) {
    return combine(job, a, b, glms_vec4_mul);
}

Ramp ramp_times(Job *job, Ramp ramp, vec4s factor) {
    return ramp_product(job, ramp, ramp_flat(job, factor));
}

/* With keys of its own, close together. */
static Ramp sampled(Job *job, Ramp ramp) {
    return ramp_sum(job, ramp, (Ramp){0});
}

Ramp ramp_map(Job *job, Ramp ramp, vec4s (*convert)(vec4s)) {
    ramp = sampled(job, ramp);
    for (uint32_t i = 0; i < ramp.count; i++)
        ramp.keys[i].value = convert(ramp.keys[i].value);
    return ramp;
}

Ramp ramp_channel(Job *job, Ramp ramp, int channel) {
    ramp = sampled(job, ramp);
    for (uint32_t i = 0; i < ramp.count; i++)
        ramp.keys[i].value = splat(ramp.keys[i].value.raw[channel]);
    return ramp;
}

Ramp ramp_slope(Job *job, Ramp ramp) {
    Ramp slope = {0};
    for (int i = 0; i < SAMPLES; i++) {
        const float from = (float)i / SAMPLES, to = (float)(i + 1) / SAMPLES;
        const vec4s rise = glms_vec4_sub(ramp_at(ramp, to), ramp_at(ramp, from));
        ramp_add(job, &slope, (from + to) / 2, glms_vec4_scale(rise, SAMPLES));
    }
    return slope;
}

Ramp ramp_start(Job *job, Ramp ramp, float share) {
    ramp = sampled(job, ramp);
    for (uint32_t i = 0; i < ramp.count; i++)
        ramp.keys[i].time /= share;
    return ramp;
}

/* Adds the key that the others miss by most, until none is missed by much (Ramer, Douglas and
 * Peucker). */
static Ramp simplified(Job *job, Ramp ramp) {
    ramp = sampled(job, ramp);
    const vec4s peaks = peaks_of(ramp);
    vec4s allowed = splat(0.005F * glms_vec3_max(glms_vec3(peaks)) + 1e-12F);
    allowed.w = 0.005F * peaks.w + 1e-12F;
    bool *kept = job_take(job, ramp.count, sizeof(bool));
    kept[0] = kept[ramp.count - 1] = true;
    for (uint32_t count = 2; count < RINGFX_MAX_CURVE_KEYS; count++) {
        uint32_t worst = 0, from = 0;
        float most = 1;
        for (uint32_t to = 1; to < ramp.count; to++) {
            for (uint32_t i = from + 1; kept[to] && i < to; i++) {
                const RampKey *key = &ramp.keys[i];
                const vec4s line = between(&ramp.keys[from], &ramp.keys[to], key->time);
                const vec4s miss = glms_vec4_div(glms_vec4_sub(key->value, line), allowed);
                const float size = fmaxf(glms_vec4_max(miss), -glms_vec4_min(miss));
                worst = size > most ? i : worst;
                most = fmaxf(size, most);
            }
            from = kept[to] ? to : from;
        }
        if (worst == 0)
            break;
        kept[worst] = true;
    }
    Ramp few = {0};
    for (uint32_t i = 0; i < ramp.count; i++)
        if (kept[i])
            ramp_add(job, &few, ramp.keys[i].time, ramp.keys[i].value);
    return few;
}

ringfx_curve ramp_curve(Job *job, Ramp ramp) {
    ramp = simplified(job, ramp);
    ringfx_curve_key *keys = job_take(job, ramp.count, sizeof *keys);
    for (uint32_t i = 0; i < ramp.count; i++)
        keys[i] = (ringfx_curve_key){ramp.keys[i].time, ramp.keys[i].value.x};
    return (ringfx_curve){keys, ramp.count};
}

ringfx_gradient ramp_gradient(Job *job, Ramp ramp) {
    ramp = simplified(job, ramp);
    ringfx_gradient_key *keys = job_take(job, ramp.count, sizeof *keys);
    for (uint32_t i = 0; i < ramp.count; i++) {
        keys[i].time = ramp.keys[i].time;
        memcpy(keys[i].color, ramp.keys[i].value.raw, sizeof keys[i].color);
    }
    return (ringfx_gradient){keys, ramp.count};
}

vec4s linear_color(vec4s srgb) {
    for (float *c = srgb.raw; c < srgb.raw + 3; c++)
        *c = *c <= 0.04045F ? *c / 12.92F : powf((*c + 0.055F) / 1.055F, 2.4F);
    return srgb;
}

Amount amount_between(Job *job, float low, float high) {
    return (Amount){ramp_flat(job, splat(low)), ramp_flat(job, splat(high))};
}

Amount amount_times(Job *job, Amount amount, Ramp factor) {
    return (Amount){ramp_product(job, amount.low, factor), ramp_product(job, amount.high, factor)};
}

Amount amount_scaled(Job *job, Amount amount, float factor) {
    return amount_times(job, amount, ramp_flat(job, splat(factor)));
}

Ramp amount_middle(Job *job, Amount amount) {
    return ramp_times(job, ramp_sum(job, amount.low, amount.high), splat(0.5F));
}

float amount_mean(Amount amount) {
    return (ramp_mean(amount.low).x + ramp_mean(amount.high).x) / 2;
}

bool amount_is_zero(Amount amount) {
    return ramp_is_zero(amount.low) && ramp_is_zero(amount.high);
}

bool amount_is_flat(Amount amount) {
    return ramp_is_flat(amount.low) && ramp_is_flat(amount.high);
}

/* Of b, less a times the factor. */
static float distance_from(Job *job, Ramp b, Ramp a, float factor) {
    return peak_of(ramp_sum(job, b, ramp_times(job, a, splat(-factor))));
}

bool amount_is_random(Job *job, Amount amount) {
    return distance_from(job, amount.high, amount.low, 1) > 1e-3F * peak_of(amount.high);
}

ringfx_range amount_range(Amount amount) {
    const float a = ramp_mean(amount.low).x, b = ramp_mean(amount.high).x;
    return (ringfx_range){fminf(a, b), fmaxf(a, b)};
}

static float overlap(Job *job, Ramp a, Ramp b) {
    return ramp_mean(ramp_product(job, a, b)).x;
}

Factors amount_factors(Job *job, Amount amount) {
    if (amount_is_flat(amount))
        return (Factors){amount_range(amount), ramp_flat(job, splat(1)), true};
    const float sign = overlap(job, amount.low, amount.high) < 0 ? -1 : 1;
    Ramp curve = ramp_sum(job, amount.high, ramp_times(job, amount.low, splat(sign)));
    const float least = ramp_least(curve).x, most = ramp_most(curve).x;
    curve = ramp_times(job, curve, splat(1 / (most >= -least ? fmaxf(most, 1e-20F) : least)));
    const float own = fmaxf(overlap(job, curve, curve), 1e-20F);
    const float a = overlap(job, amount.low, curve) / own,
                b = overlap(job, amount.high, curve) / own;
    const float miss =
        distance_from(job, amount.low, curve, a) + distance_from(job, amount.high, curve, b);
    return (Factors){{fminf(a, b), fmaxf(a, b)}, curve, miss <= 0.01F * (fabsf(a) + fabsf(b))};
}
