/* A stream's creation, end and statistics. */
#include "stream/stream.h"
#include "core/clock.h"
#include "stream/parts.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MAX_FENCES = 4096,
    DEFAULT_SLOTS = 3,
    MAX_SLOTS = 1024
};

/* Keeps every sum in the layout below PTRDIFF_MAX. */
#define LARGEST_PART ((size_t)PTRDIFF_MAX / 2 - (1U << 24))

static ringfx_result check_desc(Host *host, const ringfx_stream_desc *desc, uint32_t slots) {
    if (desc->capacity == 0 && desc->uniform_size == 0)
        return FAIL(host, RINGFX_INVALID, "capacity is 0");
    if (desc->uniform_slots != 0 && desc->uniform_size == 0)
        return FAIL(host, RINGFX_INVALID, "uniform_slots is %" PRIu32 ", but uniform_size is 0",
                    slots);
    if (slots < 2 || slots > MAX_SLOTS)
        return FAIL(host, RINGFX_INVALID, "uniform_slots is %" PRIu32 "; it must be 2 to %d", slots,
                    MAX_SLOTS);
    if (desc->capacity > LARGEST_PART)
        return FAIL(host, RINGFX_TOO_LARGE, "capacity is %zu, which no buffer can hold",
                    desc->capacity);
    if (desc->uniform_size > LARGEST_PART / slots)
        return FAIL(host, RINGFX_TOO_LARGE, "uniform_size is %zu, which no buffer can hold",
                    desc->uniform_size);
    return RINGFX_OK;
}

static ringfx_result create_slice_tables(ringfx_stream *stream, const ringfx_stream_desc *desc) {
    Host *host = &stream->context->host;
    TRY(ringfx_occupancy_init(&stream->occupancy, host, desc->capacity + stream->guard,
                              desc->max_slices));
    const size_t rows = stream->occupancy.rows.capacity;
    stream->tickets = ringfx_allocate(host, rows, sizeof *stream->tickets);
    if (!stream->tickets)
        return RINGFX_OUT_OF_MEMORY;
    if (desc->debug) {
        stream->audit = (Audit){.rows = ringfx_allocate(host, rows, sizeof(AuditRow)),
                                .context = stream->context,
                                .label = stream->label,
                                .explicit_flush = stream->explicit_flush};
        if (!stream->audit.rows)
            return RINGFX_OUT_OF_MEMORY;
    }
    return ringfx_fences_init(&stream->fences, stream->context, MAX_FENCES);
}

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

static ringfx_result create_slots(ringfx_stream *stream, size_t size, uint32_t count) {
    ringfx_context *context = stream->context;
    stream->uniforms = (Uniforms){
        .offset = round_up(stream->occupancy.capacity, context->info.binding_alignment),
        .stride = round_up(size, context->info.binding_alignment),
        .size = size,
        .count = count,
        .slots = ringfx_allocate(&context->host, count, sizeof(Slot)),
    };
    if (!stream->uniforms.slots)
        return RINGFX_OUT_OF_MEMORY;
    return ringfx_fences_init(&stream->uniforms.fences, context, count);
}

static ringfx_result create_parts(ringfx_stream *stream, const ringfx_stream_desc *desc,
                                  uint32_t slots) {
    TRY(create_slice_tables(stream, desc));
    BufferDesc buffer = {
        .label = stream->label,
        .size = stream->occupancy.capacity,
        .flags = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT,
    };
    if (desc->uniform_size) {
        TRY(create_slots(stream, desc->uniform_size, slots));
        buffer.size = stream->uniforms.offset + stream->uniforms.stride * slots;
    }
    buffer.flags |= desc->explicit_flush ? GL_MAP_FLUSH_EXPLICIT_BIT : GL_MAP_COHERENT_BIT;
    if (desc->client_storage)
        buffer.flags |= GL_CLIENT_STORAGE_BIT;
    if (desc->debug)
        buffer.flags |= GL_MAP_READ_BIT;
    TRY(ringfx_buffer_create(stream->context, &buffer, &stream->buffer));
    stream->audit.mapping = stream->buffer.mapping;
    return RINGFX_OK;
}

ringfx_result ringfx_stream_create(ringfx_context *context, const ringfx_stream_desc *desc,
                                   ringfx_stream **stream) {
    if (!context)
        return RINGFX_INVALID;
    if (!desc || !stream)
        return FAIL(&context->host, RINGFX_INVALID, "%s is NULL", desc ? "stream" : "desc");
    const uint32_t slots = desc->uniform_slots ? desc->uniform_slots : DEFAULT_SLOTS;
    TRY(check_desc(&context->host, desc, slots));

    ringfx_stream *made = ringfx_allocate(&context->host, 1, sizeof *made);
    if (!made)
        return RINGFX_OUT_OF_MEMORY;
    ringfx_context_retain(context);
    made->context = context;
    made->references = 1;
    made->capacity = desc->capacity;
    made->explicit_flush = desc->explicit_flush;
    made->guard = desc->debug ? GUARD_SIZE : 0;
    /* A destroyed stream may have had this address, and its slices must stay stale. */
    made->last_serial = ringfx_clock_ns();
    (void)snprintf(made->label, sizeof made->label, "%s",
                   desc->label ? desc->label : "ringfx stream");
    const ringfx_result result = create_parts(made, desc, slots);
    if (result == RINGFX_OK)
        *stream = made;
    else
        ringfx_stream_destroy(made);
    return result;
}

void ringfx_stream_retain(ringfx_stream *stream) {
    stream->references++;
}

static void audit_remaining_slices(ringfx_stream *stream) {
    if (!stream->audit.rows || ringfx_context_check(stream->context) != RINGFX_OK)
        return;
    for (size_t rank = 0; rank < stream->occupancy.rows.count; rank++) {
        const size_t row = circle_row(&stream->occupancy.rows, rank);
        audit(stream, row,
              stream->tickets[row].point == POINT_OPEN ? AUDIT_SHRINKING : AUDIT_RETIRING);
    }
}

void ringfx_stream_destroy(ringfx_stream *stream) {
    if (!stream || --stream->references > 0)
        return;
    ringfx_context *context = stream->context;
    audit_remaining_slices(stream);
    ringfx_buffer_destroy(context, &stream->buffer);
    ringfx_fences_free(&stream->uniforms.fences);
    ringfx_fences_free(&stream->fences);
    ringfx_occupancy_free(&stream->occupancy, &context->host);
    ringfx_free(&context->host, stream->uniforms.slots);
    ringfx_free(&context->host, stream->audit.rows);
    ringfx_free(&context->host, stream->tickets);
    ringfx_free(&context->host, stream);
    ringfx_context_destroy(context);
}

ringfx_context *ringfx_stream_context(const ringfx_stream *stream) {
    return stream->context;
}

uint32_t ringfx_stream_buffer(const ringfx_stream *stream) {
    return stream ? stream->buffer.name : 0;
}

size_t ringfx_stream_capacity(const ringfx_stream *stream) {
    return stream->capacity;
}

ringfx_result ringfx_stream_end_frame(ringfx_stream *stream) {
    TRY(check_stream(stream));
    TRY(ringfx_stream_poll(stream));
    demand_end_frame(&stream->demand);
    return RINGFX_OK;
}

ringfx_result ringfx_stream_get_stats(const ringfx_stream *stream, ringfx_stream_stats *stats) {
    if (!stream || !stats)
        return RINGFX_INVALID;
    *stats = (ringfx_stream_stats){
        .ring = ringfx_occupancy_stats(&stream->occupancy),
        .open_slices = stream->open_slices,
        .refusals = stream->refusals,
        .waits = stream->waits,
        .wait_ns = stream->wait_ns,
        .fence_failures = stream->fences.failures + stream->uniforms.fences.failures,
        .debug_faults = stream->audit.faults,
        .peak_frames = stream->demand.peak_frames,
        .peak_frame_bytes = stream->demand.peak_frame_bytes,
        .recommended_capacity = demand_capacity(&stream->demand),
    };
    return RINGFX_OK;
}

void ringfx_stream_spare_the_driver(ringfx_stream *stream) {
    stream->fences.sparing = true;
}
