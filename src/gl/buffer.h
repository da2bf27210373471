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

/* Sets each 32-bit word in a range of bytes. */
void ringfx_buffer_fill(const ringfx_context *context, const Buffer *buffer, size_t offset,
                        size_t size, uint32_t word);

#endif
