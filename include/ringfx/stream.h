/* A stream is upload memory: one persistently mapped buffer, handed out in slices.
 *
 *     reserve, write, (flush), issue the GL commands that read the slice, submit
 *
 * A slice's bytes come back once its fence has signalled and every older slice has come back.
 * Nothing else frees them. Only creation allocates, and no call changes GL state.
 *
 * Threads: the calls follow the context's rule. The bytes of an open slice may be written by any
 * threads while the stream is in use; the host makes sure that they have finished (a join, a mutex)
 * before it flushes, shrinks, cancels or issues commands that read the slice. */
#ifndef RINGFX_STREAM_H
#define RINGFX_STREAM_H

#include <ringfx/context.h>
#include <ringfx/ring.h>

RINGFX_BEGIN

typedef struct ringfx_stream ringfx_stream;

typedef struct ringfx_stream_desc {
    size_t capacity;     /* bytes for slices; may be 0 in a stream that has uniform slots */
    const char *label;   /* for GL debuggers and the log */
    uint32_t max_slices; /* open or in flight; 0: capacity / 64, within 4,096 to 131,072 */

    /* The slots of <ringfx/uniforms.h>. They lie in the same buffer, after the capacity. */
    size_t uniform_size;    /* bytes a frame; 0: no slots */
    uint32_t uniform_slots; /* 2 to 1,024; 0: 3 */

    bool client_storage; /* asks the driver to keep the buffer in CPU memory */
    bool explicit_flush; /* the mapping is not coherent, so slices need ringfx_stream_flush */
    /* Logs and counts writes past a slice's end, writes after its submission and missing flushes.
     * Slow: it reads the mapping, and adds 16 bytes to each slice. */
    bool debug;
} ringfx_stream_desc;

typedef struct ringfx_reserve_desc {
    size_t size;
    size_t alignment;    /* of the offset: any number, such as a stride; 0: fit for any binding */
    uint64_t timeout_ns; /* how long to wait for room; 0: never wait */
} ringfx_reserve_desc;

/* Open from reserve to submit or cancel. It may be copied. */
typedef struct ringfx_slice {
    void *data;      /* write only: reading may be very slow */
    uint32_t buffer; /* the GL name; the same for all of a stream's slices */
    size_t offset, size;
    struct {
        const ringfx_stream *stream;
        uint64_t serial;
        size_t row;
    } id; /* private */
} ringfx_slice;

typedef struct ringfx_stream_stats {
    /* In flight counts open slices too, and is as of the last look at the fences. */
    ringfx_ring_stats ring;
    uint32_t open_slices;
    uint64_t refusals;       /* reservations that got no room */
    uint64_t waits, wait_ns; /* reservations that had to wait, and for how long in all */
    uint64_t fence_failures; /* times that the driver made no fence */
    uint64_t debug_faults;   /* found by the debug mode */

    /* These need ringfx_stream_end_frame. */
    uint64_t peak_frames;          /* the most frames in flight, the one being written included */
    uint64_t peak_frame_bytes;     /* the most that a frame asked for, with padding and refusals */
    uint64_t recommended_capacity; /* their product, plus the largest request as wrap waste */
} ringfx_stream_stats;

RINGFX_API ringfx_result ringfx_stream_create(ringfx_context *context,
                                              const ringfx_stream_desc *desc,
                                              ringfx_stream **stream);

/* Ends every slice. Work in flight is safe, and is not waited for. A stream outlives the worlds
 * that use it: destroyed early, it goes with the last of them. */
RINGFX_API void ringfx_stream_destroy(ringfx_stream *stream);

/* Reserves contiguous bytes, retiring finished slices as needed. On failure *slice is untouched.
 *   RINGFX_FULL           no room now, and no timeout was given; not logged
 *   RINGFX_TIMEOUT        no room within the timeout
 *   RINGFX_UNSUBMITTED    no room until an open slice is submitted or cancelled; never waits
 *   RINGFX_TOO_LARGE      more than the capacity
 *   RINGFX_OUT_OF_MEMORY  it would wait, but the driver makes no fence to wait for
 *   RINGFX_DEVICE_LOST    from then on, write to no slice */
RINGFX_API ringfx_result ringfx_stream_reserve(ringfx_stream *stream,
                                               const ringfx_reserve_desc *desc,
                                               ringfx_slice *slice);

/* Reserves bytes fit for any binding, copies them there, and flushes them if need be. The results
 * are those of reserve. A size of 0 gives an empty slice, which may be submitted or not. */
RINGFX_API ringfx_result ringfx_stream_upload(ringfx_stream *stream, const void *data, size_t size,
                                              uint64_t timeout_ns, ringfx_slice *slice);

/* The GL name of the buffer, as every slice has it; 0 for NULL. */
RINGFX_API uint32_t ringfx_stream_buffer(const ringfx_stream *stream);

/* Keeps the first `size` bytes of an open slice, at least one. The rest is free at once if this is
 * the newest slice, and otherwise when the slice retires. */
RINGFX_API ringfx_result ringfx_stream_shrink(ringfx_stream *stream, ringfx_slice *slice,
                                              size_t size);

/* Gives back an open slice that no GL command has been told to read. */
RINGFX_API ringfx_result ringfx_stream_cancel(ringfx_stream *stream, const ringfx_slice *slice);

/* With explicit_flush, call it after writing an open slice and before the commands that read it.
 * Otherwise it only checks its arguments. */
RINGFX_API ringfx_result ringfx_stream_flush(ringfx_stream *stream, const ringfx_slice *slice);

/* Puts one fence after the GL commands issued so far, for open slices in any order. Call it after
 * the last command that reads them. RINGFX_INVALID, and none is submitted, if one is foreign,
 * stale or submitted already. If the driver makes no fence, they are still submitted, and wait for
 * a later one. */
RINGFX_API ringfx_result ringfx_stream_submit(ringfx_stream *stream, const ringfx_slice *slices,
                                              size_t count);

/* The same for every slice that is open, if any is. */
RINGFX_API ringfx_result ringfx_stream_submit_all(ringfx_stream *stream);

/* Submits slices that shared contexts read too. Each sync is a GLsync that such a context made
 * after its last read, and then flushed. These slices, and those submitted later, wait for all of
 * them. On success the stream owns the syncs. RINGFX_FULL if it holds too many fences now. */
RINGFX_API ringfx_result ringfx_stream_submit_shared(ringfx_stream *stream,
                                                     const ringfx_slice *slices, size_t count,
                                                     void *const *syncs, size_t sync_count);

/* Optional. Retires what has finished, without waiting, and closes a frame of the statistics. */
RINGFX_API ringfx_result ringfx_stream_end_frame(ringfx_stream *stream);

RINGFX_API ringfx_result ringfx_stream_get_stats(const ringfx_stream *stream,
                                                 ringfx_stream_stats *stats);

RINGFX_END

#endif
