/* A subject is one thing that is timed: ringfx or a baseline, at one task. Each kind of subject has
 * this struct as its first member. */
#ifndef RINGFX_BENCH_SUBJECT_H
#define RINGFX_BENCH_SUBJECT_H

#include "harness/calls.h"

enum {
    MAX_CHECKS = 6
};

/* It passes if actual is within tolerance of expected. */
typedef struct Check {
    const char *name;
    double actual, expected, tolerance;
} Check;

typedef struct Checks {
    Check items[MAX_CHECKS];
    uint32_t count;
} Checks;

typedef struct Subject Subject;

struct Subject {
    const char *name;
    bool single_frames; /* a sample is one frame, however short */
    bool loads;         /* its work is the CPU's, so GPU timers say nothing of it */
    bool cold;          /* a sample is one frame of a new process, so nothing is warmed up */

    void (*frame)(Subject *subject);
    void (*check)(Subject *subject, Checks *checks); /* after the last sample */
    void (*destroy)(Subject *subject);

    /* These may be NULL. */
    void (*prepare)(Subject *subject); /* before each sample, and not timed */
    void (*finish)(Subject *subject);  /* waits for frames that another process draws */
    void (*read_timers)(Subject *subject, Profile *profile);
    float *(*take_picture)(Subject *subject); /* as canvas_read gives one */
};

void checks_add(Checks *checks, Check check);

bool check_passes(const Check *check);

#endif
