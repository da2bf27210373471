/* The source of all randomness on the CPU. */
#ifndef RINGFX_CORE_HASH_H
#define RINGFX_CORE_HASH_H

#include <stdint.h>

/* As in hash.glsl. */
static inline uint32_t hash_bits(uint32_t x) {
    x = (x ^ (x >> 16)) * 0x85ebca6bU;
    x = (x ^ (x >> 13)) * 0xc2b2ae35U;
    return x ^ (x >> 16);
}

#endif
