#include "core/occupancy.h"

#include <inttypes.h>
#include <string.h>

struct ringfx_ring {
    Occupancy occupancy;
    uint32_t queue_count;
    uint64_t *fences; /* queue_count for each row of the occupancy */
    uint64_t completed[RINGFX_MAX_QUEUES];
    Host host;
};

static ringfx_result allocate_tables(ringfx_ring *ring, const ringfx_ring_desc *desc) {
    TRY(ringfx_occupancy_init(&ring->occupancy, &ring->host, desc->capacity, desc->max_slices));
    ring->fences = ringfx_allocate(&ring->host, ring->occupancy.rows.capacity,
                                   ring->queue_count * sizeof *ring->fences);
    return ring->fences ? RINGFX_OK : RINGFX_OUT_OF_MEMORY;
}

ringfx_result ringfx_ring_create(const ringfx_ring_desc *desc, ringfx_ring **ring) {
    if (!desc)
        return RINGFX_INVALID;
    Host host;
    TRY(ringfx_host_init(&host, &desc->allocator, &desc->log));
    if (!ring)
        return FAIL(&host, RINGFX_INVALID, "ring is NULL");
    if (desc->capacity == 0)
        return FAIL(&host, RINGFX_INVALID, "capacity is 0");
    if (desc->queue_count > RINGFX_MAX_QUEUES)
        return FAIL(&host, RINGFX_INVALID, "queue_count is %" PRIu32 "; the most is %d",
                    desc->queue_count, RINGFX_MAX_QUEUES);

    ringfx_ring *made = ringfx_allocate(&host, 1, sizeof *made);
    if (!made)
        return RINGFX_OUT_OF_MEMORY;
    made->host = host;
    made->queue_count = MAX(desc->queue_count, 1);
    const ringfx_result result = allocate_tables(made, desc);
    if (result == RINGFX_OK)
        *ring = made;
    else
        ringfx_ring_destroy(made);
    return result;
}

void ringfx_ring_destroy(ringfx_ring *ring) {
    if (!ring)
        return;
    ringfx_free(&ring->host, ring->fences);
    ringfx_occupancy_free(&ring->occupancy, &ring->host);
    ringfx_free(&ring->host, ring);
}

static ringfx_result check_queue(ringfx_ring *ring, uint32_t queue) {
    if (queue >= ring->queue_count)
        return FAIL(&ring->host, RINGFX_INVALID,
                    "there is no queue %" PRIu32 "; queue_count is %" PRIu32, queue,
                    ring->queue_count);
    return RINGFX_OK;
}

/* A slice with no fence ahead of it would retire before its reader had started. */
static ringfx_result check_fences(ringfx_ring *ring, const uint64_t *fences) {
    bool any = false;
    for (uint32_t queue = 0; queue < RINGFX_MAX_QUEUES; queue++) {
        if (fences[queue] == 0)
            continue;
        TRY(check_queue(ring, queue));
        if (fences[queue] <= ring->completed[queue])
            return FAIL(&ring->host, RINGFX_INVALID,
                        "fences[%" PRIu32 "] is %" PRIu64 ", but that queue has completed %" PRIu64,
                        queue, fences[queue], ring->completed[queue]);
        any = true;
    }
    return any ? RINGFX_OK
               : FAIL(&ring->host, RINGFX_INVALID, "fences are all 0; they count from 1");
}

ringfx_result ringfx_ring_reserve(ringfx_ring *ring, const ringfx_ring_reserve_desc *desc,
                                  ringfx_spans *spans) {
    if (!ring)
        return RINGFX_INVALID;
    if (!desc || !spans)
        return FAIL(&ring->host, RINGFX_INVALID, "%s is NULL", desc ? "spans" : "desc");
    TRY(check_fences(ring, desc->fences));
    TRY(check_slice_size(&ring->host, desc->size, ring->occupancy.capacity));

    const Placement request = {desc->size, MAX(desc->alignment, 1), desc->split};
    ringfx_spans found;
    if (!ringfx_occupancy_find(&ring->occupancy, 0, &request, &found))
        return RINGFX_FULL;
    const size_t row = ringfx_occupancy_push(&ring->occupancy, &found);
    memcpy(&ring->fences[row * ring->queue_count], desc->fences,
           ring->queue_count * sizeof *ring->fences);
    *spans = found;
    return RINGFX_OK;
}

static bool oldest_has_passed(const ringfx_ring *ring) {
    const uint64_t *fences = &ring->fences[ring->occupancy.rows.oldest * ring->queue_count];
    for (uint32_t queue = 0; queue < ring->queue_count; queue++) {
        if (fences[queue] > ring->completed[queue])
            return false;
    }
    return true;
}

ringfx_result ringfx_ring_complete(ringfx_ring *ring, uint32_t queue, uint64_t fence,
                                   size_t *freed) {
    if (!ring)
        return RINGFX_INVALID;
    TRY(check_queue(ring, queue));
    ring->completed[queue] = MAX(ring->completed[queue], fence);
    size_t bytes = 0;
    while (ring->occupancy.rows.count > 0 && oldest_has_passed(ring))
        bytes += ringfx_occupancy_pop(&ring->occupancy);
    if (freed)
        *freed = bytes;
    return RINGFX_OK;
}

ringfx_result ringfx_ring_get_stats(const ringfx_ring *ring, ringfx_ring_stats *stats) {
    if (!ring || !stats)
        return RINGFX_INVALID;
    *stats = ringfx_occupancy_stats(&ring->occupancy);
    return RINGFX_OK;
}
