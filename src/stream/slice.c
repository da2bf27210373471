/* What can be done with an open slice: shrink, cancel, flush and submit. */
#include "stream/parts.h"

static bool is_empty(const ringfx_stream *stream, const ringfx_slice *slice) {
    return stream && slice && slice->id.stream == stream && slice->id.row == ROW_EMPTY;
}

/* Why a slice is not an open one of this stream, or NULL. Only its id is trusted. */
static const char *slice_fault(const ringfx_stream *stream, const ringfx_slice *slice) {
    if (!slice)
        return "is NULL";
    if (is_empty(stream, slice))
        return "is empty";
    if (slice->id.stream != stream || slice->id.row >= stream->occupancy.rows.capacity)
        return "was not reserved from this stream";
    const Ticket *ticket = &stream->tickets[slice->id.row];
    if (ticket->serial != slice->id.serial || ticket->serial == 0)
        return "is stale: it was cancelled, or submitted and retired";
    return ticket->point == POINT_OPEN ? NULL : "was submitted already";
}

static ringfx_result check_open(ringfx_stream *stream, const ringfx_slice *slice) {
    TRY(check_stream(stream));
    const char *fault = slice_fault(stream, slice);
    if (fault)
        return FAIL(&stream->context->host, RINGFX_INVALID, "\"%s\": slice %s", stream->label,
                    fault);
    return RINGFX_OK;
}

static size_t size_of(const ringfx_stream *stream, size_t row) {
    return stream->occupancy.slices[row].size - stream->guard;
}

static void count_closed(ringfx_stream *stream, size_t newly_closed) {
    const Circle *rows = &stream->occupancy.rows;
    stream->open_slices -= (uint32_t)newly_closed;
    stream->closed = stream->open_slices ? MIN(stream->closed, rows->count) : rows->count;
    while (stream->closed < rows->count &&
           stream->tickets[circle_row(rows, stream->closed)].point != POINT_OPEN)
        stream->closed++;
}

static void give_back(ringfx_stream *stream, size_t row, size_t kept) {
    audit(stream, row, AUDIT_SHRINKING);
    const size_t freed = ringfx_occupancy_shrink(&stream->occupancy, row, kept);
    if (stream->tickets[row].frame == stream->demand.frame)
        stream->demand.frame_bytes -= freed;
    audit(stream, row, AUDIT_SHRUNK);
}

ringfx_result ringfx_stream_shrink(ringfx_stream *stream, ringfx_slice *slice, size_t size) {
    TRY(check_open(stream, slice));
    const size_t row = slice->id.row;
    if (size == 0 || size > size_of(stream, row))
        return FAIL(&stream->context->host, RINGFX_INVALID,
                    "\"%s\": size is %zu; this slice can keep 1 to %zu bytes, or be cancelled",
                    stream->label, size, size_of(stream, row));
    give_back(stream, row, size + stream->guard);
    slice->size = size;
    return RINGFX_OK;
}

ringfx_result ringfx_stream_cancel(ringfx_stream *stream, const ringfx_slice *slice) {
    if (is_empty(stream, slice))
        return check_stream(stream);
    TRY(check_open(stream, slice));
    give_back(stream, slice->id.row, 0);
    stream->tickets[slice->id.row].serial = 0;
    stream->tickets[slice->id.row].point = 0;
    count_closed(stream, 1);
    ringfx_stream_retire(stream);
    return RINGFX_OK;
}

ringfx_result ringfx_stream_flush(ringfx_stream *stream, const ringfx_slice *slice) {
    if (is_empty(stream, slice))
        return check_stream(stream);
    TRY(check_open(stream, slice));
    const size_t row = slice->id.row;
    audit(stream, row, AUDIT_FLUSHED);
    flush_bytes(stream, stream->occupancy.slices[row].offset, size_of(stream, row));
    return RINGFX_OK;
}

static void reopen(ringfx_stream *stream, const ringfx_slice *slices, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!is_empty(stream, &slices[i]))
            stream->tickets[slices[i].id.row].point = POINT_OPEN;
}

/* Gives all of the slices the next point, or none. Marking as it checks finds one named twice. */
static ringfx_result mark_submitted(ringfx_stream *stream, const ringfx_slice *slices,
                                    size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (is_empty(stream, &slices[i]))
            continue;
        const char *fault = slice_fault(stream, &slices[i]);
        if (fault) {
            reopen(stream, slices, i);
            return FAIL(&stream->context->host, RINGFX_INVALID, "\"%s\": slices[%zu] %s",
                        stream->label, i, fault);
        }
        stream->tickets[slices[i].id.row].point = stream->fences.submitted + 1;
    }
    return RINGFX_OK;
}

static void fence_marked(ringfx_stream *stream, size_t count) {
    count_closed(stream, count);
    ringfx_fences_submit(&stream->fences);
    if (stream->fences.sparing)
        ringfx_stream_retire(stream);
}

ringfx_result ringfx_stream_submit_shared(ringfx_stream *stream, const ringfx_slice *slices,
                                          size_t count, void *const *syncs, size_t sync_count) {
    TRY(check_stream(stream));
    Host *host = &stream->context->host;
    if (!slices && count > 0)
        return FAIL(host, RINGFX_INVALID, "slices is NULL, and count is %zu", count);
    if (!syncs && sync_count > 0)
        return FAIL(host, RINGFX_INVALID, "syncs is NULL, and sync_count is %zu", sync_count);
    if (count == 0 && sync_count == 0)
        return RINGFX_OK;

    TRY(mark_submitted(stream, slices, count));
    const ringfx_result adopted = ringfx_fences_adopt(&stream->fences, syncs, sync_count);
    if (adopted != RINGFX_OK) {
        reopen(stream, slices, count);
        return adopted;
    }
    size_t marked = 0;
    for (size_t i = 0; i < count; i++)
        if (!is_empty(stream, &slices[i])) {
            audit(stream, slices[i].id.row, AUDIT_SUBMITTED);
            marked++;
        }
    if (marked || sync_count)
        fence_marked(stream, marked);
    return RINGFX_OK;
}

ringfx_result ringfx_stream_submit(ringfx_stream *stream, const ringfx_slice *slices,
                                   size_t count) {
    return ringfx_stream_submit_shared(stream, slices, count, NULL, 0);
}

ringfx_result ringfx_stream_submit_all(ringfx_stream *stream) {
    TRY(check_stream(stream));
    if (stream->open_slices == 0)
        return RINGFX_OK;
    const Circle *rows = &stream->occupancy.rows;
    for (size_t rank = stream->closed; rank < rows->count; rank++) {
        const size_t row = circle_row(rows, rank);
        if (stream->tickets[row].point == POINT_OPEN) {
            stream->tickets[row].point = stream->fences.submitted + 1;
            audit(stream, row, AUDIT_SUBMITTED);
        }
    }
    fence_marked(stream, stream->open_slices);
    return RINGFX_OK;
}
