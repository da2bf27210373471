#include "core/digest.h"

#include <string.h>

/* A bijection, with the constants of SplitMix64. */
static uint64_t mix(uint64_t x) {
    x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
    return x ^ x >> 31;
}

/* Each block permutes the state, so a difference in one block alone always shows. */
static Digest absorb(Digest state, const void *block) {
    uint64_t words[2];
    memcpy(words, block, sizeof words);
    const uint64_t low = mix(state.low ^ words[0]), high = mix(state.high ^ words[1]);
    return (Digest){low + high, low + 2 * high + 1};
}

Digest ringfx_digest(const void *bytes, size_t size) {
    Digest state = {size, UINT64_C(0x9e3779b97f4a7c15)};
    const unsigned char *next = bytes;
    unsigned char last[sizeof(Digest)] = {0};
    for (; size >= sizeof last; size -= sizeof last, next += sizeof last)
        state = absorb(state, next);
    memcpy(last, next, size);
    return absorb(state, last);
}
