/* A stable radix sort of 32-bit keys with values, sized by a count on the GPU. */
#ifndef RINGFX_PARTICLES_GPU_SORT_H
#define RINGFX_PARTICLES_GPU_SORT_H

#include "particles/gpu/programs.h"

enum {
    SORT_KERNELS = 4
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

/* Sorts by the lowest 8 x passes bits, from keys and values [passes & 1] into [0]. Keys of
 * 0xFFFFFFFF are left out, and the count becomes the number kept. It changes storage bindings, and
 * has barriers for storage access before it reads a key and at its end. */
void ringfx_sort_run(ringfx_context *context, const Sort *sort, uint32_t passes);

#endif
