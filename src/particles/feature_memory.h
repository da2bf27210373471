#ifndef RINGFX_PARTICLES_FEATURE_MEMORY_H
#define RINGFX_PARTICLES_FEATURE_MEMORY_H

#include "particles/gpu.h"

/* Allocates the lists and the arena's regions that these needs lack, and notes them in the pool's
 * layout, which stays consistent when it fails. */
ringfx_result ringfx_provide_memory(Gpu *gpu, const Needs *needs);

static inline uint64_t mailbox_words(uint32_t capacity, uint32_t record_words) {
    return MAILBOX_HEADER_WORDS + (uint64_t)capacity * record_words;
}

#endif
