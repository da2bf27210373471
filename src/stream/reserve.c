/* Finding room: retiring, waiting and refusing. */
#include "core/clock.h"
#include "stream/parts.h"
#include "stream/stream.h"

#include <inttypes.h>
#include <string.h>

static const Ticket *ticket_at(const ringfx_stream *stream, size_t rank) {
    return &stream->tickets[circle_row(&stream->occupancy.rows, rank)];
}

void ringfx_stream_retire(ringfx_stream *stream) {
    for (; stream->closed > 0; stream->closed--) {
        const size_t row = stream->occupancy.rows.oldest;
        if (stream->tickets[row].point > stream->fences.completed)
            return;
        audit(stream, row, AUDIT_RETIRING);
        stream->tickets[row].serial = 0;
        ringfx_occupancy_pop(&stream->occupancy);
    }
}

ringfx_result ringfx_stream_poll(ringfx_stream *stream) {
    TRY(ringfx_fences_poll(&stream->fences));
    ringfx_stream_retire(stream);
    return RINGFX_OK;
}

static uint64_t frames_in_flight(const ringfx_stream *stream) {
    return stream->occupancy.rows.count ? stream->demand.frame - ticket_at(stream, 0)->frame + 1
                                        : 1;
}

/* A look at the fences costs more than a small upload, so it is put off while the stream holds no
 * more than it has held before. That keeps the peaks true and the sync objects few, for about one
 * look a frame. */
static bool would_set_a_peak(const ringfx_stream *stream, size_t size) {
    const Occupancy *occupancy = &stream->occupancy;
    return size > occupancy->peak_bytes - occupancy->bytes ||
           occupancy->rows.count == occupancy->peak_slices ||
           frames_in_flight(stream) > stream->demand.peak_frames;
}

static ringfx_result blame_open_slice(ringfx_stream *stream, size_t size) {
    const size_t row = circle_row(&stream->occupancy.rows, stream->closed);
    if (stream->reported_blocker != stream->tickets[row].serial)
        ringfx_report(&stream->context->host,
                      "\"%s\" has no room for %zu bytes until its open slice at offset %zu is "
                      "submitted or cancelled",
                      stream->label, size - stream->guard, stream->occupancy.slices[row].offset);
    stream->reported_blocker = stream->tickets[row].serial;
    return RINGFX_UNSUBMITTED;
}

void ringfx_stream_excuse(ringfx_stream *stream, const ringfx_slice *slice) {
    if (stream->open_slices == 1)
        stream->reported_blocker = slice->id.serial;
}

/* Waits for no more slices than the request needs. It must fit once all closed ones are gone. */
static ringfx_result wait_for_room(ringfx_stream *stream, const Placement *request,
                                   uint64_t timeout_ns) {
    uint64_t point = 0;
    ringfx_spans spans;
    for (size_t rank = 0; !ringfx_occupancy_find(&stream->occupancy, rank, request, &spans); rank++)
        point = MAX(point, ticket_at(stream, rank)->point);

    const uint64_t start = ringfx_clock_ns();
    const ringfx_result result = ringfx_fences_wait(&stream->fences, point, timeout_ns);
    stream->waits++;
    stream->wait_ns += ringfx_clock_ns() - start;
    if (result == RINGFX_DEVICE_LOST)
        return result;
    ringfx_stream_retire(stream);
    if (result != RINGFX_OK)
        ringfx_report(
            &stream->context->host, "\"%s\" had no room for %zu bytes within %" PRIu64 " ns%s",
            stream->label, request->size - stream->guard, timeout_ns,
            result == RINGFX_TIMEOUT ? "" : ", and the driver makes no fence to wait for");
    return result;
}

static ringfx_result find_room(ringfx_stream *stream, const Placement *request, uint64_t timeout_ns,
                               ringfx_spans *spans) {
    const Occupancy *occupancy = &stream->occupancy;
    if ((stream->fences.sparing || !would_set_a_peak(stream, request->size)) &&
        ringfx_occupancy_find(occupancy, 0, request, spans))
        return RINGFX_OK;
    TRY(ringfx_stream_poll(stream));
    stream->demand.peak_frames = MAX(stream->demand.peak_frames, frames_in_flight(stream));
    while (!ringfx_occupancy_find(occupancy, 0, request, spans)) {
        if (!ringfx_occupancy_find(occupancy, stream->closed, request, spans))
            return blame_open_slice(stream, request->size);
        if (timeout_ns == 0)
            return RINGFX_FULL;
        TRY(wait_for_room(stream, request, timeout_ns));
    }
    return RINGFX_OK;
}

static ringfx_slice open_slice(ringfx_stream *stream, const ringfx_spans *spans) {
    const size_t offset = spans->first.offset, head = stream->occupancy.head;
    demand_add(&stream->demand, (offset > head ? offset - head : 0) + spans->first.size);
    const size_t row = ringfx_occupancy_push(&stream->occupancy, spans);
    stream->tickets[row] = (Ticket){++stream->last_serial, POINT_OPEN, stream->demand.frame};
    stream->open_slices++;
    audit(stream, row, AUDIT_RESERVED);
    return (ringfx_slice){
        .data = (unsigned char *)stream->buffer.mapping + offset,
        .buffer = stream->buffer.name,
        .offset = offset,
        .size = spans->first.size - stream->guard,
        .id = {stream, stream->last_serial, row},
    };
}

/* What was refused was still wanted, so it counts towards the recommended capacity. */
static ringfx_result refuse(ringfx_stream *stream, ringfx_result result, size_t size) {
    if (result != RINGFX_INVALID && result != RINGFX_DEVICE_LOST) {
        stream->refusals++;
        stream->demand.peak_frames = MAX(stream->demand.peak_frames, 1);
        demand_add(&stream->demand, size);
    }
    return result;
}

ringfx_result ringfx_stream_reserve(ringfx_stream *stream, const ringfx_reserve_desc *desc,
                                    ringfx_slice *slice) {
    TRY(check_stream(stream));
    ringfx_context *context = stream->context;
    if (!desc || !slice)
        return FAIL(&context->host, RINGFX_INVALID, "%s is NULL", desc ? "slice" : "desc");
    /* Asking the driver about resets can be a system call, so it is done once a batch. */
    if (stream->open_slices == 0)
        TRY(ringfx_context_check(context));

    ringfx_result result = check_slice_size(&context->host, desc->size, stream->capacity);
    if (result != RINGFX_OK)
        return refuse(stream, result, desc->size);
    const Placement request = {
        .size = desc->size + stream->guard,
        .alignment = desc->alignment ? desc->alignment : context->info.binding_alignment,
    };
    ringfx_spans spans;
    result = find_room(stream, &request, desc->timeout_ns, &spans);
    if (result != RINGFX_OK)
        return refuse(stream, result, request.size);
    *slice = open_slice(stream, &spans);
    return RINGFX_OK;
}

ringfx_result ringfx_stream_upload(ringfx_stream *stream, const void *data, size_t size,
                                   uint64_t timeout_ns, ringfx_slice *slice) {
    TRY(check_stream(stream));
    if (!slice || (size && !data))
        return FAIL(&stream->context->host, RINGFX_INVALID, "%s is NULL", slice ? "data" : "slice");
    if (size == 0) {
        *slice = (ringfx_slice){.data = stream->buffer.mapping,
                                .buffer = stream->buffer.name,
                                .id = {.stream = stream, .row = ROW_EMPTY}};
        return RINGFX_OK;
    }
    TRY(ringfx_stream_reserve(
        stream, &(ringfx_reserve_desc){.size = size, .timeout_ns = timeout_ns}, slice));
    memcpy(slice->data, data, size);
    audit(stream, slice->id.row, AUDIT_FLUSHED);
    flush_bytes(stream, slice->offset, size);
    return RINGFX_OK;
}
