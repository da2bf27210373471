/* Draws a view's list: one call for solid quads, one for each mesh, and one for all that blends. */
#include "gl/raster_state.h"
#include "particles/world.h"

#include <stddef.h>

enum {
    DRAWS_DEPTH_RANGE,
    DRAWS_VERTEX_COUNTS
};
enum {
    VERTEX_BUCKET,
    VERTEX_DEPTH_RANGE
};

static bool has_solids(const ringfx_world *world, uint32_t bucket) {
    return world->live.solid_buckets >> bucket & 1;
}

static void write_arguments(const ringfx_world *world, float near_depth, float far_depth) {
    const Gpu *gpu = &world->gpu;
    const GladGLContext *gl = gpu->gl;
    const Renderer *renderer = &world->renderer;
    const ProgramId id = renderer->sorted ? PROGRAM_DRAWS_SORTING : PROGRAM_DRAWS;
    GLuint vertex_counts[BUCKETS] = {0};
    for (uint32_t bucket = BUCKET_SOLID_QUADS + 1; bucket < BUCKET_BLENDED; bucket++)
        if (has_solids(world, bucket))
            vertex_counts[bucket] =
                3 * resource_at(&world->resources, RESOURCE_MESH, bucket - 1)->mesh.triangles;
    gl->ProgramUniform1uiv(gpu->programs.names[id], DRAWS_VERTEX_COUNTS, BUCKETS, vertex_counts);
    if (renderer->sorted) {
        gl->ProgramUniform2f(gpu->programs.names[id], DRAWS_DEPTH_RANGE, near_depth, far_depth);
        ringfx_bind_storage(gl, BINDING_PASS, &gpu->sort.keys[0]);
    }
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    ringfx_gpu_dispatch(gpu, id, BUCKETS);
    ringfx_gpu_await_pool(gpu, GL_BUFFER_UPDATE_BARRIER_BIT);
    gl->CopyNamedBufferSubData(gpu->pool.state.name, renderer->draws.name,
                               offsetof(PoolState, draws), 0, (GLsizeiptr)renderer->draws.size);
}

static void draw_bucket(const Gpu *gpu, ProgramId id, uint32_t bucket) {
    const bool strips = id != PROGRAM_MESHES && gpu->desc.tuning.quads == RINGFX_QUADS_INSTANCED;
    const uintptr_t offset = bucket * sizeof(uvec4);
    gpu->gl->UseProgram(gpu->programs.names[id]);
    gpu->gl->ProgramUniform1ui(gpu->programs.names[id], VERTEX_BUCKET, bucket);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer
    gpu->gl->DrawArraysIndirect(strips ? GL_TRIANGLE_STRIP : GL_TRIANGLES, (const void *)offset);
}

static void draw_solids(const ringfx_world *world) {
    const GladGLContext *gl = world->gpu.gl;
    set_blending(gl, false);
    gl->DepthMask(GL_TRUE);
    for (uint32_t bucket = 0; bucket < BUCKET_BLENDED; bucket++)
        if (has_solids(world, bucket))
            draw_bucket(&world->gpu,
                        bucket == BUCKET_SOLID_QUADS ? PROGRAM_SOLID_QUADS : PROGRAM_MESHES,
                        bucket);
}

static void draw_blended(const ringfx_world *world, float near_depth, float far_depth) {
    const Gpu *gpu = &world->gpu;
    const ResolvedView *view = &world->renderer.view;
    /* A list in order of depth is already cut to the range. */
    const bool cut = view->constants.by_depth;
    gpu->gl->ProgramUniform2f(gpu->programs.names[PROGRAM_BLENDED_QUADS], VERTEX_DEPTH_RANGE,
                              cut ? -INFINITY : near_depth, cut ? INFINITY : far_depth);
    set_blending(gpu->gl, true);
    gpu->gl->DepthMask(GL_FALSE);
    /* The depth texture may be the target's own attachment, written until just now. */
    if (view->depth_texture && world->live.features & LAYER_SOFT)
        gpu->gl->TextureBarrier();
    draw_bucket(gpu, PROGRAM_BLENDED_QUADS, BUCKET_BLENDED);
}

static void set_target(const GladGLContext *gl, const Renderer *renderer) {
    const ResolvedView *view = &renderer->view;
    if (view->target.enabled)
        gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, view->target.framebuffer);
    gl->ViewportIndexedfv(0, view->constants.viewport);
    gl->BindVertexArray(renderer->vertex_array);
    gl->BindBuffer(GL_DRAW_INDIRECT_BUFFER, renderer->draws.name);
    (view->target.has_depth ? gl->Enable : gl->Disable)(GL_DEPTH_TEST);
    gl->DepthFunc(view->constants.nearer > 0 ? GL_GEQUAL : GL_LEQUAL);
}

void ringfx_draw_list(ringfx_world *world, float near_depth, float far_depth) {
    Gpu *gpu = &world->gpu;
    Renderer *renderer = &world->renderer;
    ringfx_gpu_begin_pass(gpu, PASS_DRAW);
    ringfx_bind_storage(gpu->gl, BINDING_LIST, draw_list(gpu));
    write_arguments(world, near_depth, far_depth);

    RasterState saved;
    ringfx_raster_begin(gpu->context, &saved);
    set_target(gpu->gl, renderer);
    if (world->live.solid_buckets && !renderer->solids_drawn)
        draw_solids(world);
    renderer->solids_drawn = true;
    draw_blended(world, near_depth, far_depth);
    if (renderer->splatting)
        ringfx_splats_composite(gpu, &renderer->splats);
    ringfx_raster_end(gpu->context, &saved);
    ringfx_gpu_end_pass(gpu);
}
