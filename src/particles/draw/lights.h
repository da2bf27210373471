/* Gathers the brightest particles as lights for the host. */
#ifndef RINGFX_PARTICLES_DRAW_LIGHTS_H
#define RINGFX_PARTICLES_DRAW_LIGHTS_H

#include "particles/gpu/pool.h"
#include "particles/gpu/programs.h"

typedef struct Lights {
    Variants program;
    Buffer words;
} Lights;

ringfx_result ringfx_lights_require(const Loading *loading, Lights *lights);

/* `any` says that a layer which gives light may have particles. The range holds the list exactly.
 */
void ringfx_lights_gather(const Lights *lights, const Device *device, const Pool *pool, bool any,
                          float lag, BufferRange target);

static inline size_t light_list_bytes(uint32_t capacity) {
    return word_bytes(LIGHT_HEADER_WORDS + (uint64_t)capacity * LIGHT_WORDS);
}

#endif
