/* Copies of GPU data that the CPU reads later. They go to a mapping of their own, because reading
 * a simulation buffer can make a driver move it to host memory. */
#ifndef RINGFX_GL_READBACK_H
#define RINGFX_GL_READBACK_H

#include "gl/buffer.h"

enum {
    READBACK_SLOTS = 4
};

typedef struct Readback {
    Buffer buffer;
    GLsync fences[READBACK_SLOTS];
    uint32_t oldest, count;
} Readback;

/* Allocates on the first call, and only checks the context on later ones. */
ringfx_result ringfx_readback_open(ringfx_context *context, Readback *readback, const char *label,
                                   size_t size);
void ringfx_readback_destroy(ringfx_context *context, Readback *readback);

/* Starts a copy and gives its slot. False if every slot is taken or no fence could be made. */
bool ringfx_readback_request(ringfx_context *context, Readback *readback, const Buffer *source,
                             size_t offset, uint32_t *slot);

/* The oldest copy if it has arrived, or NULL. */
const void *ringfx_readback_peek(ringfx_context *context, Readback *readback);
void ringfx_readback_pop(Readback *readback);

/* Waits for the GPU. The copy is in staging->mapping, which the caller destroys. */
ringfx_result ringfx_read_blocking(ringfx_context *context, const Buffer *source, size_t offset,
                                   size_t size, Buffer *staging);

#endif
