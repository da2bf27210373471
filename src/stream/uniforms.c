#include "stream/parts.h"

#include <ringfx/uniforms.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static ringfx_result check_slots(ringfx_stream *stream) {
    TRY(check_stream(stream));
    if (stream->uniforms.count == 0)
        return FAIL(&stream->context->host, RINGFX_INVALID,
                    "\"%s\" has no uniform slots, because its uniform_size is 0", stream->label);
    return RINGFX_OK;
}

static uint32_t slot_index(const ringfx_stream *stream, uint64_t frame) {
    return (uint32_t)(frame % stream->uniforms.count);
}

static Slot *slot_of(const ringfx_stream *stream, uint64_t frame) {
    return &stream->uniforms.slots[slot_index(stream, frame)];
}

static size_t slot_offset(const ringfx_stream *stream, uint64_t frame) {
    return stream->uniforms.offset + slot_index(stream, frame) * stream->uniforms.stride;
}

/* Tells the log who holds the slot. */
static ringfx_result refuse(ringfx_stream *stream, ringfx_result result, uint64_t frame,
                            const char *action) {
    const Slot *slot = slot_of(stream, frame);
    char holder[64] = "no frame holds it";
    if (slot->state != SLOT_FREE)
        (void)snprintf(holder, sizeof holder, "frame %" PRIu64 " %s", slot->frame,
                       slot->state == SLOT_OPEN ? "has it open" : "has it in flight");
    return FAIL(&stream->context->host, result,
                "\"%s\": frame %" PRIu64 " cannot %s uniform slot %" PRIu32 ": %s", stream->label,
                frame, action, slot_index(stream, frame), holder);
}

static ringfx_result expect(ringfx_stream *stream, uint64_t frame, SlotState state,
                            const char *action) {
    TRY(check_slots(stream));
    const Slot *slot = slot_of(stream, frame);
    if (slot->state != state || slot->frame != frame)
        return refuse(stream, RINGFX_INVALID, frame, action);
    return RINGFX_OK;
}

/* Frees the frame's slot, whichever frame has it in flight. */
static ringfx_result free_slot(ringfx_stream *stream, uint64_t frame, uint64_t timeout_ns,
                               const char *action) {
    Slot *slot = slot_of(stream, frame);
    const ringfx_result result =
        ringfx_fences_wait(&stream->uniforms.fences, slot->point, timeout_ns);
    if (result == RINGFX_OK)
        slot->state = SLOT_FREE;
    else if (result != RINGFX_DEVICE_LOST)
        return refuse(stream, result, frame, action);
    return result;
}

ringfx_result ringfx_uniforms_acquire(ringfx_stream *stream, uint64_t frame, uint64_t timeout_ns,
                                      ringfx_uniform_slot *slot) {
    TRY(check_slots(stream));
    if (!slot)
        return FAIL(&stream->context->host, RINGFX_INVALID, "slot is NULL");
    TRY(ringfx_context_check(stream->context));
    Slot *held = slot_of(stream, frame);
    if (held->state == SLOT_OPEN)
        return refuse(stream, RINGFX_UNSUBMITTED, frame, "acquire");
    if (held->state == SLOT_IN_FLIGHT)
        TRY(free_slot(stream, frame, timeout_ns, "acquire"));
    *held = (Slot){.state = SLOT_OPEN, .frame = frame};
    const size_t offset = slot_offset(stream, frame);
    *slot = (ringfx_uniform_slot){slot_index(stream, frame), stream->buffer.name, offset,
                                  stream->uniforms.size,
                                  (unsigned char *)stream->buffer.mapping + offset};
    return RINGFX_OK;
}

ringfx_result ringfx_uniforms_write(ringfx_stream *stream, uint64_t frame, const void *data,
                                    size_t size) {
    TRY(expect(stream, frame, SLOT_OPEN, "write"));
    Host *host = &stream->context->host;
    if (!data)
        return FAIL(host, RINGFX_INVALID, "data is NULL");
    if (size != stream->uniforms.size)
        return FAIL(host, RINGFX_INVALID,
                    "\"%s\": frame %" PRIu64 " cannot write %zu bytes to uniform slot %" PRIu32
                    ": uniform_size is %zu",
                    stream->label, frame, size, slot_index(stream, frame), stream->uniforms.size);
    const size_t offset = slot_offset(stream, frame);
    memcpy((unsigned char *)stream->buffer.mapping + offset, data, size);
    flush_bytes(stream, offset, size);
    return RINGFX_OK;
}

ringfx_result ringfx_uniforms_flush(ringfx_stream *stream, uint64_t frame) {
    TRY(expect(stream, frame, SLOT_OPEN, "flush"));
    flush_bytes(stream, slot_offset(stream, frame), stream->uniforms.size);
    return RINGFX_OK;
}

ringfx_result ringfx_uniforms_submit(ringfx_stream *stream, uint64_t frame) {
    TRY(expect(stream, frame, SLOT_OPEN, "submit"));
    ringfx_fences_submit(&stream->uniforms.fences);
    *slot_of(stream, frame) = (Slot){SLOT_IN_FLIGHT, frame, stream->uniforms.fences.submitted};
    return RINGFX_OK;
}

ringfx_result ringfx_uniforms_retire(ringfx_stream *stream, uint64_t frame, uint64_t timeout_ns) {
    TRY(expect(stream, frame, SLOT_IN_FLIGHT, "retire"));
    return free_slot(stream, frame, timeout_ns, "retire");
}
