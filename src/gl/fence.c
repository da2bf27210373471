#include "gl/fence.h"

GLsync ringfx_fence_create(ringfx_context *context) {
    GLsync fence = context->gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence)
        (void)ringfx_context_ask(context);
    return fence;
}

ringfx_result ringfx_fence_wait(ringfx_context *context, GLsync fence, uint64_t timeout_ns) {
    /* Unflushed, this fence may never signal in a host that does not swap. */
    switch (context->gl.ClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, timeout_ns)) {
    case GL_ALREADY_SIGNALED:
    case GL_CONDITION_SATISFIED:
        return RINGFX_OK;
    case GL_TIMEOUT_EXPIRED:
        return RINGFX_IN_FLIGHT;
    default:
        return ringfx_context_lose(context, "waiting for a fence failed");
    }
}
