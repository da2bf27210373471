#ifndef RINGFX_BENCH_MEDIAN_H
#define RINGFX_BENCH_MEDIAN_H

#include <stddef.h>

/* Sorts them. */
double median(double *values, size_t count);

#endif
