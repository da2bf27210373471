#include "harness/measure.h"
#include "harness/median.h"

#include "harness/picture.h"
#include "harness/require.h"
#include "harness/turns.h"
#include "headless.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FEWEST_REPEATS = 3,
    MOST_REPEATS = 21,
    REPEATS_BUDGET_MS = 5000,
    SLOW_FRAME_MS = 1000,
    SAMPLE_MS = 40,
    /* Within the 64 frames that a world's own stream lets a host run ahead. */
    MOST_FRAMES = 32,
    PROFILE_FRAMES = 3
};

typedef struct Sample {
    double ms[CLOCK_COUNT];
    double calls[CALL_KIND_COUNT];
} Sample;

static const Spread unmeasured = {NAN, NAN, NAN};

static void prepare(Subject *subject) {
    if (subject->prepare)
        subject->prepare(subject);
    glFinish();
}

static Sample sample_elsewhere(Subject *subject, uint32_t frames) {
    const double start = now_ms();
    for (uint32_t i = 0; i < frames; i++)
        subject->frame(subject);
    subject->finish(subject);
    Sample sample = {.ms = {(now_ms() - start) / frames, NAN, NAN, NAN}};
    for (size_t kind = 0; kind < CALL_KIND_COUNT; kind++)
        sample.calls[kind] = NAN;
    return sample;
}

static double elapsed_ms(const GLuint timestamps[2]) {
    GLuint64 start = 0;
    GLuint64 end = 0;
    glGetQueryObjectui64v(timestamps[0], GL_QUERY_RESULT, &start);
    glGetQueryObjectui64v(timestamps[1], GL_QUERY_RESULT, &end);
    return (double)(end - start) * 1e-6;
}

static Sample sample_here(Subject *subject, uint32_t frames) {
    GLuint timestamps[2];
    glCreateQueries(GL_TIMESTAMP, 2, timestamps);
    glQueryCounter(timestamps[0], GL_TIMESTAMP);
    (void)calls_take_tally();

    const double start = now_ms();
    for (uint32_t i = 0; i < frames; i++)
        subject->frame(subject);
    const double issued = now_ms();
    glQueryCounter(timestamps[1], GL_TIMESTAMP);
    glFinish();
    const double complete = now_ms();

    const CallTally tally = calls_take_tally();
    Sample sample = {
        .ms = {[CLOCK_WALL] = (complete - start) / frames,
               [CLOCK_GPU] = elapsed_ms(timestamps) / frames,
               [CLOCK_CPU] = (issued - start) / frames,
               [CLOCK_OWN] = (issued - start - tally.driver_ms) / frames},
    };
    for (size_t kind = 0; kind < CALL_KIND_COUNT; kind++)
        sample.calls[kind] = (double)tally.counts[kind] / frames;
    glDeleteQueries(2, timestamps);
    return sample;
}

static Sample take_sample(Subject *subject, uint32_t frames) {
    prepare(subject);
    return subject->finish ? sample_elsewhere(subject, frames) : sample_here(subject, frames);
}

/* Returns how many frames make a sample. Drivers compile in the first, so the second is timed. */
static uint32_t warm_up(const Method *method, Subject *subject) {
    if (subject->cold)
        return 1;
    const double first_ms = take_sample(subject, 1).ms[CLOCK_WALL];
    if (method->quick || subject->single_frames || first_ms > SLOW_FRAME_MS)
        return 1;
    const double frame_ms = take_sample(subject, 1).ms[CLOCK_WALL];
    return (uint32_t)fmin(ceil(SAMPLE_MS / frame_ms), MOST_FRAMES);
}

static bool wants_more(const Method *method, uint32_t done, double spent_ms) {
    if (method->repeats)
        return done < method->repeats;
    return done < FEWEST_REPEATS || (done < MOST_REPEATS && spent_ms < REPEATS_BUDGET_MS);
}

static void summarise(const Sample *samples, uint32_t count, Measurement *result) {
    for (size_t clock = 0; clock < CLOCK_COUNT; clock++) {
        double ms[MAX_REPEATS];
        for (uint32_t i = 0; i < count; i++)
            ms[i] = samples[i].ms[clock];
        const double middle = median(ms, count);
        result->ms[clock] = (Spread){middle, ms[0], ms[count - 1]};
    }
    result->repeats = count;
    for (size_t kind = 0; kind < CALL_KIND_COUNT; kind++) {
        double sum = 0;
        for (uint32_t i = 0; i < count; i++)
            sum += samples[i].calls[kind];
        result->calls[kind] = sum / count;
    }
}

static Clock clock_of(const Measurement *measurement) {
    return isnan(measurement->ms[CLOCK_GPU].median) ? CLOCK_WALL : CLOCK_GPU;
}

double cost_of(const Measurement *measurement) {
    return measurement->ms[clock_of(measurement)].median;
}

static void keep_turns(const Sample *samples, Measurement *result) {
    const Clock clock = clock_of(result);
    for (; result->turn_count < result->repeats; result->turn_count++)
        result->turns[result->turn_count] = samples[result->turn_count].ms[clock];
}

static void profile(const Method *method, Subject *subject, Measurement *result) {
    const int frames = method->quick ? 1 : PROFILE_FRAMES;
    for (int i = 0; i < frames; i++) {
        prepare(subject);
        calls_profile_into(&result->passes);
        subject->frame(subject);
        calls_profile_into(NULL);
    }
    for (uint32_t i = 0; i < result->passes.count; i++)
        result->passes.passes[i].ms /= frames;
    if (method->gpu_timers && subject->read_timers)
        subject->read_timers(subject, &result->timers);
}

static void conclude(const Method *method, Subject *subject, Measurement *result) {
    (void)snprintf(result->name, sizeof result->name, "%s", subject->name);
    if (method->passes && !subject->finish)
        profile(method, subject, result);
    if (method->picture_prefix && subject->take_picture) {
        float *pixels = subject->take_picture(subject);
        picture_write(method->picture_prefix, subject->name, pixels);
        free(pixels);
    }
    subject->check(subject, &result->checks);
    subject->destroy(subject);
    checks_add(&result->checks, (Check){"GL error", glGetError(), GL_NO_ERROR, 0});
}

void measure(const Method *method, Subject *const *subjects, size_t count, Measurement *results) {
    Sample(*samples)[MAX_REPEATS] = require_memory(count, sizeof *samples);
    if (method->take_turns)
        wait_for_turn();
    for (size_t i = 0; i < count; i++) {
        results[i] = (Measurement){0};
        for (size_t clock = 0; clock < CLOCK_COUNT; clock++)
            results[i].ms[clock] = unmeasured;
        if (subjects[i])
            results[i].frames = warm_up(method, subjects[i]);
    }

    const double start = now_ms();
    uint32_t repeats = 0;
    do {
        if (method->take_turns)
            wait_for_turn();
        for (size_t i = 0; i < count; i++) {
            if (subjects[i])
                samples[i][repeats] = take_sample(subjects[i], results[i].frames);
        }
    } while (wants_more(method, ++repeats, now_ms() - start));
    /* The checks would otherwise come between this run's last sample and the other's. */
    if (method->take_turns)
        wait_for_turn();

    for (size_t i = 0; i < count; i++) {
        if (subjects[i]) {
            summarise(samples[i], repeats, &results[i]);
            if (!method->gpu_timers || subjects[i]->loads)
                results[i].ms[CLOCK_GPU] = unmeasured;
            if (method->take_turns)
                keep_turns(samples[i], &results[i]);
            conclude(method, subjects[i], &results[i]);
        }
    }
    free(samples);
}
