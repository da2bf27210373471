/* Wraps the GL calls that make a driver work, to count and time them. A GL entry point has no user
 * pointer, so the tally is the program's. */
#ifndef RINGFX_BENCH_CALLS_H
#define RINGFX_BENCH_CALLS_H

#include <ringfx/context.h>

enum {
    NAME_SIZE = 64,
    MAX_PASSES = 48
};

typedef struct CallTally {
    uint32_t dispatches, draws;
    double driver_ms; /* spent inside the wrapped calls */
} CallTally;

typedef struct Pass {
    char name[NAME_SIZE];
    double ms;
} Pass;

typedef struct Profile {
    Pass passes[MAX_PASSES];
    uint32_t count;
} Profile;

/* Milliseconds on the monotonic clock. */
double now_ms(void);

/* The headless context's loader, with the wrappers in place. */
ringfx_proc calls_load(const char *name);

/* Returns the tally since it was last taken. */
CallTally calls_take_tally(void);

/* Until it is given NULL, waits after each wrapped call and adds its time to the profile: under the
 * label of its program, or else the name of the function. */
void calls_profile_into(Profile *profile);

void profile_add(Profile *profile, const char *name, double ms);

#endif
