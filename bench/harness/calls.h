/* Wraps the GL calls that make a driver work or wait, to count and time them. A GL entry point has
 * no user pointer, so the tally is the program's. */
#ifndef RINGFX_BENCH_CALLS_H
#define RINGFX_BENCH_CALLS_H

#include <ringfx/context.h>

enum {
    NAME_SIZE = 64,
    MAX_PASSES = 96
};

typedef enum CallKind {
    CALL_DISPATCH,
    CALL_DRAW,
    CALL_BARRIER,
    CALL_FENCE,
    CALL_WAIT,  /* on a fence, even for no time */
    CALL_QUERY, /* any other glGet or glIs */
    CALL_LINK,
    CALL_DELETE_PROGRAM,
    CALL_OTHER,
    CALL_KIND_COUNT
} CallKind;

typedef struct CallTally {
    uint32_t counts[CALL_KIND_COUNT];
    double driver_ms; /* spent inside the calls that make the driver work */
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

/* Until it is given NULL, waits after each such call and adds its time to the profile: under the
 * label of its program, or else the name of the function. */
void calls_profile_into(Profile *profile);

void profile_add(Profile *profile, const char *name, double ms);

#endif
