/* Times subjects against each other. */
#ifndef RINGFX_BENCH_MEASURE_H
#define RINGFX_BENCH_MEASURE_H

#include "harness/subject.h"

enum {
    MAX_REPEATS = 101
};

typedef struct Method {
    uint32_t repeats; /* 0: at least 3, and more while they are cheap */
    bool quick;       /* every sample is one frame */
    bool passes;      /* also profiles each subject, apart from its samples */
    /* Off for software drivers: llvmpipe takes a timestamp when it next rasterises, and so not in
     * order with compute work. */
    bool gpu_timers;
    bool take_turns; /* with another process; see turns.h */
    /* Starts the path of each subject's picture. NULL: none is written. */
    const char *picture_prefix;
} Method;

/* Milliseconds a frame. NaN where nothing was measured, which carries through every ratio. */
typedef struct Spread {
    double median, min, max;
} Spread;

typedef enum Clock {
    CLOCK_WALL, /* from the first call until the work is complete */
    CLOCK_GPU,  /* between timestamp queries */
    CLOCK_CPU,  /* until the last call returns */
    CLOCK_OWN,  /* that, less the time in the calls that calls.h wraps */
    CLOCK_COUNT
} Clock;

typedef struct Measurement {
    char name[NAME_SIZE]; /* empty for a subject that was absent */
    Spread ms[CLOCK_COUNT];
    uint32_t repeats, frames;      /* samples, and frames in each */
    double calls[CALL_KIND_COUNT]; /* a frame */
    double turns[MAX_REPEATS];     /* each sample's cost in the order taken, if turns were taken */
    uint32_t turn_count;
    Checks checks;
    Profile passes, timers; /* by the wrappers, and by the subject's own GPU timers */
} Measurement;

/* What ratios are made of: GPU time where it was taken, and else wall time. */
double cost_of(const Measurement *measurement);

/* Warms each subject up, samples them in turn so that they share the machine's moods, then checks
 * and destroys them. A subject may be NULL. */
void measure(const Method *method, Subject *const *subjects, size_t count, Measurement *results);

#endif
