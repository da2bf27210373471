#include "stream/fences.h"

#include "core/clock.h"
#include "gl/fence.h"

enum {
    SHARED_SUBMITS = 2,
    GATHERED_FENCES = 16
};

ringfx_result ringfx_fences_init(FenceQueue *fences, ringfx_context *context, size_t max_fences) {
    *fences = (FenceQueue){.context = context, .rows.capacity = max_fences};
    fences->syncs = ringfx_allocate(&context->host, max_fences, sizeof *fences->syncs);
    if (!fences->syncs)
        return RINGFX_OUT_OF_MEMORY;
    if (context->driver != DRIVER_ZINK)
        return RINGFX_OK;
    const BufferDesc desc = {.label = "ringfx fence ballast", .size = sizeof(uint32_t)};
    return ringfx_buffer_create(context, &desc, &fences->ballast);
}

static uint64_t delete_oldest(FenceQueue *fences) {
    const QueuedFence oldest = fences->syncs[circle_pop(&fences->rows, 1)];
    fences->context->gl.DeleteSync(oldest.sync);
    return oldest.point;
}

void ringfx_fences_free(FenceQueue *fences) {
    if (!fences->syncs)
        return;
    while (fences->rows.count > 0)
        delete_oldest(fences);
    ringfx_buffer_destroy(fences->context, &fences->ballast);
    ringfx_free(&fences->context->host, fences->syncs);
}

static void make_owed_fence(FenceQueue *fences) {
    if (fences->fenced == fences->submitted || circle_room(&fences->rows) == 0)
        return;
    ringfx_context *context = fences->context;
    if (fences->ballast.name)
        ringfx_buffer_fill(context, &fences->ballast, 0, fences->ballast.size, 0);
    GLsync sync = ringfx_fence_create(context);
    if (sync) {
        fences->fenced = fences->submitted;
        fences->syncs[circle_push(&fences->rows, 1)] = (QueuedFence){sync, fences->fenced};
    } else {
        fences->failures++;
        if (!context->lost && !fences->failing)
            ringfx_report(
                &context->host,
                "glFenceSync failed; submitted bytes stay in flight until it works again");
    }
    fences->failing = !sync;
}

/* Fences of one context signal in order, so one look can retire many. */
static void complete_older_half(FenceQueue *fences) {
    const size_t count = fences->rows.count / 2;
    GLsync sync = fences->syncs[circle_row(&fences->rows, count - 1)].sync;
    if (ringfx_fence_wait(fences->context, sync, 0) != RINGFX_OK ||
        ringfx_context_check(fences->context) != RINGFX_OK)
        return;
    for (size_t i = 0; i < count; i++)
        fences->completed = delete_oldest(fences);
}

void ringfx_fences_submit(FenceQueue *fences) {
    fences->submitted++;
    if (fences->sparing && fences->submitted - fences->fenced < SHARED_SUBMITS)
        return;
    make_owed_fence(fences);
    if (fences->sparing && fences->rows.count >= GATHERED_FENCES && !fences->context->lost)
        complete_older_half(fences);
}

static bool holds(const FenceQueue *fences, GLsync sync) {
    for (size_t rank = 0; rank < fences->rows.count; rank++) {
        if (fences->syncs[circle_row(&fences->rows, rank)].sync == sync)
            return true;
    }
    return false;
}

ringfx_result ringfx_fences_adopt(FenceQueue *fences, void *const *syncs, size_t count) {
    ringfx_context *context = fences->context;
    if (count > fences->rows.capacity)
        return FAIL(&context->host, RINGFX_TOO_LARGE, "sync_count is %zu; the most is %zu", count,
                    fences->rows.capacity);
    if (count > circle_room(&fences->rows))
        TRY(ringfx_fences_poll(fences));
    if (count > circle_room(&fences->rows))
        return RINGFX_FULL;
    for (size_t i = 0; i < count; i++) {
        const bool known = context->gl.IsSync(syncs[i]);
        if (!known || holds(fences, syncs[i])) {
            fences->rows.count -= i;
            return FAIL(&context->host, RINGFX_INVALID, "syncs[%zu] %s", i,
                        known ? "was given to the stream already"
                              : "is not a sync object of this context or of one shared with it");
        }
        fences->syncs[circle_push(&fences->rows, 1)] = (QueuedFence){syncs[i], 0};
    }
    return RINGFX_OK;
}

static ringfx_result complete_oldest(FenceQueue *fences, uint64_t timeout_ns) {
    TRY(ringfx_fence_wait(fences->context, fences->syncs[fences->rows.oldest].sync, timeout_ns));
    const uint64_t point = delete_oldest(fences);
    fences->completed = MAX(fences->completed, point);
    return RINGFX_OK;
}

ringfx_result ringfx_fences_wait(FenceQueue *fences, uint64_t point, uint64_t timeout_ns) {
    if (fences->completed >= point)
        return RINGFX_OK;
    const uint64_t start = timeout_ns ? ringfx_clock_ns() : 0;
    ringfx_result result = RINGFX_OK;
    for (uint64_t spent = 0; result == RINGFX_OK && fences->completed < point;) {
        make_owed_fence(fences);
        result = fences->rows.count > 0 && !fences->context->lost
                     ? complete_oldest(fences, timeout_ns - MIN(spent, timeout_ns))
                     : RINGFX_OUT_OF_MEMORY;
        spent = timeout_ns ? ringfx_clock_ns() - start : 0;
    }
    /* A reset signals every fence, so success proves nothing until this has passed. */
    TRY(ringfx_context_check(fences->context));
    if (result == RINGFX_OK)
        return RINGFX_OK;
    if (timeout_ns == 0)
        return RINGFX_IN_FLIGHT;
    return result == RINGFX_IN_FLIGHT ? RINGFX_TIMEOUT : result;
}

ringfx_result ringfx_fences_poll(FenceQueue *fences) {
    const ringfx_result result = ringfx_fences_wait(fences, fences->submitted, 0);
    return result == RINGFX_IN_FLIGHT ? RINGFX_OK : result;
}
