/* Programs and buffers for the baselines, which use nothing of ringfx's. */
#ifndef RINGFX_BENCH_GL_OBJECTS_H
#define RINGFX_BENCH_GL_OBJECTS_H

#include "headless.h"

#include <stddef.h>

enum {
    GROUP_SIZE = 256,
    BITONIC_TILE = 1024, /* pairs in shared memory */
    PAIRS_BINDING = 4,
    TEXT_SIZE = 8192
};

/* Each is a macro in the shader. */
typedef struct ShaderChoices {
    bool sorted, texel_reads;
} ShaderChoices;

/* A file of bench/glsl, as a string. */
void read_shader(const char *name, char text[TEXT_SIZE]);

/* Names are of files in bench/glsl. Each is compiled after the constants of fountain.h and this
 * header. `common`, which may be NULL, goes before the main file. */
GLuint compute_program(const char *common, const char *name, ShaderChoices choices);
GLuint raster_program(const char *vertex, const char *fragment, ShaderChoices choices);

/* Whether ringfx, with its default tuning, reads a buffer of particles this large through a buffer
 * texture on this driver. The baselines then do too. */
bool reads_texels(size_t size);

/* A buffer texture of the buffer's vec4s. */
GLuint texels_of(GLuint buffer);

/* Zeroed when data is NULL. */
GLuint storage_buffer(size_t size, const void *data);

/* Waits for what shaders wrote. The caller frees it. */
void *read_buffer(GLuint buffer, size_t size);

/* Whole groups for this many invocations. */
void dispatch_over(uint32_t count);

#endif
