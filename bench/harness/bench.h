/* What every case is given. */
#ifndef RINGFX_BENCH_BENCH_H
#define RINGFX_BENCH_BENCH_H

#include "harness/report.h"
#include "harness/require.h"

typedef struct Bench {
    Method method;
    double scale; /* of every count */
    bool rivals;  /* runs other designs: textbook, CPU, bitonic and Godot */
    bool godot;
    ringfx_context *context;
    ringfx_context_info driver;
    struct Stage *stage;
    Report *report;
} Bench;

/* The count at this run's scale, and at least 1. */
uint32_t bench_scaled(const Bench *bench, uint32_t count);

ringfx_memory bench_memory(const Bench *bench);

/* Measures the subjects, reports them and destroys them. */
void bench_compare(Bench *bench, Subject *const *subjects, size_t count, Measurement *results);

/* What ratios are made of: GPU time on hardware, and wall time on a software driver. */
double bench_cost(const Bench *bench, const Measurement *measurement);

/* Reports the target that the first costs at most limit times the second. */
void bench_limit_ratio(Bench *bench, const char *name, const Measurement *first,
                       const Measurement *second, double limit);

#endif
