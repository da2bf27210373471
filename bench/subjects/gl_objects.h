/* Programs and buffers for the baselines, which use nothing of ringfx's. */
#ifndef RINGFX_BENCH_GL_OBJECTS_H
#define RINGFX_BENCH_GL_OBJECTS_H

#include "headless.h"

#include <stddef.h>

enum {
    GROUP_SIZE = 256,
    BITONIC_TILE = 1024, /* pairs in shared memory */
    PAIRS_BINDING = 4
};

/* Names are of files in bench/glsl. Each is compiled after the constants of fountain.h and this
 * header. `common`, which may be NULL, goes before the main file. */
GLuint compute_program(const char *common, const char *name);
GLuint quads_program(bool sorted);

/* Zeroed when data is NULL. */
GLuint storage_buffer(size_t size, const void *data);

/* Waits for what shaders wrote. The caller frees it. */
void *read_buffer(GLuint buffer, size_t size);

/* Whole groups for this many invocations. */
void dispatch_over(uint32_t count);

#endif
