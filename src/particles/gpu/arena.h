/* A buffer of words that grows as regions are taken from it. Many things share one, because GL
 * guarantees a shader only eight storage bindings. */
#ifndef RINGFX_PARTICLES_GPU_ARENA_H
#define RINGFX_PARTICLES_GPU_ARENA_H

#include "core/regions.h"
#include "gl/buffer.h"

typedef struct Arena {
    const char *label;
    size_t header; /* bytes before word 0 */
    Buffer buffer;
    Regions regions;
    GLuint texels; /* a texture that follows the buffer, if it has one; not its own */
} Arena;

void ringfx_arena_destroy(ringfx_context *context, Arena *arena);

/* Keeps what fits. */
ringfx_result ringfx_arena_resize(ringfx_context *context, Arena *arena, size_t size);

/* Takes words, each set to `fill`. `purpose` is for the message if they do not fit. The buffer may
 * be replaced even if it fails. */
ringfx_result ringfx_arena_take(ringfx_context *context, Arena *arena, const char *purpose,
                                uint64_t words, uint32_t fill, uint32_t *at);

/* Moves the regions together, into a buffer that just holds them. `places` points to where the
 * owners of all regions that can move keep their starts. Nothing changes if it fails. */
ringfx_result ringfx_arena_pack(ringfx_context *context, Arena *arena, uint32_t *const *places,
                                size_t count);

#endif
