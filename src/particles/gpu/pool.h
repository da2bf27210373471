/* The buffers that every pass binds: particles, dead lists, the two tables, and the arena. */
#ifndef RINGFX_PARTICLES_GPU_POOL_H
#define RINGFX_PARTICLES_GPU_POOL_H

#include "gl/bindings.h"
#include "particles/gpu/arena.h"
#include "particles/gpu/records.h"

typedef struct Pool {
    Buffer positions, velocities;
    Arena state; /* a PoolState, then the words that pool.glsl describes */
    Buffer layers, emitters;
    Arena arena; /* what exists only while a feature is in use, and meshes */
    /* These two are bound only by the passes that use them. */
    Arena flocks;
    Buffer births;
    uint32_t child_ranks; /* a bit for each rank with a queue of triggers among the births */
    Layout layout;
    Buffer layout_copy;
    GLuint textures[TEXEL_UNITS]; /* over the first six buffers; zero unless reads use them */
    Buffer values;                /* of emitters */
    GLuint value_texture;
    uint32_t lacking;  /* as in Device */
    bool reads_values; /* an effect has been loaded whose programs can */
} Pool;

/* After a failure, destroy it all the same. */
ringfx_result ringfx_pool_create(ringfx_context *context, uint32_t capacity, bool texel_reads,
                                 Pool *pool);
void ringfx_pool_destroy(ringfx_context *context, Pool *pool);

/* Frees every slot and trail, and leaves the PoolState to the caller. So is the barrier. */
void ringfx_pool_empty(const ringfx_context *context, const Pool *pool);

/* Notes the texture units that ringfx_pool_bind fills. */
void ringfx_pool_claim_units(const Pool *pool, SavedBindings *saved);
void ringfx_pool_bind(const GladGLContext *gl, const Pool *pool);

/* Sends pool->layout to the GPU. */
void ringfx_pool_publish_layout(const GladGLContext *gl, const Pool *pool);

/* These keep what the table holds. */
ringfx_result ringfx_pool_resize_layers(ringfx_context *context, Pool *pool, size_t size);
ringfx_result ringfx_pool_reserve_layers(ringfx_context *context, Pool *pool, uint32_t rows);
ringfx_result ringfx_pool_reserve_emitters(ringfx_context *context, Pool *pool, uint32_t rows);
ringfx_result ringfx_pool_reserve_values(ringfx_context *context, Pool *pool, uint32_t rows);

/* With no particle in the pool, cuts the table of layers down to this many rows. */
ringfx_result ringfx_pool_trim_layers(ringfx_context *context, Pool *pool, uint32_t rows);

/* Between steps, makes room for the triggers of just these ranks, and for this many spawn records
 * or as many as a block then holds. */
ringfx_result ringfx_pool_fit_births(ringfx_context *context, Pool *pool, uint32_t child_ranks,
                                     uint64_t records);

/* Runs a program with one invocation for each slot of each occupied block. */
void ringfx_pool_walk(const GladGLContext *gl, const Pool *pool, GLuint program);

/* The barrier bits for a shader that reads particles, and for one that walks them. */
static inline GLbitfield pool_read_bits(const Pool *pool) {
    return GL_SHADER_STORAGE_BARRIER_BIT | (pool->textures[0] ? GL_TEXTURE_FETCH_BARRIER_BIT : 0);
}

static inline GLbitfield pool_walk_bits(const Pool *pool) {
    return pool_read_bits(pool) | GL_COMMAND_BARRIER_BIT;
}

static inline uint32_t padded_slots(const Pool *pool) {
    return pool->layout.blocks * BLOCK_SLOTS;
}

#endif
