#include "particles/gpu/uploader.h"

#include "particles/gpu/records.h"
#include "stream/stream.h"

#include <string.h>

/* CONSTANT_BYTES covers a step's constants and scene, the padding, and several views. */
enum {
    FRAMES_AHEAD = 64,
    LEAST_FRAMES_AHEAD = 4,
    CONSTANT_BYTES = 12 << 10,
    SMALLEST_STREAM = 1 << 20,
    ROOMY_STREAM = 128 << 20
};

ringfx_result ringfx_uploader_create(ringfx_context *context, ringfx_stream *stream,
                                     Uploader *uploader) {
    if (stream && ringfx_stream_context(stream) != context)
        return FAIL(&context->host, RINGFX_INVALID, "stream belongs to another context");
    *uploader = (Uploader){.context = context, .stream = stream, .owns_stream = !stream};
    if (stream)
        ringfx_stream_retain(stream);
    TRY(ringfx_uploader_reserve(uploader, 0));
    return ringfx_spare_reserve(context, &uploader->spare_constants,
                                MAX(sizeof(Step), sizeof(View)));
}

void ringfx_uploader_destroy(Uploader *uploader) {
    ringfx_buffer_destroy(uploader->context, &uploader->spare_constants);
    ringfx_stream_destroy(uploader->stream);
}

ringfx_result ringfx_uploader_reserve(Uploader *uploader, uint64_t step_bytes) {
    const uint64_t frame = step_bytes + CONSTANT_BYTES;
    const uint64_t wanted =
        MAX(MIN(frame * FRAMES_AHEAD, ROOMY_STREAM), frame * LEAST_FRAMES_AHEAD);
    if (!uploader->owns_stream ||
        (uploader->stream && ringfx_stream_capacity(uploader->stream) >= wanted))
        return RINGFX_OK;
    size_t capacity = SMALLEST_STREAM;
    while (capacity < wanted && capacity <= SIZE_MAX / 2)
        capacity *= 2;
    ringfx_stream *larger;
    TRY(ringfx_stream_create(
        uploader->context,
        &(ringfx_stream_desc){.capacity = capacity, .label = "ringfx world stream"}, &larger));
    ringfx_stream_spare_the_driver(larger);
    ringfx_stream_destroy(uploader->stream);
    uploader->stream = larger;
    return RINGFX_OK;
}

const ringfx_slice *ringfx_upload_try(Uploader *uploader, size_t size) {
    /* Asking for more than the stream holds would be logged as the host's mistake. */
    ringfx_slice *slice = &uploader->open[uploader->open_count];
    if (size > ringfx_stream_capacity(uploader->stream) ||
        ringfx_stream_reserve(uploader->stream, &(ringfx_reserve_desc){.size = size}, slice) !=
            RINGFX_OK)
        return NULL;
    ringfx_stream_excuse(uploader->stream, slice);
    uploader->open_count++;
    return slice;
}

BufferRange ringfx_upload_finish(Uploader *uploader, const ringfx_slice *slice) {
    (void)ringfx_stream_flush(uploader->stream, slice);
    return (BufferRange){slice->buffer, (GLintptr)slice->offset, (GLsizeiptr)slice->size};
}

BufferRange ringfx_upload(Uploader *uploader, const void *data, size_t size, const Buffer *spare) {
    const ringfx_slice *slice = ringfx_upload_try(uploader, size);
    if (slice) {
        memcpy(slice->data, data, size);
        return ringfx_upload_finish(uploader, slice);
    }
    uploader->context->gl.NamedBufferSubData(spare->name, 0, (GLsizeiptr)size, data);
    return (BufferRange){spare->name, 0, (GLsizeiptr)size};
}

void ringfx_upload_constants(Uploader *uploader, const void *constants, size_t size) {
    ringfx_bind_range(&uploader->context->gl, GL_UNIFORM_BUFFER, UNIFORMS_PASS,
                      ringfx_upload(uploader, constants, size, &uploader->spare_constants));
}

ringfx_result ringfx_upload_submit(Uploader *uploader) {
    if (uploader->open_count > 0)
        (void)ringfx_stream_submit(uploader->stream, uploader->open, uploader->open_count);
    uploader->open_count = 0;
    return uploader->context->lost ? RINGFX_DEVICE_LOST : RINGFX_OK;
}

ringfx_result ringfx_spare_reserve(ringfx_context *context, Buffer *spare, size_t size) {
    const BufferDesc desc = {"ringfx spare upload", size, GL_DYNAMIC_STORAGE_BIT, NULL};
    return ringfx_buffer_reserve(context, &desc, spare);
}
