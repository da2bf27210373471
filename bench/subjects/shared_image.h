/* Effect files that all name one image file. The files are in memory, so no disk is timed. */
#ifndef RINGFX_BENCH_SHARED_IMAGE_H
#define RINGFX_BENCH_SHARED_IMAGE_H

#include "harness/bench.h"

/* A frame loads that many into a new context and world, which have built the programs already. */
Subject *shared_image_subject(const Bench *bench, const char *name, uint32_t effects,
                              uint32_t side);

/* The GPU memory that loading them adds to an empty world. */
uint64_t shared_image_bytes(uint32_t effects, uint32_t side);

#endif
