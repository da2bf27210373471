/* Ring arithmetic for any graphics API whose fences are increasing numbers. A ring hands out
 * offsets into memory that the host owns, and takes them back in the order in which it gave them.
 * Only creation allocates, and a slice costs constant time.
 *
 * Threads: a ring is used by one thread at a time. It needs no context. */
#ifndef RINGFX_RING_H
#define RINGFX_RING_H

#include <ringfx/base.h>

RINGFX_BEGIN

#define RINGFX_MAX_QUEUES 8

typedef struct ringfx_ring ringfx_ring;

typedef struct ringfx_span {
    size_t offset, size;
} ringfx_span;

/* A range that may wrap. `second` starts at 0, and is empty unless it does. */
typedef struct ringfx_spans {
    ringfx_span first, second;
} ringfx_spans;

typedef struct ringfx_ring_desc {
    size_t capacity;      /* bytes */
    uint32_t max_slices;  /* in flight at once; 0: capacity / 64, within 4,096 to 131,072 */
    uint32_t queue_count; /* independent series of fences, up to RINGFX_MAX_QUEUES; 0: one */
    ringfx_allocator allocator;
    ringfx_log log;
} ringfx_ring_desc;

typedef struct ringfx_ring_reserve_desc {
    size_t size;
    size_t alignment; /* of the offset: any number, such as a vertex stride; 0: none */
    /* By queue, the fence that follows the slice's last use; 0: that queue does not use it. At
     * least one is needed, and none may have completed. */
    uint64_t fences[RINGFX_MAX_QUEUES];
    /* When no run is free, take the ring's end and its start. The cut falls at a multiple of the
     * alignment, so it never divides a vertex. */
    bool split;
} ringfx_ring_reserve_desc;

/* Sizes are those that were asked for, without padding. */
typedef struct ringfx_ring_stats {
    size_t capacity;
    size_t head; /* where the newest slice ends; 0 when there is none */
    size_t bytes_in_flight, peak_bytes;
    uint32_t slices_in_flight, peak_slices;
    uint64_t wrap_waste; /* bytes skipped at the ring's end, in all */
} ringfx_ring_stats;

RINGFX_API ringfx_result ringfx_ring_create(const ringfx_ring_desc *desc, ringfx_ring **ring);

RINGFX_API void ringfx_ring_destroy(ringfx_ring *ring);

/* RINGFX_FULL, which is not logged, if the bytes or max_slices are used up. RINGFX_TOO_LARGE past
 * the capacity. An empty ring offers its whole capacity. */
RINGFX_API ringfx_result ringfx_ring_reserve(ringfx_ring *ring,
                                             const ringfx_ring_reserve_desc *desc,
                                             ringfx_spans *spans);

/* Says that a queue has passed every fence up to this one, and retires slices from the oldest to
 * the first that still waits. *freed, if not NULL, gets the sum of their sizes. */
RINGFX_API ringfx_result ringfx_ring_complete(ringfx_ring *ring, uint32_t queue, uint64_t fence,
                                              size_t *freed);

RINGFX_API ringfx_result ringfx_ring_get_stats(const ringfx_ring *ring, ringfx_ring_stats *stats);

RINGFX_END

#endif
