/* The memory that features take, as the table of features names it. */
#ifndef RINGFX_PARTICLES_GPU_MEMORY_H
#define RINGFX_PARTICLES_GPU_MEMORY_H

#include "particles/gpu/list.h"

/* The regions of the arena that others own: meshes, and the tables of layers. */
enum {
    MOST_MOVABLE = RINGFX_MAX_MESHES + RINGFX_MAX_LAYERS
};

/* Allocates what these needs lack, and notes it in the pool's layout, which stays consistent when
 * it fails. The descriptor has its defaults. */
ringfx_result ringfx_memory_provide(ringfx_context *context, const ringfx_world_desc *desc,
                                    const Needs *needs, Pool *pool, List *list);

/* Gives back what these needs do not ask for, and packs the rest. `movable` points to where the
 * arena's other regions have their starts. Mailboxes stay, since they may hold what the host has
 * not polled, and so do the lists of custom kinds unless the pool is `empty`. */
ringfx_result ringfx_memory_trim(ringfx_context *context, const ringfx_world_desc *desc,
                                 const Needs *needs, bool empty, uint32_t *const *movable,
                                 size_t movable_count, Pool *pool, List *list);

static inline uint64_t mailbox_words(uint32_t capacity, uint32_t record_words) {
    return MAILBOX_HEADER_WORDS + (uint64_t)capacity * record_words;
}

/* How much there was before a call that may fail. */
typedef struct MemoryMark {
    Pool pool; /* only its sizes and places are of use */
    size_t list_bytes;
    bool sorts;
} MemoryMark;

MemoryMark ringfx_memory_mark(const Pool *pool, const List *list);

/* Gives back what was taken since the mark, as far as there is memory for smaller buffers. */
void ringfx_memory_rewind(ringfx_context *context, const ringfx_world_desc *desc, MemoryMark *mark,
                          Pool *pool, List *list);

#endif
