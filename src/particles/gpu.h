/* What the passes of one world share on the GPU. */
#ifndef RINGFX_PARTICLES_GPU_H
#define RINGFX_PARTICLES_GPU_H

#include "gl/timers.h"
#include "particles/pool.h"
#include "particles/programs.h"
#include "particles/sort.h"
#include "particles/uploader.h"

typedef enum Pass {
    PASS_STEER,
    PASS_SIMULATE,
    PASS_SPAWN,
    PASS_STRANDS,
    PASS_CULL,
    PASS_SORT,
    PASS_DRAW
} Pass;

/* What a set of effects asks of the GPU. */
typedef struct Needs {
    uint32_t features;
    uint32_t child_ranks; /* a bit for each rank that has child layers */
    uint32_t generations; /* of descendants */
    uint64_t solid_buckets;
} Needs;

typedef struct Gpu {
    ringfx_context *context;
    const GladGLContext *gl;
    ringfx_world_desc desc; /* with the defaults in place of zeros */
    Pool pool;
    Programs programs;
    uint32_t features; /* that the programs were last made for */
    Uploader uploader;
    Buffer spare_constants, spare_scene;
    Buffer list; /* the draw list, until there is a sort, whose values then serve */
    Sort sort;
    GLuint nearest, linear, mipmapped; /* samplers */
    Timers timers;
    uint64_t frame;
} Gpu;

/* After a failure, destroy it all the same. */
ringfx_result ringfx_gpu_create(ringfx_context *context, const ringfx_world_desc *desc, Gpu *gpu);
void ringfx_gpu_destroy(Gpu *gpu);

/* Allocates and compiles for the effects' needs, in place of those it last got. Memory that a
 * feature took stays until the world goes. */
ringfx_result ringfx_gpu_provide(Gpu *gpu, const Needs *needs);

/* Adds WORLD_FIELDS or WORLD_TEXTURES. */
ringfx_result ringfx_gpu_enable(Gpu *gpu, uint32_t feature);

void ringfx_gpu_begin_pass(Gpu *gpu, Pass pass);
void ringfx_gpu_end_pass(Gpu *gpu);

/* Uploads and binds a Step or a View. */
void ringfx_gpu_set_constants(Gpu *gpu, const void *constants, size_t size);

/* The barrier before a shader that reads particles, with any other bits that it needs. */
void ringfx_gpu_await_pool(const Gpu *gpu, GLbitfield others);

/* After all passes before it, with arguments from the PoolState. */
void ringfx_gpu_dispatch_indirect(const Gpu *gpu, GLuint program, size_t arguments_at);

/* The same, with one invocation for each slot of each occupied block. */
void ringfx_gpu_walk(const Gpu *gpu, GLuint program);
void ringfx_gpu_dispatch(const Gpu *gpu, ProgramId id, uint32_t invocations);

/* Binds the sort's input for a walk that writes keys after `strand_items` others. */
void ringfx_gpu_begin_keys(const Gpu *gpu, uint32_t strand_items, uint32_t passes);

/* Sorts them, and leaves the pool and the result bound, with its length in pool.listed. */
void ringfx_gpu_sort_keys(const Gpu *gpu, uint32_t passes);

static inline const Buffer *draw_list(const Gpu *gpu) {
    return gpu->sort.capacity ? &gpu->sort.values[0] : &gpu->list;
}

static inline void add_needs(Needs *sum, const Needs *needs) {
    sum->features |= needs->features;
    sum->child_ranks |= needs->child_ranks;
    sum->generations = MAX(sum->generations, needs->generations);
    sum->solid_buckets |= needs->solid_buckets;
}

#endif
