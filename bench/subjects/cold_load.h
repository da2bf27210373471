/* Loads the gallery as a game's first run does. A driver keeps what it has compiled for as long as
 * its process lives, so each sample starts this program again, with the disk caches off. A
 * quick run times nothing, and leaves them on. */
#ifndef RINGFX_BENCH_COLD_LOAD_H
#define RINGFX_BENCH_COLD_LOAD_H

#include "harness/bench.h"

/* Makes the program call cold_load_serve. */
#define COLD_LOAD_OPTION "load-on-request"

/* Since the process started. */
typedef struct LoadCounts {
    uint32_t linked, deleted, gl_error;
} LoadCounts;

typedef struct ColdLoad {
    Subject *load;        /* making a world and loading the effects into it */
    Subject *first_frame; /* with one emitter of each; it must follow the load, in one comparison */
} ColdLoad;

/* The counts are those after the latest first frame. */
ColdLoad cold_load_subjects(const Bench *bench, LoadCounts *counts);

/* The new process's side, which talks on standard input. */
void cold_load_serve(const Bench *bench);

#endif
