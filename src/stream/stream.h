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

/* The largest slice. */
size_t ringfx_stream_capacity(const ringfx_stream *stream);

#endif
