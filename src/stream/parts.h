/* A stream's parts, for the files of this folder. */
#ifndef RINGFX_STREAM_PARTS_H
#define RINGFX_STREAM_PARTS_H

#include "core/occupancy.h"
#include "gl/buffer.h"
#include "stream/audit.h"
#include "stream/demand.h"
#include "stream/fences.h"

#include <ringfx/stream.h>

enum {
    STREAM_LABEL_SIZE = 128
};

/* The point of a slice that is not submitted. No fence reaches it. */
#define POINT_OPEN UINT64_MAX

/* The row of an empty upload, which holds nothing. */
#define ROW_EMPTY SIZE_MAX

/* When the slice in the same row of the occupancy may go. */
typedef struct Ticket {
    uint64_t serial; /* never repeats; 0 once cancelled or retired */
    uint64_t point;  /* of the fences; 0 once cancelled */
    uint64_t frame;
} Ticket;

typedef enum SlotState {
    SLOT_FREE = 0,
    SLOT_OPEN,
    SLOT_IN_FLIGHT
} SlotState;

typedef struct Slot {
    SlotState state;
    uint64_t frame, point;
} Slot;

typedef struct Uniforms {
    size_t offset, stride, size;
    uint32_t count;
    Slot *slots;
    FenceQueue fences;
} Uniforms;

struct ringfx_stream {
    ringfx_context *context;
    Buffer buffer;
    bool explicit_flush;
    size_t capacity;
    size_t guard; /* bytes that the occupancy holds after each slice, for the audit */

    Occupancy occupancy;
    Ticket *tickets;
    FenceQueue fences;
    size_t closed; /* how many slices are older than the oldest open one */
    uint32_t open_slices;
    uint64_t last_serial;
    uint64_t reported_blocker; /* the serial last logged for RINGFX_UNSUBMITTED */

    Demand demand;
    uint64_t refusals, waits, wait_ns;
    Audit audit;
    Uniforms uniforms;
    uint32_t references; /* the host's, and one for each world */
    char label[STREAM_LABEL_SIZE];
};

/* What every call that uses the stream starts with. */
static inline ringfx_result check_stream(const ringfx_stream *stream) {
    if (!stream)
        return RINGFX_INVALID;
    return stream->context->lost ? RINGFX_DEVICE_LOST : RINGFX_OK;
}

static inline void audit(ringfx_stream *stream, size_t row, AuditEvent event) {
    if (stream->audit.rows)
        ringfx_audit(&stream->audit, row, stream->occupancy.slices[row], event);
}

/* Makes written bytes visible to later commands. */
static inline void flush_bytes(const ringfx_stream *stream, size_t offset, size_t size) {
    if (stream->explicit_flush)
        stream->context->gl.FlushMappedNamedBufferRange(stream->buffer.name, (GLintptr)offset,
                                                        (GLsizeiptr)size);
}

/* Frees the oldest slices whose points are known to be complete. */
void ringfx_stream_retire(ringfx_stream *stream);

/* The same, after a look at the fences. */
ringfx_result ringfx_stream_poll(ringfx_stream *stream);

#endif
