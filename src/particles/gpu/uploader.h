/* A world's way through the stream. The slices of one step or draw share one fence. */
#ifndef RINGFX_PARTICLES_GPU_UPLOADER_H
#define RINGFX_PARTICLES_GPU_UPLOADER_H

#include "gl/commands.h"

#include <ringfx/stream.h>

enum {
    MAX_OPEN_SLICES = 5
};

typedef struct Uploader {
    ringfx_context *context;
    ringfx_stream *stream;
    bool owns_stream;
    ringfx_slice open[MAX_OPEN_SLICES];
    uint32_t open_count;
    Buffer spare_constants;
} Uploader;

/* With no stream of the host's, it makes its own. After a failure, destroy it all the same. */
ringfx_result ringfx_uploader_create(ringfx_context *context, ringfx_stream *stream,
                                     Uploader *uploader);
void ringfx_uploader_destroy(Uploader *uploader);

/* Grows its own stream for steps that send this many bytes of records and emitter rows. */
ringfx_result ringfx_uploader_reserve(Uploader *uploader, uint64_t step_bytes);

/* NULL if the stream has no room now. Pass the slice to ringfx_upload_finish once written. */
const ringfx_slice *ringfx_upload_try(Uploader *uploader, size_t size);
BufferRange ringfx_upload_finish(Uploader *uploader, const ringfx_slice *slice);

/* For what must not be refused: when the stream is full, the bytes go to the spare buffer through
 * glNamedBufferSubData, which GL itself keeps in order. */
BufferRange ringfx_upload(Uploader *uploader, const void *data, size_t size, const Buffer *spare);

/* Uploads and binds a Step or a View. */
void ringfx_upload_constants(Uploader *uploader, const void *constants, size_t size);

/* After the commands that read the slices. */
ringfx_result ringfx_upload_submit(Uploader *uploader);

/* A buffer for ringfx_upload's `spare`; it is replaced only if it is too small. */
ringfx_result ringfx_spare_reserve(ringfx_context *context, Buffer *spare, size_t size);

#endif
