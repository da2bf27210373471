/* Where slices lie in a ring of bytes. The bytes from the oldest slice's start round to the head
 * are taken, padding included, and the rest are free. When a slice may go is the owner's business:
 * it keeps that in a table with the same rows. */
#ifndef RINGFX_CORE_OCCUPANCY_H
#define RINGFX_CORE_OCCUPANCY_H

#include "core/circle.h"
#include "core/host.h"

typedef struct Occupancy {
    size_t capacity, head;
    Circle rows;
    ringfx_span *slices; /* by row; a split slice has its first offset and its whole size */
    size_t bytes, peak_bytes, peak_slices;
    uint64_t wrap_waste;
} Occupancy;

typedef struct Placement {
    size_t size, alignment; /* neither is 0 */
    bool split;
} Placement;

/* Rules out the sizes that no amount of retiring would make room for. */
static inline ringfx_result check_slice_size(Host *host, size_t size, size_t capacity) {
    if (size == 0)
        return FAIL(host, RINGFX_INVALID, "size is 0");
    if (size > capacity)
        return FAIL(host, RINGFX_TOO_LARGE, "size is %zu, and the capacity is only %zu", size,
                    capacity);
    return RINGFX_OK;
}

/* max_slices of 0 picks the default. */
ringfx_result ringfx_occupancy_init(Occupancy *occupancy, Host *host, size_t capacity,
                                    uint32_t max_slices);

void ringfx_occupancy_free(Occupancy *occupancy, Host *host);

/* Whether, and where, a request would fit if the `retired` oldest slices were gone. */
bool ringfx_occupancy_find(const Occupancy *occupancy, size_t retired, const Placement *request,
                           ringfx_spans *spans);

/* Takes what find gave with nothing retired, and returns its row. */
size_t ringfx_occupancy_push(Occupancy *occupancy, const ringfx_spans *spans);

/* Frees the oldest slice, and returns its size. */
size_t ringfx_occupancy_pop(Occupancy *occupancy);

/* Shortens a slice, and returns how many of its bytes are free at once. At size 0 it is a hole,
 * which goes when only holes are newer. For rings with no split slice. */
size_t ringfx_occupancy_shrink(Occupancy *occupancy, size_t row, size_t size);

ringfx_ring_stats ringfx_occupancy_stats(const Occupancy *occupancy);

#endif
