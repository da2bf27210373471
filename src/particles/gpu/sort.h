/* A stable radix sort of 32-bit keys with values, sized by a count on the GPU. */
#ifndef RINGFX_PARTICLES_GPU_SORT_H
#define RINGFX_PARTICLES_GPU_SORT_H

#include "particles/gpu/programs.h"
#include "particles/gpu/records.h"

enum {
    SORT_KERNELS = 3
};

typedef struct Sort {
    Buffer keys[2], values[2];
    Buffer state; /* its first word is the count */
    Variants kernels[SORT_KERNELS];
    uint32_t capacity;
} Sort;

ringfx_result ringfx_sort_require(const Loading *loading, Sort *sort);

/* Replaces the buffers. Leaves the sort alone when it fails. */
ringfx_result ringfx_sort_resize(ringfx_context *context, uint32_t capacity, Sort *sort);

/* Both, for a sort outside any world, built at once. A group_size of 0 picks by the driver. */
ringfx_result ringfx_sort_create(ringfx_context *context, uint32_t capacity, uint32_t group_size,
                                 Sort *sort);

/* Accepts a zeroed sort. */
void ringfx_sort_destroy(ringfx_context *context, Sort *sort);

/* What the CPU knows of the keys. */
typedef struct SortJob {
    uint32_t passes; /* it sorts by the lowest 8 x passes bits */
    uint32_t most;   /* a bound on how many are kept */
    /* For the keys of a view, which come without values: as in glsl/sort/sort.glsl. */
    const Buffer *blocks;
    uint32_t blocks_at, fixed_keys;
} SortJob;

/* Which of the keys and values it starts from. */
static inline uint32_t sort_input(SortJob job) {
    return job.most <= SHORT_SORT ? 1 : job.passes & 1;
}

/* Sorts into keys and values [0]. Keys of 0xFFFFFFFF are left out, and the count becomes the number
 * kept. It changes storage bindings, and starts with a barrier for storage access. */
void ringfx_sort_keys(const GladGLContext *gl, const Sort *sort, SortJob job);

/* The same for any count, from [passes & 1]. */
static inline void ringfx_sort_run(ringfx_context *context, const Sort *sort, uint32_t passes) {
    ringfx_sort_keys(&context->gl, sort, (SortJob){.passes = passes, .most = UINT32_MAX});
}

#endif
