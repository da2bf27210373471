#include "stream/timeline.h"

#include "gl/fence.h"
#include "stream/clock.h"

#include <string.h>

ringfx_result ringfx_timeline_init(Timeline *timeline, ringfx_context *context, size_t max_fences) {
    *timeline = (Timeline){.context = context, .rows.capacity = max_fences};
    timeline->fences = ringfx_allocate(&context->host, max_fences, sizeof *timeline->fences);
    if (!timeline->fences)
        return RINGFX_OUT_OF_MEMORY;
    if (strncmp(context->info.renderer, "zink", strlen("zink")) != 0)
        return RINGFX_OK;
    const BufferDesc desc = {.label = "ringfx fence ballast", .size = sizeof(uint32_t)};
    return ringfx_buffer_create(context, &desc, &timeline->ballast);
}

static uint64_t delete_oldest(Timeline *timeline) {
    const QueuedFence oldest = timeline->fences[circle_pop(&timeline->rows, 1)];
    timeline->context->gl.DeleteSync(oldest.sync);
    return oldest.point;
}

void ringfx_timeline_free(Timeline *timeline) {
    if (!timeline->fences)
        return;
    while (timeline->rows.count > 0)
        delete_oldest(timeline);
    ringfx_buffer_destroy(timeline->context, &timeline->ballast);
    ringfx_free(&timeline->context->host, timeline->fences);
}

static void make_owed_fence(Timeline *timeline) {
    if (timeline->fenced == timeline->submitted || circle_room(&timeline->rows) == 0)
        return;
    ringfx_context *context = timeline->context;
    if (timeline->ballast.name)
        ringfx_buffer_fill(context, &timeline->ballast, 0, timeline->ballast.size, 0);
    GLsync sync = ringfx_fence_create(context);
    if (sync) {
        timeline->fenced = timeline->submitted;
        timeline->fences[circle_push(&timeline->rows, 1)] = (QueuedFence){sync, timeline->fenced};
    } else {
        timeline->failures++;
        if (!context->lost && !timeline->failing)
            ringfx_report(
                &context->host,
                "glFenceSync failed; submitted bytes stay in flight until it works again");
    }
    timeline->failing = !sync;
}

void ringfx_timeline_submit(Timeline *timeline) {
    timeline->submitted++;
    make_owed_fence(timeline);
}

static bool holds(const Timeline *timeline, GLsync sync) {
    for (size_t rank = 0; rank < timeline->rows.count; rank++) {
        if (timeline->fences[circle_row(&timeline->rows, rank)].sync == sync)
            return true;
    }
    return false;
}

ringfx_result ringfx_timeline_adopt(Timeline *timeline, void *const *syncs, size_t count) {
    ringfx_context *context = timeline->context;
    if (count > timeline->rows.capacity)
        return FAIL(&context->host, RINGFX_TOO_LARGE, "sync_count is %zu; the most is %zu", count,
                    timeline->rows.capacity);
    if (count > circle_room(&timeline->rows))
        TRY(ringfx_timeline_poll(timeline));
    if (count > circle_room(&timeline->rows))
        return RINGFX_FULL;
    for (size_t i = 0; i < count; i++) {
        const bool known = context->gl.IsSync(syncs[i]);
        if (!known || holds(timeline, syncs[i])) {
            timeline->rows.count -= i;
            return FAIL(&context->host, RINGFX_INVALID, "syncs[%zu] %s", i,
                        known ? "was given to the stream already"
                              : "is not a sync object of this context or of one shared with it");
        }
        timeline->fences[circle_push(&timeline->rows, 1)] = (QueuedFence){syncs[i], 0};
    }
    return RINGFX_OK;
}

static ringfx_result complete_oldest(Timeline *timeline, uint64_t timeout_ns) {
    TRY(ringfx_fence_wait(timeline->context, timeline->fences[timeline->rows.oldest].sync,
                          timeout_ns));
    const uint64_t point = delete_oldest(timeline);
    timeline->completed = MAX(timeline->completed, point);
    return RINGFX_OK;
}

ringfx_result ringfx_timeline_wait(Timeline *timeline, uint64_t point, uint64_t timeout_ns) {
    if (timeline->completed >= point)
        return RINGFX_OK;
    const uint64_t start = timeout_ns ? ringfx_clock_ns() : 0;
    ringfx_result result = RINGFX_OK;
    for (uint64_t spent = 0; result == RINGFX_OK && timeline->completed < point;) {
        make_owed_fence(timeline);
        result = timeline->rows.count > 0 && !timeline->context->lost
                     ? complete_oldest(timeline, timeout_ns - MIN(spent, timeout_ns))
                     : RINGFX_OUT_OF_MEMORY;
        spent = timeout_ns ? ringfx_clock_ns() - start : 0;
    }
    /* A reset signals every fence, so success proves nothing until this has passed. */
    TRY(ringfx_context_check(timeline->context));
    if (result == RINGFX_OK)
        return RINGFX_OK;
    if (timeout_ns == 0)
        return RINGFX_IN_FLIGHT;
    return result == RINGFX_IN_FLIGHT ? RINGFX_TIMEOUT : result;
}

ringfx_result ringfx_timeline_poll(Timeline *timeline) {
    const ringfx_result result = ringfx_timeline_wait(timeline, timeline->submitted, 0);
    return result == RINGFX_IN_FLIGHT ? RINGFX_OK : result;
}
