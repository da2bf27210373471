/* A list with a place for every slot and every segment of a strand, which passes fill and may sort.
 * A view lists what it sees there, and flocks their members. */
#ifndef RINGFX_PARTICLES_GPU_LIST_H
#define RINGFX_PARTICLES_GPU_LIST_H

#include "particles/gpu/pool.h"
#include "particles/gpu/sort.h"

typedef struct List {
    Buffer plain; /* until there is a sort, whose values then serve */
    Sort sort;
} List;

void ringfx_list_destroy(ringfx_context *context, List *list);

/* What the list held is lost if it changes. */
ringfx_result ringfx_list_resize(ringfx_context *context, List *list, uint32_t items, bool sorts);

/* After a barrier for a walk of the pool, binds the sort's input. The walk writes a key for each of
 * its invocations, after the job's `more`. */
void ringfx_list_begin_keys(ringfx_context *context, const List *list, const Pool *pool,
                            SortJob job);

/* Sorts them. It leaves the pool and the result bound and ready to read, with the length in
 * pool.listed. */
void ringfx_list_sort(ringfx_context *context, const List *list, const Pool *pool, SortJob job);

static inline const Buffer *list_items(const List *list) {
    return list->sort.capacity ? &list->sort.values[0] : &list->plain;
}

#endif
