/* Each case sets subjects against each other and reports the targets that they bear on. */
#ifndef RINGFX_BENCH_CASES_H
#define RINGFX_BENCH_CASES_H

#include "harness/bench.h"

enum {
    MILLION = 1000000,
    MEBI = 1 << 20
};

/* frames.c: whole frames, against other designs. */
void case_fountain(Bench *bench);
void case_small_emitters(Bench *bench);
void case_sorted(Bench *bench);

/* pool.c: ringfx against the floor, and against itself in a harder state. */
void case_update(Bench *bench);
void case_churn(Bench *bench);
void case_emitters(Bench *bench);
void case_sparse(Bench *bench);
void case_dying(Bench *bench);
void case_scaling(Bench *bench);

/* features.c */
void case_sort(Bench *bench);
void case_flock(Bench *bench);
void case_unused(Bench *bench);

/* battle.c */
void case_battle(Bench *bench);

/* footprint.c: what the host pays. */
void case_memory(Bench *bench);
void case_cpu(Bench *bench);

/* hardware.c */
void case_bandwidth(Bench *bench);
void case_huge(Bench *bench);
void case_sweep(Bench *bench);

#endif
