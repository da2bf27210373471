/* A bitonic sort of key and value pairs, with every step that can be done in shared memory. */
#ifndef RINGFX_BENCH_BITONIC_H
#define RINGFX_BENCH_BITONIC_H

#include "headless.h"

typedef struct Bitonic {
    GLuint step_program, tile_program;
    GLuint pairs;
    uint32_t count; /* of pairs: a power of two */
} Bitonic;

/* With room for at least this many. */
Bitonic bitonic_create(uint32_t count);
void bitonic_destroy(const Bitonic *sort);

/* Orders all the pairs by rising key, and leaves them at PAIRS_BINDING for shaders to read. */
void bitonic_run(const Bitonic *sort);

#endif
