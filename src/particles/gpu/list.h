/* A list with a place for every slot and every segment of a strand, which passes fill and may sort.
 * A view lists what it sees there, and flocks their members. */
#ifndef RINGFX_PARTICLES_GPU_LIST_H
#define RINGFX_PARTICLES_GPU_LIST_H

#include "particles/gpu/pool.h"
#include "particles/gpu/sort.h"

typedef struct List {
    Buffer plain; /* until there is a sort, whose values then serve */
    Sort sort;
    Variants begin;
} List;

void ringfx_list_destroy(ringfx_context *context, List *list);

/* What the list held is lost if it changes. */
ringfx_result ringfx_list_resize(ringfx_context *context, List *list, uint32_t items, bool sorts);

/* The programs for sorting it. */
ringfx_result ringfx_list_require_sort(const Loading *loading, List *list);

/* Binds the sort's input for a walk that writes keys after `strand_items` others. */
void ringfx_list_begin_keys(const GladGLContext *gl, const List *list, uint32_t strand_items,
                            uint32_t passes);

/* Sorts them, and leaves the pool and the result bound, with its length in pool.listed. */
void ringfx_list_sort(ringfx_context *context, const List *list, const Pool *pool, uint32_t passes);

static inline const Buffer *list_items(const List *list) {
    return list->sort.capacity ? &list->sort.values[0] : &list->plain;
}

#endif
