/* Makes the list of what a view can see. */
#include "particles/world.h"

#include <stddef.h>

/* A key's low byte holds the bucket of a solid particle; depth needs all four. */
enum {
    BUCKET_PASSES = 1,
    DEPTH_PASSES = 4
};

static uint32_t live_strand_items(const ringfx_world *world) {
    return world->live.features & LAYER_STRAND ? world->gpu.pool.layout.strand_items : 0;
}

static void cull_and_sort(ringfx_world *world) {
    Gpu *gpu = &world->gpu;
    const uint32_t passes = world->renderer.view.constants.by_depth ? DEPTH_PASSES : BUCKET_PASSES;
    const uint32_t strand_items = live_strand_items(world);
    const GLuint cull = gpu->programs.names[PROGRAM_CULL_SORTING];
    ringfx_gpu_begin_pass(gpu, PASS_CULL);
    gpu->gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    ringfx_gpu_begin_keys(gpu, strand_items, passes);
    gpu->gl->ProgramUniform1ui(cull, 0, strand_items);
    ringfx_gpu_walk(gpu, cull);
    if (strand_items) {
        gpu->gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        ringfx_gpu_dispatch(gpu, PROGRAM_CULL_STRANDS_SORTING, strand_items);
    }
    ringfx_gpu_end_pass(gpu);

    ringfx_gpu_begin_pass(gpu, PASS_SORT);
    ringfx_gpu_sort_keys(gpu, passes);
    ringfx_gpu_end_pass(gpu);
}

static void cull_in_any_order(ringfx_world *world) {
    Gpu *gpu = &world->gpu;
    const Renderer *renderer = &world->renderer;
    const uint32_t strand_items = live_strand_items(world);
    ringfx_gpu_begin_pass(gpu, PASS_CULL);
    /* The storage bit keeps this view's splats from being zeroed under the last one's composite. */
    gpu->gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    ringfx_buffer_fill(gpu->context, &gpu->pool.state, offsetof(PoolState, listed),
                       sizeof(uint32_t), 0);
    ringfx_bind_storage(gpu->gl, BINDING_LIST, draw_list(gpu));
    if (renderer->splatting)
        ringfx_splats_begin(gpu, &renderer->splats);
    ringfx_gpu_walk(
        gpu, gpu->programs.names[renderer->splatting ? PROGRAM_CULL_SPLATTING : PROGRAM_CULL]);
    if (strand_items) {
        ringfx_gpu_await_pool(gpu, 0);
        ringfx_gpu_dispatch(gpu, PROGRAM_CULL_STRANDS, strand_items);
    }
    ringfx_gpu_end_pass(gpu);
}

void ringfx_cull(ringfx_world *world) {
    if (world->renderer.sorted)
        cull_and_sort(world);
    else
        cull_in_any_order(world);
}
