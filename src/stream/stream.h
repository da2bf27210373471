/* What the rest of the library needs of a stream. */
#ifndef RINGFX_STREAM_STREAM_H
#define RINGFX_STREAM_STREAM_H

#include <ringfx/stream.h>

/* Undone by ringfx_stream_destroy. */
void ringfx_stream_retain(ringfx_stream *stream);

ringfx_context *ringfx_stream_context(const ringfx_stream *stream);

/* If this slice, just reserved, blocks a later one, that is no mistake of the host's to be logged.
 */
void ringfx_stream_excuse(ringfx_stream *stream, const ringfx_slice *slice);

/* For a stream whose statistics nobody reads, and that adopts no syncs. Every call that returns a
 * value waits for a threaded driver, so two submits then share a fence, and fences are looked at
 * only when room is short or many have gathered. */
void ringfx_stream_spare_the_driver(ringfx_stream *stream);

/* The largest slice. */
size_t ringfx_stream_capacity(const ringfx_stream *stream);

#endif
