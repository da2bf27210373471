#include "ways.h"

#include "harness/require.h"

#include <stdlib.h>
#include <string.h>

void uploader_init(Uploader *uploader, ringfx_context *context, Way way, size_t size,
                   uint32_t uploads) {
    ringfx_context_info info;
    REQUIRE(ringfx_context_get_info(context, &info));
    const size_t stride = size > info.binding_alignment ? size : info.binding_alignment;
    const size_t capacity = stride * uploads * FRAMES_IN_FLIGHT;
    *uploader = (Uploader){.way = way, .size = size, .stride = stride, .capacity = capacity};
    if (way == WAY_STREAM) {
        REQUIRE(ringfx_stream_create(context, &(ringfx_stream_desc){.capacity = capacity},
                                     &uploader->stream));
        return;
    }
    if (way == WAY_MEMCPY)
        uploader->memory = require_memory(1, capacity);
    glCreateBuffers(1, &uploader->buffer);
    glNamedBufferData(uploader->buffer, (GLsizeiptr)capacity, uploader->memory, GL_STREAM_DRAW);
}

void uploader_free(Uploader *uploader) {
    ringfx_stream_destroy(uploader->stream);
    glDeleteBuffers(1, &uploader->buffer);
    free(uploader->memory);
}

static void send_by_stream(Uploader *uploader, const void *data) {
    const ringfx_reserve_desc desc = {.size = uploader->size, .timeout_ns = UINT64_MAX};
    ringfx_slice *slice = &uploader->slices[uploader->slice_count++];
    REQUIRE(ringfx_stream_reserve(uploader->stream, &desc, slice));
    memcpy(slice->data, data, slice->size);
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, slice->buffer, (GLintptr)slice->offset,
                      (GLsizeiptr)slice->size);
}

void uploader_send(Uploader *uploader, const void *data) {
    const GLuint buffer = uploader->buffer;
    const GLsizeiptr size = (GLsizeiptr)uploader->size;
    GLintptr offset = (GLintptr)uploader->head;
    uploader->head = (uploader->head + uploader->stride) % uploader->capacity;
    switch (uploader->way) {
    case WAY_SUB_DATA:
        glNamedBufferSubData(buffer, offset, size, data);
        break;
    case WAY_ORPHAN:
        offset = 0;
        glNamedBufferData(buffer, size, data, GL_STREAM_DRAW);
        break;
    case WAY_UNSYNCHRONIZED: {
        /* Safe only because the caller keeps to FRAMES_IN_FLIGHT. */
        void *mapping = glMapNamedBufferRange(buffer, offset, size,
                                              GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT |
                                                  GL_MAP_INVALIDATE_RANGE_BIT);
        if (!mapping)
            give_up("cannot map %zu bytes", uploader->size);
        memcpy(mapping, data, uploader->size);
        glUnmapNamedBuffer(buffer);
        break;
    }
    case WAY_MEMCPY:
        memcpy(uploader->memory + offset, data, uploader->size);
        break;
    default:
        send_by_stream(uploader, data);
        return;
    }
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, buffer, offset, size);
}

void uploader_end_frame(Uploader *uploader) {
    if (uploader->way != WAY_STREAM)
        return;
    REQUIRE(ringfx_stream_submit(uploader->stream, uploader->slices, uploader->slice_count));
    uploader->slice_count = 0;
}
