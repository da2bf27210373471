#ifndef RINGFX_GL_FENCE_H
#define RINGFX_GL_FENCE_H

#include "gl/context.h"

/* RINGFX_OK once the fence has signalled, RINGFX_IN_FLIGHT if it has not within the timeout (0
 * polls). Any other answer from the driver loses the context. The fence must be of this context,
 * or flushed in its own. */
ringfx_result ringfx_fence_wait(ringfx_context *context, GLsync fence, uint64_t timeout_ns);

#endif
