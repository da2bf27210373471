/* The ways to get bytes to a shader. Those that cycle through memory all have the same amount. */
#ifndef RINGFX_BENCH_UPLOAD_WAYS_H
#define RINGFX_BENCH_UPLOAD_WAYS_H

#include "headless.h"

#include <ringfx/stream.h>

enum {
    MAX_UPLOADS = 256,
    FRAMES_IN_FLIGHT = 3
};

typedef enum Way {
    WAY_STREAM,
    WAY_SUB_DATA,
    WAY_ORPHAN,
    WAY_UNSYNCHRONIZED,
    WAY_MEMCPY, /* to plain memory, with the same dispatches on a buffer that never changes */
    WAY_COUNT
} Way;

typedef struct Uploader {
    Way way;
    size_t size, stride, capacity, head;
    GLuint buffer;
    unsigned char *memory;
    ringfx_stream *stream;
    ringfx_slice slices[MAX_UPLOADS];
    uint32_t slice_count;
} Uploader;

void uploader_init(Uploader *uploader, ringfx_context *context, Way way, size_t size,
                   uint32_t uploads);

void uploader_free(Uploader *uploader);

/* Uploads `size` bytes, and binds them as storage buffer 0. */
void uploader_send(Uploader *uploader, const void *data);

void uploader_end_frame(Uploader *uploader);

#endif
