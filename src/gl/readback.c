#include "gl/readback.h"

#include "gl/fence.h"

static ringfx_result create_mapping(ringfx_context *context, const char *label, size_t size,
                                    Buffer *buffer) {
    const GLbitfield flags =
        GL_MAP_READ_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT | GL_CLIENT_STORAGE_BIT;
    return ringfx_buffer_create(context, &(BufferDesc){label, size, flags, NULL}, buffer);
}

static void copy_out(const GladGLContext *gl, const Buffer *source, size_t offset,
                     const Buffer *mapped, size_t place, size_t size) {
    gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl->CopyNamedBufferSubData(source->name, mapped->name, (GLintptr)offset, (GLintptr)place,
                               (GLsizeiptr)size);
}

ringfx_result ringfx_readback_open(ringfx_context *context, Readback *readback, const char *label,
                                   size_t size) {
    if (readback->buffer.name)
        return ringfx_context_check(context);
    return create_mapping(context, label, size * READBACK_SLOTS, &readback->buffer);
}

void ringfx_readback_destroy(ringfx_context *context, Readback *readback) {
    for (int i = 0; i < READBACK_SLOTS; i++) {
        if (readback->fences[i])
            context->gl.DeleteSync(readback->fences[i]);
    }
    ringfx_buffer_destroy(context, &readback->buffer);
}

bool ringfx_readback_request(ringfx_context *context, Readback *readback, const Buffer *source,
                             size_t offset, uint32_t *slot) {
    if (readback->count == READBACK_SLOTS || context->lost)
        return false;
    const size_t size = readback->buffer.size / READBACK_SLOTS;
    *slot = (readback->oldest + readback->count) % READBACK_SLOTS;
    copy_out(&context->gl, source, offset, &readback->buffer, *slot * size, size);
    readback->fences[*slot] = ringfx_fence_create(context);
    readback->count += readback->fences[*slot] != NULL;
    return readback->fences[*slot] != NULL;
}

const void *ringfx_readback_peek(ringfx_context *context, Readback *readback) {
    GLsync *fence = &readback->fences[readback->oldest];
    if (readback->count == 0 || context->lost)
        return NULL;
    if (*fence) {
        if (ringfx_fence_wait(context, *fence, 0) != RINGFX_OK)
            return NULL;
        context->gl.DeleteSync(*fence);
        *fence = NULL;
    }
    return (const char *)readback->buffer.mapping +
           readback->oldest * (readback->buffer.size / READBACK_SLOTS);
}

void ringfx_readback_pop(Readback *readback) {
    readback->oldest = (readback->oldest + 1) % READBACK_SLOTS;
    readback->count--;
}

ringfx_result ringfx_read_blocking(ringfx_context *context, const Buffer *source, size_t offset,
                                   size_t size, Buffer *staging) {
    TRY(create_mapping(context, "ringfx blocking read", size, staging));
    copy_out(&context->gl, source, offset, staging, 0, size);
    context->gl.Finish();
    const ringfx_result result = ringfx_context_ask(context);
    if (result != RINGFX_OK)
        ringfx_buffer_destroy(context, staging);
    return result;
}
