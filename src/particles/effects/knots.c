/* Even steps cost the least to look up. Where they would miss something, the samples go to knots:
 * starting from the two ends, each next one where the error is largest, as in the method of Ramer,
 * Douglas and Peucker. */
#include "particles/effects/knots.h"

#include "macros.h"
#include <ringfx/property.h>

#include <stdlib.h>

/* Errors, as shares of the value, or of the channel's peak up to 1 if that is more. */
#define EVEN_TOLERANCE (1.0F / 64)
#define KNOT_TOLERANCE (1.0F / 1024)

enum {
    CHANNELS = 8,
    CURVES = 5,
    MOST_KEYS = (CURVES + 1) * RINGFX_MAX_CURVE_KEYS + 2,
    MOST_LINES = CURVE_STEPS - 1, /* a shader may read the sample after the last */
    PROBES = 16 /* between two keys, where a smooth curve or colour times opacity is not straight */
};

typedef struct Span {
    const CurveSet *set;
    float times[MOST_KEYS * (PROBES + 1)]; /* that knots are chosen from, in order */
    uint32_t time_count;
    float peaks[CHANNELS];
} Span;

/* Indices into a span's times. */
typedef struct Knot {
    uint32_t at, worst; /* the second is where the line to the next knot is furthest off */
    float error;
} Knot;

static float channel(const Sample *sample, size_t index) {
    return (index < 4 ? sample->color : sample->scalars)[index % 4];
}

static Sample sample_at(const Span *span, float time) {
    const CurveSet *set = span->set;
    Sample sample = {.color = {1, 1, 1, 1}};
    if (set->color.key_count)
        ringfx_gradient_at(&set->color, time, sample.color);
    for (size_t i = set->premultiplied ? 0 : 3; set->opacity.key_count && i < 4; i++)
        sample.color[i] *= ringfx_curve_at(&set->opacity, set->smooth, time);
    for (size_t i = 0; i < 4; i++)
        sample.scalars[i] = set->scalars[i].key_count
                                ? ringfx_curve_at(&set->scalars[i], set->smooth, time)
                                : (float)!set->adds;
    return sample;
}

static int compare_times(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* A step is two times, one bit apart. */
static void list_times(Span *span) {
    float keys[MOST_KEYS] = {0, 1};
    uint32_t count = 2;
    const CurveSet *set = span->set;
    const ringfx_curve *curves[CURVES] = {&set->opacity, set->scalars, set->scalars + 1,
                                          set->scalars + 2, set->scalars + 3};
    for (size_t i = 0; i < CURVES; i++)
        for (uint32_t k = 0; k < curves[i]->key_count; k++)
            keys[count++] = curves[i]->keys[k].time;
    for (uint32_t k = 0; k < set->color.key_count; k++)
        keys[count++] = set->color.keys[k].time;
    qsort(keys, count, sizeof *keys, compare_times);
    for (uint32_t k = 1; k < count; k++) {
        if (keys[k] == keys[k - 1])
            continue;
        const float last = nextafterf(keys[k], 0);
        for (uint32_t probe = 0; probe < PROBES; probe++)
            span->times[span->time_count++] = glm_lerp(keys[k - 1], last, (float)probe / PROBES);
        span->times[span->time_count++] = last;
    }
}

static void find_peaks(Span *span) {
    float *peaks = span->peaks;
    for (uint32_t i = 0; i < span->time_count; i++) {
        const Sample sample = sample_at(span, span->times[i]);
        for (size_t k = 0; k < CHANNELS; k++)
            peaks[k] = fmaxf(fmaxf(peaks[k], fabsf(channel(&sample, k))), 1e-30F);
    }
    peaks[0] = peaks[1] = peaks[2] = fmaxf(peaks[0], fmaxf(peaks[1], peaks[2]));
}

static float error_at(const Span *span, float time, Sample from, Sample to, float share) {
    const Sample right = sample_at(span, time);
    float error = 0;
    for (size_t k = 0; k < CHANNELS; k++) {
        const float line = glm_lerp(channel(&from, k), channel(&to, k), share);
        error = fmaxf(error, fabsf(line - channel(&right, k)) /
                                 fmaxf(fabsf(channel(&right, k)), fminf(span->peaks[k], 1)));
    }
    return error;
}

static bool even_steps_serve(const Span *span, const Sample *samples) {
    for (uint32_t i = 0; i < span->time_count; i++) {
        const float place = span->times[i] * CURVE_STEPS;
        const size_t step = (size_t)place;
        if (error_at(span, span->times[i], samples[step], samples[step + 1], place - (float)step) >
            EVEN_TOLERANCE)
            return false;
    }
    return true;
}

static Knot knot_at(const Span *span, uint32_t at, uint32_t next) {
    const float *times = span->times;
    const Sample from = sample_at(span, times[at]), to = sample_at(span, times[next]);
    Knot knot = {.at = at};
    for (uint32_t i = at + 1; i < next; i++) {
        const float error =
            error_at(span, times[i], from, to,
                     (times[i] - times[at]) / fmaxf(times[next] - times[at], 1e-30F));
        if (error > knot.error)
            knot = (Knot){at, i, error};
    }
    return knot;
}

/* Gives the number of lines between them. */
static uint32_t choose_knots(const Span *span, Knot knots[CURVE_STEPS + 1]) {
    knots[1] = (Knot){.at = span->time_count - 1};
    knots[0] = knot_at(span, 0, knots[1].at);
    uint32_t lines = 1;
    for (; lines < MOST_LINES; lines++) {
        uint32_t split = 0;
        for (uint32_t i = 1; i < lines; i++)
            split = knots[i].error > knots[split].error ? i : split;
        if (knots[split].error <= KNOT_TOLERANCE)
            break;
        memmove(&knots[split + 2], &knots[split + 1], (lines - split) * sizeof *knots);
        knots[split + 1] = knot_at(span, knots[split].worst, knots[split + 2].at);
        knots[split] = knot_at(span, knots[split].at, knots[split + 1].at);
    }
    return lines;
}

void ringfx_find_knots(const CurveSet *set, bool even_allowed, Knots *knots) {
    Span span = {.set = set};
    list_times(&span);
    find_peaks(&span);
    knots->count = CURVE_STEPS + 1;
    for (size_t i = 0; even_allowed && i <= CURVE_STEPS; i++) {
        knots->times[i] = (float)i / CURVE_STEPS;
        knots->samples[i] = sample_at(&span, knots->times[i]);
    }
    if (even_allowed && even_steps_serve(&span, knots->samples))
        return;
    Knot chosen[CURVE_STEPS + 1];
    knots->count = choose_knots(&span, chosen) + 1;
    for (uint32_t i = 0; i < knots->count; i++) {
        knots->times[i] = span.times[chosen[i].at];
        knots->samples[i] = sample_at(&span, knots->times[i]);
    }
}
