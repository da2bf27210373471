/* The fixed-function state of a draw: the host's saved, ours set, the host's put back. */
#ifndef RINGFX_GL_RASTER_STATE_H
#define RINGFX_GL_RASTER_STATE_H

#include "gl/context.h"

enum {
    DRAW_BUFFERS = 8
};

typedef struct RasterState {
    /* Set by the caller: what the target has. What it lacks is neither asked about nor changed. */
    bool multisampled, has_depth;
    GLuint draw_buffers; /* 1 or DRAW_BUFFERS */

    uint32_t switches; /* a bit for each capability that was on and must be off */
    GLint framebuffer, vertex_array, indirect_buffer;
    GLfloat viewport[4];
    GLboolean blend, depth_test, depth_mask;
    GLint blend_factors[4], blend_equations[2], depth_function, polygon_modes[2];
    GLint color_clamp; /* of the compatibility profile */
    GLboolean color_masks[DRAW_BUFFERS][4];
} RasterState;

/* Only asks. */
void ringfx_raster_save(const ringfx_context *context, RasterState *saved);

/* Leaves filled triangles, written to the first draw buffer alone with premultiplied blending as
 * the function. Scissor, stencil, sRGB, clip control and depth range stay the host's. */
void ringfx_raster_begin(const ringfx_context *context, const RasterState *saved);
void ringfx_raster_end(const ringfx_context *context, const RasterState *saved);

static inline void set_blending(const GladGLContext *gl, bool on) {
    (on ? gl->Enablei : gl->Disablei)(GL_BLEND, 0);
}

#endif
