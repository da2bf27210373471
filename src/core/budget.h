/* Sharing a budget between priority ranks, and between the requests of one rank. */
#ifndef RINGFX_CORE_BUDGET_H
#define RINGFX_CORE_BUDGET_H

#include "core/host.h"

enum {
    BUDGET_RANKS = 4
};

/* Each rank first gets what it wants of its guaranteed share; the rest goes to the best, rank 0,
 * first. The shares add up to at most 1. */
void ringfx_budget_split(uint32_t budget, const float shares[BUDGET_RANKS],
                         const uint64_t wanted[BUDGET_RANKS], uint64_t allowed[BUDGET_RANKS]);

/* Systematic sampling: requests that add up to `wanted` get exactly `allowed` between them, each
 * within one of its proportion. Who gets the odd ones depends on the phase, so under a phase that
 * covers its range evenly every request gets its proportion on average, however small. */
typedef struct Rationing {
    uint64_t wanted, allowed, remainder;
} Rationing;

/* allowed is at most wanted, and below 2^30. */
Rationing ringfx_ration_begin(uint64_t wanted, uint64_t allowed, uint32_t phase);
uint32_t ringfx_ration_next(Rationing *rationing, uint32_t request);

#endif
