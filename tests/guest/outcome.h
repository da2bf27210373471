/* What a scene came to, so that a run under some hardship can be held against an easy one. */
#ifndef RINGFX_TESTS_GUEST_OUTCOME_H
#define RINGFX_TESTS_GUEST_OUTCOME_H

#include "scene.h"

typedef struct Outcome {
    ringfx_world_stats stats;
    Particles particles;
    float *pixels;
} Outcome;

/* It reads the canvas, under the default pack state. */
Outcome outcome_of(const Scene *scene);

/* Of a scene of its own that is played undisturbed. */
Outcome easy_outcome(void (*play_it)(Scene *scene));

/* Equal but for rounding, since atomics order sums differently from run to run. They free both. */
void assert_same_picture(float *found, float *wanted);
void assert_same_outcome(Outcome found, Outcome wanted);

#endif
