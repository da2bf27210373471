/* Seeded numbers for the property tests: the high bits of a 64-bit linear congruence. */
#ifndef RINGFX_TESTS_DICE_H
#define RINGFX_TESTS_DICE_H

#include <stdint.h>

/* From 0 to sides - 1. */
static inline uint32_t roll(uint64_t *state, uint32_t sides) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 33) % sides;
}

#endif
