#include "gl/raster_state.h"

/* Only the compatibility profile has these. Its switches come last in the list. */
enum {
    CLAMP_FRAGMENT_COLOR = 0x891B,
    ALPHA_TEST = 0x0BC0,
    POLYGON_STIPPLE = 0x0B42,
    COMPATIBILITY_SWITCHES = 2
};

/* These come first in it. */
enum {
    MULTISAMPLE_SWITCHES = 4
};

static const GLenum switches[] = {
    GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SAMPLE_ALPHA_TO_ONE,
    GL_SAMPLE_COVERAGE,
    GL_SAMPLE_MASK,
    GL_CULL_FACE,
    GL_RASTERIZER_DISCARD,
    GL_DEPTH_CLAMP,
    GL_COLOR_LOGIC_OP,
    GL_POLYGON_OFFSET_FILL,
    GL_POLYGON_SMOOTH,
    GL_CLIP_DISTANCE0,
    GL_CLIP_DISTANCE1,
    GL_CLIP_DISTANCE2,
    GL_CLIP_DISTANCE3,
    GL_CLIP_DISTANCE4,
    GL_CLIP_DISTANCE5,
    GL_CLIP_DISTANCE6,
    GL_CLIP_DISTANCE7,
    ALPHA_TEST,
    POLYGON_STIPPLE,
};

static void save(const GladGLContext *gl, RasterState *saved) {
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &saved->framebuffer);
    gl->GetIntegerv(GL_VERTEX_ARRAY_BINDING, &saved->vertex_array);
    gl->GetIntegerv(GL_DRAW_INDIRECT_BUFFER_BINDING, &saved->indirect_buffer);
    gl->GetFloati_v(GL_VIEWPORT, 0, saved->viewport);
    saved->blend = gl->IsEnabledi(GL_BLEND, 0);
    gl->GetIntegeri_v(GL_BLEND_SRC_RGB, 0, &saved->blend_factors[0]);
    gl->GetIntegeri_v(GL_BLEND_DST_RGB, 0, &saved->blend_factors[1]);
    gl->GetIntegeri_v(GL_BLEND_SRC_ALPHA, 0, &saved->blend_factors[2]);
    gl->GetIntegeri_v(GL_BLEND_DST_ALPHA, 0, &saved->blend_factors[3]);
    gl->GetIntegeri_v(GL_BLEND_EQUATION_RGB, 0, &saved->blend_equations[0]);
    gl->GetIntegeri_v(GL_BLEND_EQUATION_ALPHA, 0, &saved->blend_equations[1]);
    saved->depth_test = gl->IsEnabled(GL_DEPTH_TEST);
    gl->GetBooleanv(GL_DEPTH_WRITEMASK, &saved->depth_mask);
    if (saved->has_depth)
        gl->GetIntegerv(GL_DEPTH_FUNC, &saved->depth_function);
    gl->GetIntegerv(GL_POLYGON_MODE, saved->polygon_modes);
    for (GLuint i = 0; i < saved->draw_buffers; i++)
        gl->GetBooleani_v(GL_COLOR_WRITEMASK, i, saved->color_masks[i]);
}

void ringfx_raster_save(const ringfx_context *context, RasterState *saved) {
    const GladGLContext *gl = &context->gl;
    if (context->state_queries)
        save(gl, saved);
    const size_t count = COUNT_OF(switches) - (context->compatibility ? 0 : COMPATIBILITY_SWITCHES);
    for (size_t i = saved->multisampled ? 0 : MULTISAMPLE_SWITCHES; i < count; i++)
        saved->switches |= (uint32_t)(!context->state_queries || gl->IsEnabled(switches[i])) << i;
    if (context->compatibility && context->state_queries)
        gl->GetIntegerv(CLAMP_FRAGMENT_COLOR, &saved->color_clamp);
}

void ringfx_raster_begin(const ringfx_context *context, const RasterState *saved) {
    const GladGLContext *gl = &context->gl;
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (saved->switches & 1U << i)
            gl->Disable(switches[i]);
    if (context->compatibility)
        gl->ClampColor(CLAMP_FRAGMENT_COLOR, GL_FIXED_ONLY);
    gl->PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    gl->BlendEquationi(0, GL_FUNC_ADD);
    gl->BlendFunci(0, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    /* A draw buffer that the fragment shader does not write would get undefined values. */
    for (GLuint i = 0; i < saved->draw_buffers; i++)
        gl->ColorMaski(i, i == 0, i == 0, i == 0, i == 0);
}

static void restore_blending(const GladGLContext *gl, const RasterState *saved) {
    const GLint *factors = saved->blend_factors;
    const GLint *equations = saved->blend_equations;
    set_blending(gl, saved->blend);
    gl->BlendFuncSeparatei(0, (GLenum)factors[0], (GLenum)factors[1], (GLenum)factors[2],
                           (GLenum)factors[3]);
    /* The separate call refuses the advanced equations. */
    if (equations[0] == equations[1])
        gl->BlendEquationi(0, (GLenum)equations[0]);
    else
        gl->BlendEquationSeparatei(0, (GLenum)equations[0], (GLenum)equations[1]);
    for (GLuint i = 0; i < saved->draw_buffers; i++) {
        const GLboolean *mask = saved->color_masks[i];
        gl->ColorMaski(i, mask[0], mask[1], mask[2], mask[3]);
    }
}

void ringfx_raster_end(const ringfx_context *context, const RasterState *saved) {
    if (!context->state_queries)
        return;
    const GladGLContext *gl = &context->gl;
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (saved->switches & 1U << i)
            gl->Enable(switches[i]);
    }
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)saved->framebuffer);
    gl->BindVertexArray((GLuint)saved->vertex_array);
    gl->BindBuffer(GL_DRAW_INDIRECT_BUFFER, (GLuint)saved->indirect_buffer);
    gl->ViewportIndexedfv(0, saved->viewport);
    restore_blending(gl, saved);
    (saved->depth_test ? gl->Enable : gl->Disable)(GL_DEPTH_TEST);
    gl->DepthMask(saved->depth_mask);
    if (saved->has_depth)
        gl->DepthFunc((GLenum)saved->depth_function);
    gl->PolygonMode(GL_FRONT_AND_BACK, (GLenum)saved->polygon_modes[0]);
    if (context->compatibility) {
        gl->PolygonMode(GL_BACK, (GLenum)saved->polygon_modes[1]);
        gl->ClampColor(CLAMP_FRAGMENT_COLOR, (GLenum)saved->color_clamp);
    }
}
