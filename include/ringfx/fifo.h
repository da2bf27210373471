/* A queue of fixed-size records that sheds what does not fit, and counts it. It never overwrites:
 * only consuming makes room. Only creation allocates.
 *
 * Threads: a FIFO is used by one thread at a time. It needs no context. */
#ifndef RINGFX_FIFO_H
#define RINGFX_FIFO_H

#include <ringfx/ring.h>

RINGFX_BEGIN

typedef struct ringfx_fifo ringfx_fifo;

typedef struct ringfx_fifo_desc {
    uint32_t capacity;  /* records */
    size_t record_size; /* bytes */
    /* The host's capacity x record_size bytes, such as a mapping that a GPU reads; they must
     * outlive the FIFO. NULL: it allocates its own. */
    void *storage;
    ringfx_allocator allocator;
    ringfx_log log;
} ringfx_fifo_desc;

typedef struct ringfx_fifo_outcome {
    uint32_t written, dropped; /* they add up to the batch */
    ringfx_spans spans;        /* where in the storage the written went, in records */
} ringfx_fifo_outcome;

typedef struct ringfx_fifo_stats {
    uint32_t capacity, count;
    uint64_t written, dropped; /* in all */
} ringfx_fifo_stats;

RINGFX_API ringfx_result ringfx_fifo_create(const ringfx_fifo_desc *desc, ringfx_fifo **fifo);

RINGFX_API void ringfx_fifo_destroy(ringfx_fifo *fifo);

/* Appends the first min(count, budget, free) records and drops the rest, which is still RINGFX_OK.
 * A budget of 0 drops all; RINGFX_UNLIMITED lifts it. The outcome may be NULL. */
RINGFX_API ringfx_result ringfx_fifo_write(ringfx_fifo *fifo, const void *records, uint32_t count,
                                           uint32_t budget, ringfx_fifo_outcome *outcome);

/* Removes up to count of the oldest records and copies them out. With NULL records it discards
 * them and reads nothing: the call to make once a GPU's fence has passed. consumed may be NULL. */
RINGFX_API ringfx_result ringfx_fifo_consume(ringfx_fifo *fifo, void *records, uint32_t count,
                                             uint32_t *consumed);

RINGFX_API ringfx_result ringfx_fifo_get_stats(const ringfx_fifo *fifo, ringfx_fifo_stats *stats);

RINGFX_END

#endif
