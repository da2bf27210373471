/* All curves over one span (a life, or a strand's length) share one set of samples, so that a
 * shader finds its place once. Even steps cost the least to look up. Where they would miss
 * something, the samples go to knots: starting from the two ends, each next one where the error is
 * largest, as in the method of Ramer, Douglas and Peucker. */
#include "particles/effects/curves.h"

#include "macros.h"

#include <stdlib.h>

/* Errors, as shares of the value, or of the channel's peak up to 1 if that is more. */
#define EVEN_TOLERANCE (1.0F / 64)
#define KNOT_TOLERANCE (1.0F / 1024)

enum {
    SIZE = 4, /* or a strand's width; after the four channels of colour */
    SPEED,
    CHANNELS,
    CURVES = 3,
    MOST_KEYS = (CURVES + 1) * RINGFX_MAX_CURVE_KEYS + 2,
    MOST_LINES = CURVE_STEPS - 1, /* a shader may read the sample after the last */
    PROBES = 8                    /* between two keys, where colour times opacity is not straight */
};

typedef struct Sample {
    float channels[CHANNELS];
} Sample;

typedef struct Span {
    const ringfx_gradient *color;
    ringfx_curve opacity, size, speed;
    bool premultiplied;
    float times[MOST_KEYS * (PROBES + 1)]; /* that knots are chosen from, in order */
    uint32_t time_count;
    Sample peaks;
} Span;

/* Indices into a span's times. */
typedef struct Knot {
    uint32_t at, worst; /* the second is where the line to the next knot is furthest off */
    float error;
} Knot;

static float share_between(float from, float to, float time) {
    return to > from ? glm_clamp_zo((time - from) / (to - from)) : 1;
}

static float sample_curve(const ringfx_curve *curve, float time) {
    if (curve->key_count == 0)
        return 1;
    uint32_t next = 0;
    while (next + 1 < curve->key_count && curve->keys[next].time <= time)
        next++;
    const ringfx_curve_key *to = &curve->keys[next];
    const ringfx_curve_key *from = next ? to - 1 : to;
    return glm_lerp(from->value, to->value, share_between(from->time, to->time, time));
}

static void sample_gradient(const ringfx_gradient *gradient, float time, vec4 color) {
    glm_vec4_one(color);
    if (gradient->key_count == 0)
        return;
    uint32_t next = 0;
    while (next + 1 < gradient->key_count && gradient->keys[next].time <= time)
        next++;
    const ringfx_gradient_key *to = &gradient->keys[next];
    const ringfx_gradient_key *from = next ? to - 1 : to;
    for (size_t i = 0; i < 4; i++)
        color[i] =
            glm_lerp(from->color[i], to->color[i], share_between(from->time, to->time, time));
}

static Sample sample_at(const Span *span, float time) {
    vec4 color;
    sample_gradient(span->color, time, color);
    const float opacity = sample_curve(&span->opacity, time);
    /* Opacity fades a premultiplied colour as a whole. */
    const float light = span->premultiplied ? opacity : 1;
    return (Sample){{color[0] * light, color[1] * light, color[2] * light, color[3] * opacity,
                     sample_curve(&span->size, time), sample_curve(&span->speed, time)}};
}

static int compare_times(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* A step is two times, one bit apart. */
static void list_times(Span *span) {
    float keys[MOST_KEYS] = {0, 1};
    uint32_t count = 2;
    const ringfx_curve *curves[CURVES] = {&span->opacity, &span->size, &span->speed};
    for (size_t i = 0; i < CURVES; i++)
        for (uint32_t k = 0; k < curves[i]->key_count; k++)
            keys[count++] = curves[i]->keys[k].time;
    for (uint32_t k = 0; k < span->color->key_count; k++)
        keys[count++] = span->color->keys[k].time;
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
    float *peaks = span->peaks.channels;
    for (uint32_t i = 0; i < span->time_count; i++) {
        const Sample sample = sample_at(span, span->times[i]);
        for (size_t k = 0; k < CHANNELS; k++)
            peaks[k] = fmaxf(fmaxf(peaks[k], fabsf(sample.channels[k])), 1e-30F);
    }
    peaks[0] = peaks[1] = peaks[2] = fmaxf(peaks[0], fmaxf(peaks[1], peaks[2]));
}

static float error_at(const Span *span, float time, Sample from, Sample to, float share) {
    const Sample right = sample_at(span, time);
    float error = 0;
    for (size_t k = 0; k < CHANNELS; k++) {
        const float line = glm_lerp(from.channels[k], to.channels[k], share);
        error =
            fmaxf(error, fabsf(line - right.channels[k]) /
                             fmaxf(fabsf(right.channels[k]), fminf(span->peaks.channels[k], 1)));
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
            error_at(span, times[i], from, to, share_between(times[at], times[next], times[i]));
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

/* True if the samples lie at knots. */
static bool bake(Span *span, Sample samples[CURVE_STEPS + 1], vec4 rows[KNOT_ROWS]) {
    list_times(span);
    find_peaks(span);
    for (size_t i = 0; i <= CURVE_STEPS; i++)
        samples[i] = sample_at(span, (float)i / CURVE_STEPS);
    if (even_steps_serve(span, samples))
        return false;
    Knot knots[CURVE_STEPS + 1];
    const uint32_t lines = choose_knots(span, knots);
    for (uint32_t i = 0; i <= CURVE_STEPS; i++)
        samples[i] = sample_at(span, span->times[knots[MIN(i, lines)].at]);
    for (size_t i = 0; i < CURVE_STEPS; i++) {
        const float start = i < lines ? span->times[knots[i].at] : 2;
        const float length = i < lines ? span->times[knots[i + 1].at] - start : 1;
        rows[i / 4 * 2][i % 4] = start;
        rows[i / 4 * 2 + 1][i % 4] = 1 / fmaxf(length, 1e-30F);
    }
    return true;
}

void ringfx_bake_curves(const ringfx_layer_desc *desc, LayerRecord *record) {
    Sample samples[CURVE_STEPS + 1];
    Span span = {.color = &desc->color_over_life,
                 .opacity = desc->opacity_over_life,
                 .size = desc->size_over_life,
                 .speed = desc->speed_over_life,
                 .premultiplied = desc->blend == RINGFX_BLEND_PREMULTIPLIED};
    record->options |= bake(&span, samples, record->life_knots) ? OPTION_LIFE_KNOTS : 0;
    for (size_t i = 0; i <= CURVE_STEPS; i++) {
        copy4(samples[i].channels, record->color_curve[i]);
        record->scalar_curves[i][0] = samples[i].channels[SIZE];
        record->scalar_curves[i][1] = samples[i].channels[SPEED];
    }
    span = (Span){.color = &desc->strand.color_over_length, .size = desc->strand.width_over_length};
    record->options |= bake(&span, samples, record->strand_knots) ? OPTION_STRAND_KNOTS : 0;
    for (size_t i = 0; i <= CURVE_STEPS; i++) {
        copy4(samples[i].channels, record->strand_color_curve[i]);
        record->scalar_curves[i][2] = samples[i].channels[SIZE];
    }
}
