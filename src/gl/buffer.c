#include "gl/buffer.h"

#define STORAGE_ONLY (GL_DYNAMIC_STORAGE_BIT | GL_CLIENT_STORAGE_BIT)

/* Failure is read from the buffer itself, because glGetError belongs to the host. */
static bool allocate_storage(const GladGLContext *gl, const BufferDesc *desc, Buffer *made) {
    gl->ObjectLabel(GL_BUFFER, made->name, -1, desc->label);
    gl->NamedBufferStorage(made->name, (GLsizeiptr)desc->size, desc->data,
                           desc->flags & ~(GLbitfield)GL_MAP_FLUSH_EXPLICIT_BIT);
    GLint64 size = 0;
    gl->GetNamedBufferParameteri64v(made->name, GL_BUFFER_SIZE, &size);
    if ((uint64_t)size != desc->size)
        return false;
    if (!(desc->flags & GL_MAP_PERSISTENT_BIT))
        return true;
    made->mapping = gl->MapNamedBufferRange(made->name, 0, (GLsizeiptr)desc->size,
                                            desc->flags & ~(GLbitfield)STORAGE_ONLY);
    return made->mapping != NULL;
}

ringfx_result ringfx_buffer_create(ringfx_context *context, const BufferDesc *desc,
                                   Buffer *buffer) {
    TRY(ringfx_context_check(context));
    const GladGLContext *gl = &context->gl;
    Buffer made = {.size = desc->size};
    if (desc->size <= PTRDIFF_MAX)
        gl->CreateBuffers(1, &made.name);
    if (!made.name || !allocate_storage(gl, desc, &made)) {
        gl->DeleteBuffers(1, &made.name);
        TRY(ringfx_context_ask(context));
        return FAIL(&context->host, RINGFX_OUT_OF_MEMORY,
                    "the driver could not allocate or map %zu bytes for \"%s\"", desc->size,
                    desc->label);
    }
    context->gpu_bytes += desc->size;
    *buffer = made;
    return RINGFX_OK;
}

void ringfx_buffer_destroy(ringfx_context *context, Buffer *buffer) {
    if (!buffer->name)
        return;
    /* Deleting unmaps, and GL keeps the storage until the commands that use it have run. */
    context->gl.DeleteBuffers(1, &buffer->name);
    context->gpu_bytes -= buffer->size;
    *buffer = (Buffer){0};
}

ringfx_result ringfx_buffer_reserve(ringfx_context *context, const BufferDesc *desc,
                                    Buffer *buffer) {
    if (desc->size <= buffer->size)
        return RINGFX_OK;
    Buffer larger;
    TRY(ringfx_buffer_create(context, desc, &larger));
    ringfx_buffer_destroy(context, buffer);
    *buffer = larger;
    return RINGFX_OK;
}

ringfx_result ringfx_buffer_resize(ringfx_context *context, const char *label, size_t size,
                                   Buffer *buffer) {
    if (size == buffer->size)
        return RINGFX_OK;
    const GladGLContext *gl = &context->gl;
    const size_t kept = MIN(size, buffer->size);
    Buffer resized;
    TRY(ringfx_buffer_create(context, &(BufferDesc){label, size, GL_DYNAMIC_STORAGE_BIT, NULL},
                             &resized));
    if (size > kept)
        ringfx_buffer_fill(context, &resized, kept, size - kept, 0);
    if (kept) {
        gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        ringfx_buffer_copy(context, buffer, 0, &resized, 0, kept);
    }
    ringfx_buffer_destroy(context, buffer);
    *buffer = resized;
    return RINGFX_OK;
}

void ringfx_buffer_fill(const ringfx_context *context, const Buffer *buffer, size_t offset,
                        size_t size, uint32_t word) {
    /* Mesa reads the word as a pixel, under the host's unpack state. Zeros need no word. */
    static const GLenum unpacking[] = {GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
                                       GL_UNPACK_SWAP_BYTES};
    const GladGLContext *gl = &context->gl;
    GLint saved[COUNT_OF(unpacking)] = {0};
    for (size_t i = 0; word && i < COUNT_OF(unpacking); i++) {
        if (context->state_queries)
            gl->GetIntegerv(unpacking[i], &saved[i]);
        gl->PixelStorei(unpacking[i], 0);
    }
    gl->ClearNamedBufferSubData(buffer->name, GL_R32UI, (GLintptr)offset, (GLsizeiptr)size,
                                GL_RED_INTEGER, GL_UNSIGNED_INT, word ? &word : NULL);
    for (size_t i = 0; i < COUNT_OF(unpacking); i++)
        if (saved[i])
            gl->PixelStorei(unpacking[i], saved[i]);
}

ringfx_result ringfx_check_host_buffer(ringfx_context *context, GLuint name, uint64_t size) {
    const bool exists = name && (!context->state_queries || context->gl.IsBuffer(name));
    GLint64 has = PTRDIFF_MAX;
    if (exists && context->state_queries)
        context->gl.GetNamedBufferParameteri64v(name, GL_BUFFER_SIZE, &has);
    if (exists && size <= (uint64_t)has)
        return RINGFX_OK;
    TRY(ringfx_context_ask(context));
    if (!exists)
        return FAIL(&context->host, RINGFX_INVALID, "gl_buffer, %u, is not a buffer", name);
    return FAIL(&context->host, RINGFX_INVALID, "gl_buffer has %lld bytes, but %llu are needed",
                (long long)has, (unsigned long long)size);
}
