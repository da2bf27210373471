#ifndef RINGFX_GL_FENCE_H
#define RINGFX_GL_FENCE_H

#include "gl/context.h"

/* NULL if the driver makes none. If that is because the context is lost, it is marked so. */
GLsync ringfx_fence_create(ringfx_context *context);

/* RINGFX_OK once the fence has signalled, RINGFX_IN_FLIGHT if it has not within the timeout (0
 * polls). Any other answer from the driver loses the context. The fence must be of this context,
 * or flushed in its own. */
ringfx_result ringfx_fence_wait(ringfx_context *context, GLsync fence, uint64_t timeout_ns);

#endif
