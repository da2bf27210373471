/* Per-frame uniform slots, in a stream made with a uniform_size. Frame f uses slot f mod N:
 *
 *     acquire, write, issue the GL commands that read the slot, submit
 *
 * The slots have their own bytes and fences, so a full stream never costs a frame its uniforms.
 * A call out of that order is RINGFX_INVALID, and the log names the slot and the frames.
 * The thread rule is the context's. */
#ifndef RINGFX_UNIFORMS_H
#define RINGFX_UNIFORMS_H

#include <ringfx/stream.h>

RINGFX_BEGIN

/* The arguments of glBindBufferRange, and which slot they name. */
typedef struct ringfx_uniform_slot {
    uint32_t index;
    uint32_t buffer;
    size_t offset, size;
    void *data; /* write only, and only while the slot is open */
} ringfx_uniform_slot;

/* Opens the frame's slot, first retiring the frame that held it if its fence has signalled.
 * If it has not: RINGFX_IN_FLIGHT when timeout_ns is 0, and otherwise a wait, as in reserve.
 * RINGFX_UNSUBMITTED if a frame still has the slot open. */
RINGFX_API ringfx_result ringfx_uniforms_acquire(ringfx_stream *stream, uint64_t frame,
                                                 uint64_t timeout_ns, ringfx_uniform_slot *slot);

/* Copies exactly uniform_size bytes to the frame's open slot, and flushes them if need be. */
RINGFX_API ringfx_result ringfx_uniforms_write(ringfx_stream *stream, uint64_t frame,
                                               const void *data, size_t size);

/* With explicit_flush, call it after writing through `data` and before the commands that read the
 * slot. Otherwise it only checks its arguments. */
RINGFX_API ringfx_result ringfx_uniforms_flush(ringfx_stream *stream, uint64_t frame);

/* Fences the frame's open slot. Call it after the last command that reads the slot. */
RINGFX_API ringfx_result ringfx_uniforms_submit(ringfx_stream *stream, uint64_t frame);

/* Optional: frees the slot of a frame in flight, and so tells the host that the GPU has finished
 * that frame. If its fence has not signalled, the results are those of acquire. */
RINGFX_API ringfx_result ringfx_uniforms_retire(ringfx_stream *stream, uint64_t frame,
                                                uint64_t timeout_ns);

RINGFX_END

#endif
