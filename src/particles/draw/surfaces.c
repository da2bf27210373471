#include "particles/draw/surfaces.h"

#include "gl/raster_state.h"

#include <stddef.h>

static const Shader arguments = {.file = "draw/draws.comp", .group = GROUP_SMALL};
static const Shader arguments_sorting = {
    .file = "draw/draws.comp", .switches = SORTING, .group = GROUP_SMALL};
static const Shader blended = {"draw/quad.vert", "draw/surface.frag", .varies = true,
                               .stage = STAGE_SURFACE};
static const Shader solid_quads = {"draw/quad.vert", "draw/surface.frag", SOLID, .varies = true,
                                   .stage = STAGE_SURFACE};
static const Shader meshes = {"draw/mesh.vert", "draw/surface.frag", SOLID | MESHES,
                              .always = WITH(CURVES) | WITH(INHERITS_COLOR) | WITH(CUSTOM_COLOR) |
                                        WITH(TEXTURE) | WITH(LIT)};

ringfx_result ringfx_surfaces_create(ringfx_context *context, SurfacePass *pass) {
    const BufferDesc draws = {.label = "ringfx draw arguments", .size = BUCKETS * sizeof(uvec4)};
    TRY(ringfx_buffer_create(context, &draws, &pass->draws));
    context->gl.CreateVertexArrays(1, &pass->vertex_array);
    context->gl.ObjectLabel(GL_VERTEX_ARRAY, pass->vertex_array, -1, "ringfx no vertices");
    return RINGFX_OK;
}

void ringfx_surfaces_destroy(ringfx_context *context, SurfacePass *pass) {
    context->gl.DeleteVertexArrays(1, &pass->vertex_array);
    ringfx_buffer_destroy(context, &pass->draws);
}

ringfx_result ringfx_surfaces_require(const Loading *loading, Features features,
                                      SurfacePass *pass) {
    TRY(ringfx_require(loading, &blended, features, &pass->blended));
    if (features & WITH(SOLID_QUADS))
        TRY(ringfx_require(loading, &solid_quads, features, &pass->solid_quads));
    if (features & WITH(MESH))
        TRY(ringfx_require(loading, &meshes, 0, &pass->meshes));
    return features & ANY_ORDER
               ? ringfx_require(loading, &arguments_sorting, 0, &pass->arguments_sorting)
               : ringfx_require(loading, &arguments, 0, &pass->arguments);
}

void ringfx_surfaces_count(const SurfacePass *pass, const Resources *resources, const List *list,
                           const ResolvedView *view, uint64_t solid_buckets, DepthRange range) {
    const GladGLContext *gl = resources->device->gl;
    const Pool *pool = resources->pool;
    const Variants *program = view->sorted ? &pass->arguments_sorting : &pass->arguments;
    GLuint vertex_counts[BUCKETS] = {0};
    for (uint32_t bucket = BUCKET_SOLID_QUADS + 1; bucket < BUCKET_BLENDED; bucket++)
        if (solid_buckets >> bucket & 1)
            vertex_counts[bucket] =
                3 * resource_at(resources, RESOURCE_MESH, bucket - 1)->mesh.triangles;
    gl->ProgramUniform1uiv(only_variant(program), LOCATION_VERTEX_COUNTS, BUCKETS, vertex_counts);
    ringfx_bind_storage(gl, BINDING_LIST, list_items(list));
    if (view->sorted) {
        gl->ProgramUniform2f(only_variant(program), LOCATION_DEPTH_RANGE, range.near_depth,
                             range.far_depth);
        ringfx_bind_storage(gl, BINDING_PASS, &list->sort.keys[0]);
    }
    ringfx_run(gl, program, 0, BUCKETS);
    gl->MemoryBarrier(pool_read_bits(pool) | GL_BUFFER_UPDATE_BARRIER_BIT);
    gl->CopyNamedBufferSubData(pool->state.buffer.name, pass->draws.name,
                               offsetof(PoolState, draws), 0, (GLsizeiptr)pass->draws.size);
}

void ringfx_surfaces_set_target(const SurfacePass *pass, const GladGLContext *gl,
                                const ResolvedView *view) {
    if (view->target.enabled)
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, view->target.framebuffer);
    gl->ViewportIndexedfv(0, view->constants.viewport);
    gl->BindVertexArray(pass->vertex_array);
    gl->BindBuffer(GL_DRAW_INDIRECT_BUFFER, pass->draws.name);
    (view->target.has_depth ? gl->Enable : gl->Disable)(GL_DEPTH_TEST);
    if (view->target.has_depth)
        gl->DepthFunc(view->constants.nearer > 0 ? GL_GEQUAL : GL_LEQUAL);
}

static void draw_bucket(const Device *device, GLuint program, uint32_t bucket) {
    const bool quads = bucket == BUCKET_SOLID_QUADS || bucket == BUCKET_BLENDED;
    const bool strips = quads && device->tuning.quads == RINGFX_QUADS_INSTANCED;
    const uintptr_t offset = bucket * sizeof(uvec4);
    device->gl->UseProgram(program);
    device->gl->ProgramUniform1ui(program, LOCATION_BUCKET, bucket);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer
    device->gl->DrawArraysIndirect(strips ? GL_TRIANGLE_STRIP : GL_TRIANGLES, (const void *)offset);
}

void ringfx_surfaces_draw_solids(const SurfacePass *pass, const Device *device, const Needs *live) {
    set_blending(device->gl, false);
    device->gl->DepthMask(GL_TRUE);
    for (uint32_t bucket = 0; bucket < BUCKET_BLENDED; bucket++)
        if (live->solid_buckets >> bucket & 1)
            draw_bucket(device,
                        bucket == BUCKET_SOLID_QUADS
                            ? ringfx_variant(&pass->solid_quads, live->features)
                            : only_variant(&pass->meshes),
                        bucket);
}

void ringfx_surfaces_draw_blended(const SurfacePass *pass, const Device *device,
                                  const ResolvedView *view, Features live, DepthRange range) {
    const GladGLContext *gl = device->gl;
    const GLuint program = ringfx_variant(&pass->blended, live);
    /* A list in order of depth is already cut to the range. */
    const bool cut = view->constants.by_depth;
    gl->ProgramUniform2f(program, LOCATION_DEPTH_RANGE, cut ? -INFINITY : range.near_depth,
                         cut ? INFINITY : range.far_depth);
    set_blending(gl, true);
    gl->DepthMask(GL_FALSE);
    /* The depth texture may be the target's own attachment, written until just now. */
    if (view->depth_texture && live & WITH(SOFT))
        gl->TextureBarrier();
    draw_bucket(device, program, BUCKET_BLENDED);
}

static void draw_blank(const Device *device, const Program *program, bool quads) {
    if (!is_built(program))
        return;
    const bool strips = quads && device->tuning.quads == RINGFX_QUADS_INSTANCED;
    device->gl->UseProgram(program->name);
    device->gl->DrawArrays(strips ? GL_TRIANGLE_STRIP : GL_TRIANGLES, 0, 3);
}

void ringfx_surfaces_warm_up(const SurfacePass *pass, const Device *device, uint32_t level) {
    set_blending(device->gl, false);
    device->gl->DepthMask(GL_TRUE);
    draw_blank(device, pass->solid_quads.levels[level], true);
    draw_blank(device, pass->meshes.levels[0], false);
    set_blending(device->gl, true);
    device->gl->DepthMask(GL_FALSE);
    draw_blank(device, pass->blended.levels[level], true);
}
