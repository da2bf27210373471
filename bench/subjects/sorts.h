/* Sorts of random 32-bit keys, as a view has, each with its index as its value. */
#ifndef RINGFX_BENCH_SORTS_H
#define RINGFX_BENCH_SORTS_H

#include "harness/subject.h"

typedef struct RadixDesc {
    const char *name;
    uint32_t count, group_size;
} RadixDesc;

/* ringfx's sort. */
Subject *radix_subject(ringfx_context *context, const RadixDesc *desc);

Subject *bitonic_subject(uint32_t count);

#endif
