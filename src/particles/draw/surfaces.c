#include "particles/draw/surfaces.h"

#include "gl/raster_state.h"

#include <stddef.h>

static const Shader arguments = {.file = "draw/draws.comp", .group = GROUP_SMALL};
static const Shader arguments_sorting = {
    .file = "draw/draws.comp", .switches = SORTING, .group = GROUP_SMALL};
static const Shader blended = {"draw/quad.vert", "draw/surface.frag", .varies = true,
                               .stage = STAGE_SURFACE, .shades = true};
/* The highest level takes twice the varyings of this, which is level 2 with styles. */
static const Shader styled_sprites = {.file = "draw/quad.vert",
                                      .fragment = "draw/surface.frag",
                                      .varies = true,
                                      .stage = STAGE_SURFACE,
                                      .always = ANY_STYLE & ~WITH(TRIANGLES),
                                      .shades = true};
static const Shader solid_quads = {"draw/quad.vert", "draw/surface.frag",    SOLID,
                                   .varies = true,   .stage = STAGE_SURFACE, .shades = true};
static const Shader meshes = {"draw/meshes/mesh.vert", "draw/surface.frag", SOLID | MESHES,
                              .always = ANY_COLOR | WITH(TEXTURE) | WITH(LIT) | WITH(TRUE_MOTION),
                              .shades = true};
static const Shader styled_meshes = {.file = "draw/meshes/mesh.vert",
                                     .fragment = "draw/surface.frag",
                                     .switches = SOLID | MESHES,
                                     .varies = true,
                                     .stage = STAGE_SURFACE,
                                     .shades = true};

ringfx_result ringfx_surfaces_create(ringfx_context *context, SurfacePass *pass) {
    const BufferDesc draws = {.label = "ringfx draw arguments", .size = DRAWS * sizeof(uvec4)};
    TRY(ringfx_buffer_create(context, &draws, &pass->draws));
    context->gl.CreateVertexArrays(1, &pass->vertex_array);
    context->gl.ObjectLabel(GL_VERTEX_ARRAY, pass->vertex_array, -1, "ringfx no vertices");
    return RINGFX_OK;
}

void ringfx_surfaces_destroy(ringfx_context *context, SurfacePass *pass) {
    context->gl.DeleteVertexArrays(1, &pass->vertex_array);
    ringfx_buffer_destroy(context, &pass->draws);
}

/* If a mix of effects has only those, so has one of the effects. */
static bool has_only_styled_sprites(Features features) {
    return features & ANY_STYLE &&
           !(features & (ANY_PIECE | WITH(SOFT) | WITH(LIT) | WITH(SMOKE) | WITH(DISTORT)));
}

ringfx_result ringfx_surfaces_require(const Loading *loading, Features features,
                                      SurfacePass *pass) {
    TRY(ringfx_require(loading, &blended, features, &pass->blended));
    if (features & WITH(SORTED))
        TRY(ringfx_require(loading, &blended, features | WITH(TILES), &pass->blended));
    if (has_only_styled_sprites(features))
        TRY(ringfx_require(loading, &styled_sprites, WITH(TILES), &pass->styled_sprites));
    if (features & WITH(SOLID_QUADS))
        TRY(ringfx_require(loading, &solid_quads, features, &pass->solid_quads));
    if (features & WITH(MESH))
        TRY(features & ANY_STYLE
                ? ringfx_require(loading, &styled_meshes, features, &pass->styled_meshes)
                : ringfx_require(loading, &meshes, 0, &pass->meshes));
    return features & ANY_ORDER
               ? ringfx_require(loading, &arguments_sorting, 0, &pass->arguments_sorting)
               : ringfx_require(loading, &arguments, 0, &pass->arguments);
}

void ringfx_surfaces_count(const SurfacePass *pass, const SurfaceInput *input,
                           const Resources *resources, const List *list) {
    const GladGLContext *gl = input->device->gl;
    const Pool *pool = resources->pool;
    const ResolvedView *view = input->view;
    const Variants *program = view->sorted ? &pass->arguments_sorting : &pass->arguments;
    GLuint vertex_counts[BUCKETS] = {0};
    for (uint32_t bucket = BUCKET_SOLID_QUADS + 1; bucket < BUCKET_BLENDED; bucket++)
        if (input->live->solid_buckets >> bucket & 1)
            vertex_counts[bucket] =
                3 * resource_at(resources, RESOURCE_MESH, bucket - 1)->mesh.triangles;
    gl->ProgramUniform1uiv(only_variant(program), LOCATION_VERTEX_COUNTS, BUCKETS, vertex_counts);
    if (view->sorted) {
        gl->ProgramUniform2f(only_variant(program), LOCATION_DEPTH_RANGE, input->range.near_depth,
                             input->range.far_depth);
        gl->ProgramUniform1ui(only_variant(program), LOCATION_PART, input->part);
        ringfx_bind_storage(gl, BINDING_LIST, &list->sort.keys[0]);
    }
    ringfx_run(gl, program, 0, DRAWS);
    /* Draws read the marks through a texture. */
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                      GL_BUFFER_UPDATE_BARRIER_BIT);
    gl->CopyNamedBufferSubData(pool->state.buffer.name, pass->draws.name,
                               offsetof(PoolState, draws), 0, (GLsizeiptr)pass->draws.size);
    ringfx_bind_storage(gl, BINDING_LIST, list_items(list));
}

void ringfx_surfaces_set_target(const SurfacePass *pass, const GladGLContext *gl,
                                const ResolvedView *view) {
    if (view->target.enabled)
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, view->target.framebuffer);
    gl->ViewportIndexedfv(0, view->constants.viewport);
    if (view->constants.shows == OUTPUT_DEPTH)
        gl->ColorMaski(0, GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    if (view->constants.shows == OUTPUT_TRANSMITTANCE)
        gl->BlendFunci(0, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    gl->BindVertexArray(pass->vertex_array);
    gl->BindBuffer(GL_DRAW_INDIRECT_BUFFER, pass->draws.name);
}

static GLenum mode_of(const Device *device, bool quads) {
    return quads && device->tuning.quads == RINGFX_QUADS_INSTANCED ? GL_TRIANGLE_STRIP
                                                                   : GL_TRIANGLES;
}

static void draw(const Device *device, GLuint program, bool quads, uint32_t row, uint32_t stratum) {
    device->gl->UseProgram(program);
    device->gl->ProgramUniform1ui(program, LOCATION_DRAW, row);
    device->gl->ProgramUniform1ui(program, LOCATION_STRATUM, stratum);
    draw_row(device->gl, mode_of(device, quads), row);
}

void ringfx_surfaces_draw_solids(const SurfacePass *pass, const SurfaceInput *input,
                                 uint32_t first_row, uint32_t stratum) {
    const Device *device = input->device;
    set_blending(device->gl, input->view->constants.shows_overdraw);
    device->gl->DepthMask(GL_TRUE);
    for (uint32_t bucket = 0; bucket < BUCKET_BLENDED; bucket++) {
        const bool quads = bucket == BUCKET_SOLID_QUADS;
        const Variants *of_meshes =
            input->live->features & ANY_STYLE ? &pass->styled_meshes : &pass->meshes;
        if (input->live->solid_buckets >> bucket & 1)
            draw(device,
                 ringfx_variant(quads ? &pass->solid_quads : of_meshes, input->live->features),
                 quads, first_row + bucket, stratum);
    }
}

/* The second source says how much of each channel a particle hides. */
static void use_two_sources(const GladGLContext *gl, const ResolvedView *view, bool on) {
    const TargetDetails *details = &view->details;
    if (details->draw_buffer_count)
        gl->NamedFramebufferDrawBuffers(view->target.framebuffer,
                                        on ? 1 : (GLsizei)details->draw_buffer_count,
                                        details->draw_buffers);
    gl->BlendFuncSeparatei(0, GL_ONE, on ? GL_ONE_MINUS_SRC1_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                           GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_blending(const SurfacePass *pass, const SurfaceInput *input, GLuint program,
                          uint32_t row, uint32_t stratum) {
    const GladGLContext *gl = input->device->gl;
    const Features features = drawn_features(input->view, input->live);
    if (!program)
        program = has_only_styled_sprites(features)
                      ? ringfx_variant(&pass->styled_sprites, WITH(TILES))
                      : ringfx_variant(&pass->blended, features);
    /* A list in order of depth is already cut to the range. */
    const bool cut = input->view->constants.by_depth;
    const bool multiplies = is_inner(input) && row < DRAW_SLICES &&
                            input->live->features & WITH(MULTIPLY) &&
                            input->view->constants.shows == OUTPUT_COLOR;
    gl->ProgramUniform2f(program, LOCATION_DEPTH_RANGE, cut ? -INFINITY : input->range.near_depth,
                         cut ? INFINITY : input->range.far_depth);
    set_blending(gl, true);
    gl->DepthMask(GL_FALSE);
    if (multiplies)
        use_two_sources(gl, input->view, true);
    draw(input->device, program, true, row, stratum);
    if (multiplies)
        use_two_sources(gl, input->view, false);
}

void ringfx_surfaces_draw_blended(const SurfacePass *pass, const SurfaceInput *input, uint32_t row,
                                  uint32_t stratum) {
    draw_blending(pass, input, 0, row, stratum);
}

void ringfx_surfaces_draw_apart(const SurfacePass *pass, const SurfaceInput *input, uint32_t apart,
                                GLuint program) {
    test_depth(input->device->gl, input->view);
    draw_blending(pass, input, program, DRAW_APART + apart, STRATUM_ALL);
}

static void draw_blank(const Device *device, const Program *program, bool quads) {
    if (!is_built(program))
        return;
    device->gl->UseProgram(program->name);
    device->gl->DrawArrays(mode_of(device, quads), 0, 3);
}

void ringfx_surfaces_warm_up(const SurfacePass *pass, const Device *device) {
    for (uint32_t level = 0; level < LEVELS; level++) {
        set_blending(device->gl, false);
        device->gl->DepthMask(GL_TRUE);
        draw_blank(device, pass->solid_quads.levels[level], true);
        draw_blank(device, pass->meshes.levels[level], false);
        draw_blank(device, pass->styled_meshes.levels[level], false);
        set_blending(device->gl, true);
        device->gl->DepthMask(GL_FALSE);
        draw_blank(device, pass->blended.levels[level], true);
        draw_blank(device, pass->styled_sprites.levels[level], true);
    }
}

void ringfx_surfaces_warm_up_hook(const Device *device, const Program *program) {
    draw_blank(device, program, true);
}
