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

/* Binds the keys and values of one side of the sort. */
void ringfx_list_bind_pairs(const GladGLContext *gl, const List *list, uint32_t side);

/* After a barrier for buffer updates, tells the sort how many keys a walk of the pool and the
 * living trails will write. */
void ringfx_list_count_keys(const ringfx_context *context, const List *list, const Pool *pool);

/* Sorts them. It leaves the pool bound and the result ready to read, with its length in the tally.
 */
void ringfx_list_sort(ringfx_context *context, const List *list, const Pool *pool, SortJob job);

static inline const Buffer *list_items(const List *list) {
    return list->sort.capacity ? &list->sort.values[0] : &list->plain;
}

#endif
