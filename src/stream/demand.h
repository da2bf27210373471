/* What frames ask of a stream, from which its size is recommended. Sums stop at UINT64_MAX, since
 * a refused request may be of any size. */
#ifndef RINGFX_STREAM_DEMAND_H
#define RINGFX_STREAM_DEMAND_H

#include "core/host.h"

typedef struct Demand {
    uint64_t frame, frame_bytes; /* the one being written */
    uint64_t peak_frames, peak_frame_bytes, largest_request;
} Demand;

static inline uint64_t saturating_sum(uint64_t a, uint64_t b) {
    return a + MIN(b, UINT64_MAX - a);
}

static inline void demand_add(Demand *demand, uint64_t bytes) {
    demand->frame_bytes = saturating_sum(demand->frame_bytes, bytes);
    demand->largest_request = MAX(demand->largest_request, bytes);
}

static inline void demand_end_frame(Demand *demand) {
    demand->peak_frame_bytes = MAX(demand->peak_frame_bytes, demand->frame_bytes);
    demand->frame_bytes = 0;
    demand->frame++;
}

/* A wrap wastes less than the request that caused it, and only one wrap is in flight at a time. */
static inline uint64_t demand_capacity(const Demand *demand) {
    if (demand->peak_frame_bytes == 0)
        return 0;
    if (demand->peak_frames > UINT64_MAX / demand->peak_frame_bytes)
        return UINT64_MAX;
    return saturating_sum(demand->peak_frame_bytes * demand->peak_frames, demand->largest_request);
}

#endif
