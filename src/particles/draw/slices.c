#include "particles/draw/slices.h"

#include "gl/raster_state.h"

enum {
    LARGEST_SIDE = 16384 /* that GL guarantees */
};

static uint32_t in_cells(uint32_t pixels) {
    return divide_up(pixels, CELL_SIDE);
}

static uint64_t bytes_of(const Slices *slices) {
    return (uint64_t)slices->width * slices->height * (slices->wide ? 20 : 12) +
           (uint64_t)in_cells(slices->width) * in_cells(slices->height);
}

static void forget_objects(Slices *slices) {
    slices->color = slices->depth = slices->cells = 0;
    slices->framebuffer = slices->depth_framebuffer = slices->cell_framebuffer = 0;
}

void ringfx_slices_free(ringfx_context *context, Slices *slices) {
    context->gl.DeleteFramebuffers(
        3, (GLuint[]){slices->framebuffer, slices->depth_framebuffer, slices->cell_framebuffer});
    context->gl.DeleteTextures(3, (GLuint[]){slices->color, slices->depth, slices->cells});
    context->gpu_bytes -= bytes_of(slices);
    forget_objects(slices);
    slices->width = slices->height = 0;
    slices->wide = false;
}

ringfx_result ringfx_slices_require(const Loading *loading, Slices *slices) {
    static const char screen[] = "draw/slices/screen.vert";
    static const Shader begin = {.file = screen, .fragment = "draw/slices/begin.frag"};
    static const Shader mask = {.file = screen, .fragment = "draw/slices/mask.frag"};
    static const Shader close = {.file = screen, .fragment = "draw/slices/cells.frag"};
    static const Shader end = {.file = screen, .fragment = "draw/slices/end.frag"};
    TRY(ringfx_require(loading, &begin, 0, &slices->begin));
    TRY(ringfx_require(loading, &mask, 0, &slices->mask));
    TRY(ringfx_require(loading, &close, 0, &slices->close));
    return ringfx_require(loading, &end, 0, &slices->end);
}

static bool create_texture(const GladGLContext *gl, uint32_t width, uint32_t height, GLenum format,
                           GLuint *texture) {
    GLint has_storage = GL_FALSE;
    gl->CreateTextures(GL_TEXTURE_2D, 1, texture);
    gl->ObjectLabel(GL_TEXTURE, *texture, -1, "ringfx slices");
    gl->TextureStorage2D(*texture, 1, format, (GLsizei)width, (GLsizei)height);
    gl->GetTextureParameteriv(*texture, GL_TEXTURE_IMMUTABLE_FORMAT, &has_storage);
    return has_storage;
}

static GLuint create_framebuffer(const GladGLContext *gl, GLuint color, GLuint depth) {
    GLuint framebuffer = 0;
    gl->CreateFramebuffers(1, &framebuffer);
    gl->ObjectLabel(GL_FRAMEBUFFER, framebuffer, -1, "ringfx slices");
    gl->NamedFramebufferTexture(framebuffer, GL_DEPTH_ATTACHMENT, depth, 0);
    gl->NamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, color, 0);
    gl->NamedFramebufferDrawBuffer(framebuffer, color ? GL_COLOR_ATTACHMENT0 : GL_NONE);
    return framebuffer;
}

static bool grow(ringfx_context *context, Slices *slices, Slices made) {
    const GladGLContext *gl = &context->gl;
    const uint64_t bytes = bytes_of(&made);
    const uint32_t width = made.width, height = made.height;
    if (slices->refused_bytes && bytes >= slices->refused_bytes)
        return false;
    forget_objects(&made);
    context->gpu_bytes += bytes;
    if (!create_texture(gl, made.width, made.height, made.wide ? GL_RGBA32F : GL_RGBA16F,
                        &made.color) ||
        !create_texture(gl, made.width, made.height, GL_DEPTH_COMPONENT32F, &made.depth) ||
        !create_texture(gl, in_cells(made.width), in_cells(made.height), GL_R8, &made.cells)) {
        ringfx_slices_free(context, &made);
        slices->refused_bytes = bytes;
        if (ringfx_context_ask(context) == RINGFX_OK)
            ringfx_report(&context->host,
                          "the driver has no memory for slices of %u x %u pixels, so smoke is "
                          "drawn without them",
                          width, height);
        return false;
    }
    /* Upsampling reads one texel past what is drawn. Its weight is 0, which a NaN would survive. */
    gl->ClearTexImage(made.color, 0, GL_RGBA, GL_FLOAT, NULL);
    gl->ClearTexImage(made.depth, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    made.framebuffer = create_framebuffer(gl, made.color, made.depth);
    made.depth_framebuffer = create_framebuffer(gl, 0, made.depth);
    made.cell_framebuffer = create_framebuffer(gl, made.cells, 0);
    ringfx_slices_free(context, slices);
    *slices = made;
    return true;
}

/* The buffer has the target's coordinates, or half of them, so that at full resolution the host's
 * scissor holds for it too. */
static void find_viewport(const View *view, bool halved, vec4 viewport) {
    copy4(view->viewport, viewport);
    for (size_t i = 0; halved && i < 2; i++) {
        viewport[i] = floorf(view->viewport[i] / 2);
        viewport[i + 2] = ceilf((view->viewport[i] + view->viewport[i + 2]) / 2) - viewport[i];
    }
}

bool ringfx_slices_fit(ringfx_context *context, Slices *slices, ResolvedView *view, bool halved) {
    View *constants = &view->constants;
    vec4 viewport;
    find_viewport(constants, halved, viewport);
    for (size_t i = 0; i < 2; i++) {
        const float size = constants->viewport[i + 2];
        const float offset =
            (constants->viewport[i] + size / 2 - 2 * viewport[i]) / viewport[i + 2] - 1;
        constants->half_fit[i] = size / (2 * viewport[i + 2]);
        constants->half_fit[i + 2] = offset * (i ? constants->window_up : 1);
    }
    const float right = ceilf(viewport[0] + viewport[2]), top = ceilf(viewport[1] + viewport[3]);
    if (fminf(right, top) < 1 || fmaxf(right, top) > LARGEST_SIDE)
        return false;
    Slices wanted = *slices;
    wanted.width = MAX(slices->width, (uint32_t)right);
    wanted.height = MAX(slices->height, (uint32_t)top);
    wanted.wide |= view->details.float_bits > 16;
    return bytes_of(&wanted) == bytes_of(slices) || grow(context, slices, wanted);
}

static void draw_screen(const GladGLContext *gl, const Variants *program, uint32_t grid,
                        uint32_t row) {
    gl->UseProgram(only_variant(program));
    gl->ProgramUniform1ui(only_variant(program), LOCATION_SCREEN_GRID, grid);
    draw_row(gl, GL_TRIANGLE_STRIP, row);
}

static void write_depth(const GladGLContext *gl, GLuint framebuffer, GLenum test) {
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    set_blending(gl, false);
    gl->DepthFunc(test);
    gl->DepthMask(GL_TRUE);
}

static uint32_t grid_of(const ResolvedView *view) {
    return view->constants.halving ? GRID_HALVED : GRID_PIXELS;
}

static void copy_scene(const GladGLContext *gl, const Slices *slices, const ResolvedView *view,
                       GLuint framebuffer) {
    write_depth(gl, framebuffer, GL_ALWAYS);
    draw_screen(gl, &slices->begin, grid_of(view), DRAW_SCREEN);
}

/* What is masked already fails this test. */
static GLenum mask_test(const ResolvedView *view) {
    return view->constants.nearer > 0 ? GL_GREATER : GL_LESS;
}

/* A cell that the host's scissor skips only stays open. */
static void mask(const GladGLContext *gl, const Slices *slices, const ResolvedView *view,
                 const vec4 viewport, uint32_t row) {
    write_depth(gl, slices->depth_framebuffer, mask_test(view));
    draw_screen(gl, &slices->mask, grid_of(view), row);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, slices->cell_framebuffer);
    gl->ViewportIndexedf(0, 0, 0, (float)in_cells(slices->width), (float)in_cells(slices->height));
    draw_screen(gl, &slices->close, GRID_CELLS, row);
    gl->ViewportIndexedfv(0, viewport);
}

static void fill(const Slices *slices, const SurfacePass *surfaces, const SurfaceInput *input,
                 const vec4 viewport, uint32_t stratum) {
    const GladGLContext *gl = input->device->gl;
    const ResolvedView *view = input->view;
    gl->ViewportIndexedfv(0, viewport);
    gl->ClearTexImage(slices->cells, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    copy_scene(gl, slices, view, slices->framebuffer);
    /* A copy of the scene's depth lacks them. */
    if (input->live->solid_buckets && view->target.has_depth && !view->details.depth_is_attached) {
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, slices->depth_framebuffer);
        gl->DepthFunc(depth_function(view));
        ringfx_surfaces_draw_solids(surfaces, input, DRAW_SOLIDS_AGAIN, stratum);
    }
    gl->BlendFuncSeparatei(0, GL_DST_ALPHA, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    for (uint32_t slice = 0; slice < SLICES; slice++) {
        if (slice > 0)
            mask(gl, slices, view, viewport, DRAW_MASKS + slice);
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, slices->framebuffer);
        gl->DepthFunc(depth_function(view));
        ringfx_surfaces_draw_blended(surfaces, input, DRAW_SLICES + slice, stratum);
    }
    gl->BlendFunci(0, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    /* Upsampling needs the scene's depths back in place of the masks. */
    if (stratum == STRATUM_BETWEEN && view->target.has_depth)
        copy_scene(gl, slices, view, slices->depth_framebuffer);
}

void ringfx_slices_draw(const Slices *slices, const SurfacePass *surfaces,
                        const SurfaceInput *input) {
    const GladGLContext *gl = input->device->gl;
    const ResolvedView *view = input->view;
    const bool halved = view->constants.halving;
    vec4 viewport;
    find_viewport(&view->constants, halved, viewport);
    gl->Enable(GL_DEPTH_TEST);
    if (view->lifts_scissor)
        gl->Disablei(GL_SCISSOR_TEST, 0);
    fill(slices, surfaces, input, viewport, halved ? STRATUM_BETWEEN : STRATUM_ALL);
    if (view->lifts_scissor)
        gl->Enablei(GL_SCISSOR_TEST, 0);

    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, view->target.framebuffer);
    gl->ViewportIndexedfv(0, view->constants.viewport);
    set_flat(gl);
    draw_screen(gl, &slices->end, GRID_PIXELS, DRAW_SCREEN);
}

static void draw_blank(const GladGLContext *gl, GLuint framebuffer, const Variants *program) {
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl->UseProgram(only_variant(program));
    gl->DrawArrays(GL_TRIANGLE_STRIP, 0, 3);
}

void ringfx_slices_warm_up(const Slices *slices, const SurfacePass *surfaces, const Device *device,
                           const ResolvedView *view) {
    const GladGLContext *gl = device->gl;
    gl->Enable(GL_DEPTH_TEST);
    gl->DepthFunc(GL_ALWAYS);
    gl->DepthMask(GL_TRUE);
    set_blending(gl, false);
    draw_blank(gl, slices->framebuffer, &slices->begin);
    gl->BlendFuncSeparatei(0, GL_DST_ALPHA, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    draw_blank(gl, slices->depth_framebuffer, &slices->begin);
    gl->DepthFunc(mask_test(view));
    draw_blank(gl, slices->depth_framebuffer, &slices->mask);
    draw_blank(gl, slices->cell_framebuffer, &slices->close);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, slices->framebuffer);
    gl->DepthFunc(depth_function(view));
    ringfx_surfaces_warm_up(surfaces, device);
    gl->BlendFunci(0, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    set_flat(gl);
    draw_blank(gl, view->target.framebuffer, &slices->end);
}
