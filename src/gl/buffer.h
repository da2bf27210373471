/* Buffers with immutable storage, labelled and counted. */
#ifndef RINGFX_GL_BUFFER_H
#define RINGFX_GL_BUFFER_H

#include "gl/context.h"

typedef struct Buffer {
    GLuint name;
    size_t size;
    void *mapping; /* of all of it, when made with GL_MAP_PERSISTENT_BIT */
} Buffer;

typedef struct BufferDesc {
    const char *label;
    size_t size;
    /* Storage flags. GL_MAP_FLUSH_EXPLICIT_BIT may be added, and goes to the mapping alone. */
    GLbitfield flags;
    const void *data;
} BufferDesc;

/* Leaves *buffer alone when it fails. */
ringfx_result ringfx_buffer_create(ringfx_context *context, const BufferDesc *desc, Buffer *buffer);

/* Accepts a zeroed buffer, and leaves one. */
void ringfx_buffer_destroy(ringfx_context *context, Buffer *buffer);

/* Replaces the buffer if it is smaller than the description's. What it held is lost. */
ringfx_result ringfx_buffer_reserve(ringfx_context *context, const BufferDesc *desc,
                                    Buffer *buffer);

/* Gives it another size. It keeps what fits, and what is new is zero. */
ringfx_result ringfx_buffer_resize(ringfx_context *context, const char *label, size_t size,
                                   Buffer *buffer);

/* That the host's gl_buffer is one, and has this many bytes. With no_state_queries, only that it is
 * not 0. */
ringfx_result ringfx_check_host_buffer(ringfx_context *context, GLuint name, uint64_t size);

/* Accepts a size of zero. A barrier is the caller's. */
static inline void ringfx_buffer_copy(const ringfx_context *context, const Buffer *from,
                                      size_t from_offset, const Buffer *to, size_t to_offset,
                                      size_t size) {
    if (size)
        context->gl.CopyNamedBufferSubData(from->name, to->name, (GLintptr)from_offset,
                                           (GLintptr)to_offset, (GLsizeiptr)size);
}

static inline size_t word_bytes(uint64_t words) {
    return (size_t)words * sizeof(uint32_t);
}

/* Sets each 32-bit word in a range of bytes. */
void ringfx_buffer_fill(const ringfx_context *context, const Buffer *buffer, size_t offset,
                        size_t size, uint32_t word);

#endif
