/* What GL says of the framebuffer that a view draws into. */
#ifndef RINGFX_PARTICLES_DRAW_TARGET_H
#define RINGFX_PARTICLES_DRAW_TARGET_H

#include "gl/raster_state.h"
#include "particles/describe/features.h"
#include "particles/gpu/records.h"

/* What ringfx_target leaves out. Each is zero if GL was not asked. */
typedef struct TargetDetails {
    uint32_t float_bits; /* of a channel, if it has floating point */
    bool depth_is_attached;
    /* If it has several, which blending with two sources does not allow. */
    GLenum draw_buffers[DRAW_BUFFERS];
    uint32_t draw_buffer_count;
} TargetDetails;

/* Describes the bound draw framebuffer. */
ringfx_result ringfx_target_ask(ringfx_context *context, GLuint depth_texture,
                                ringfx_target *target);

/* Asks only about what these features can use, and nothing with no_state_queries. It fills in the
 * view's samples, whose count stays 0 if it is not known. */
TargetDetails ringfx_target_ask_more(const ringfx_context *context, const ringfx_target *target,
                                     GLuint depth_texture, Features features, View *view);

static inline GLint get_integer(const GladGLContext *gl, GLenum name) {
    GLint value = 0;
    gl->GetIntegerv(name, &value);
    return value;
}

#endif
