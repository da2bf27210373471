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
    const char *effects; /* the gallery's folder */
    char *program;       /* how to start this one again */
    ringfx_context *context;
    ringfx_context_info driver;
    struct Stage *stage;
    Report *report;
} Bench;

/* A context on the current GL context, whose calls are counted and whose messages are shown. */
ringfx_context *counted_context(void);

/* The count at this run's scale, and at least 1. */
uint32_t bench_scaled(const Bench *bench, uint32_t count);

ringfx_memory memory_of(const ringfx_context *context);

/* Measures the subjects, reports them and destroys them. */
void bench_compare(Bench *bench, Subject *const *subjects, size_t count, Measurement *results);

/* Reports the target that the first costs at most limit times the second. */
void bench_limit_ratio(Bench *bench, const char *name, const Measurement *first,
                       const Measurement *second, double limit);

/* Checks, reports and destroys a subject whose time does not matter. */
Measurement bench_check(Bench *bench, Subject *subject);

#endif
