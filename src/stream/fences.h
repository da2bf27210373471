/* Turns GL's sync objects into one increasing number. Each submission is a point, and a point is
 * complete once a fence made after it has signalled, and every fence queued before that one.
 *
 * Any later fence serves a point as well as its own would. So when the driver makes none, or the
 * queue is full, the fence is owed, and made at the next chance. */
#ifndef RINGFX_STREAM_FENCES_H
#define RINGFX_STREAM_FENCES_H

#include "core/circle.h"
#include "gl/buffer.h"

typedef struct QueuedFence {
    GLsync sync;
    uint64_t point; /* 0 for another context's, which only holds up those behind it */
} QueuedFence;

typedef struct FenceQueue {
    ringfx_context *context;
    Circle rows;
    QueuedFence *syncs;
    uint64_t completed, fenced, submitted; /* points, in rising order */
    uint64_t failures;                     /* of glFenceSync */
    bool failing;
    /* On Zink alone. In Mesa 22.3, its fences signal early if every command before them has been
     * flushed already, so each is preceded by a write to this. */
    Buffer ballast;
    bool sparing; /* see ringfx_stream_spare_the_driver */
} FenceQueue;

ringfx_result ringfx_fences_init(FenceQueue *fences, ringfx_context *context, size_t max_fences);

/* Accepts a zeroed queue. */
void ringfx_fences_free(FenceQueue *fences);

/* Adds point `submitted + 1`, after the commands issued so far. */
void ringfx_fences_submit(FenceQueue *fences);

/* Takes over other contexts' syncs, all or none. Later points wait for them. */
ringfx_result ringfx_fences_adopt(FenceQueue *fences, void *const *syncs, size_t count);

/* Completes what has signalled, without waiting. Fails only with RINGFX_DEVICE_LOST. */
ringfx_result ringfx_fences_poll(FenceQueue *fences);

/* RINGFX_OK once the point is complete. Until then RINGFX_IN_FLIGHT if the timeout is 0, and
 * otherwise RINGFX_TIMEOUT, or RINGFX_OUT_OF_MEMORY if there is no fence to wait for. The caller
 * logs these three. */
ringfx_result ringfx_fences_wait(FenceQueue *fences, uint64_t point, uint64_t timeout_ns);

#endif
