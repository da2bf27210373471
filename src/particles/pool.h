/* The buffers that every pass binds: particles, dead lists, the two tables, and the arena. */
#ifndef RINGFX_PARTICLES_POOL_H
#define RINGFX_PARTICLES_POOL_H

#include "core/regions.h"
#include "gl/bindings.h"
#include "particles/shader_records.h"

typedef struct Pool {
    Buffer positions, velocities;
    Buffer state; /* a PoolState, then the words that pool.glsl describes */
    Buffer layers, emitters;
    Buffer arena;
    Regions arena_regions;
    Layout layout;
    Buffer layout_copy;
    GLuint textures[TEXEL_UNITS]; /* over the first five buffers; zero unless reads use them */
} Pool;

/* After a failure, destroy it all the same. */
ringfx_result ringfx_pool_create(ringfx_context *context, uint32_t capacity, bool texel_reads,
                                 Pool *pool);
void ringfx_pool_destroy(ringfx_context *context, Pool *pool);

/* Notes the texture units that ringfx_pool_bind fills. */
void ringfx_pool_claim_units(const Pool *pool, SavedBindings *saved);
void ringfx_pool_bind(const GladGLContext *gl, const Pool *pool);

/* Sends pool->layout to the GPU. */
void ringfx_pool_publish_layout(const GladGLContext *gl, const Pool *pool);

/* These keep what the table holds. */
ringfx_result ringfx_pool_reserve_layers(ringfx_context *context, Pool *pool, uint32_t rows);
ringfx_result ringfx_pool_reserve_emitters(ringfx_context *context, Pool *pool, uint32_t rows);

/* Takes words of the arena, each set to `fill`. `purpose` is for the message if they do not fit. */
ringfx_result ringfx_pool_take(ringfx_context *context, Pool *pool, const char *purpose,
                               uint64_t words, uint32_t fill, uint32_t *at);

static inline uint32_t padded_slots(const Pool *pool) {
    return pool->layout.blocks * BLOCK_SLOTS;
}

static inline size_t word_bytes(uint64_t words) {
    return (size_t)words * sizeof(uint32_t);
}

#endif
