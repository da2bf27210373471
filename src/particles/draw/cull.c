#include "particles/draw/cull.h"

#include <stddef.h>

/* A key's low byte holds the bucket of a solid particle; depth needs all four. */
enum {
    BUCKET_PASSES = 1,
    DEPTH_PASSES = 4
};

#define CULL(uses)                                                                                 \
    { .file = "draw/cull.comp", .switches = (uses), .varies = true, .stage = STAGE_LOOK }
#define CULL_STRANDS(uses)                                                                         \
    { .file = "draw/cull_strands.comp", .switches = (uses), .always = ANY_STRAND | WITH(CURVES) }
static const Shader plain = CULL(0), splatting = CULL(SPLATTING), sorting = CULL(SORTING);
static const Shader strands = CULL_STRANDS(0), strands_sorting = CULL_STRANDS(SORTING);

ringfx_result ringfx_cull_require(const Loading *loading, Features features, CullPass *pass,
                                  List *list) {
    if (features & ANY_ORDER) {
        TRY(ringfx_require(loading, &sorting, features, &pass->sorting));
        if (features & ANY_STRAND)
            TRY(ringfx_require(loading, &strands_sorting, 0, &pass->strands_sorting));
        return ringfx_sort_require(loading, &list->sort);
    }
    if (features & WITH(SPLATS))
        TRY(ringfx_require(loading, &splatting, features, &pass->splatting));
    if (features & ANY_STRAND)
        TRY(ringfx_require(loading, &strands, 0, &pass->strands));
    return ringfx_require(loading, &plain, features, &pass->plain);
}

static uint32_t strand_items_of(const Pool *pool, Features live) {
    return live & ANY_STRAND ? pool->layout.strand_items : 0;
}

void ringfx_cull_and_sort(const CullPass *pass, Device *device, const Pool *pool, const List *list,
                          const ResolvedView *view, const Needs *live) {
    const GladGLContext *gl = device->gl;
    const uint32_t strand_items = strand_items_of(pool, live->features);
    const SortJob job = {.passes = view->constants.by_depth ? DEPTH_PASSES : BUCKET_PASSES,
                         .more = strand_items,
                         .most = strand_items + live->most_alive};
    const GLuint cull = ringfx_variant(&pass->sorting, live->features);

    ringfx_device_begin_pass(device, PASS_CULL);
    ringfx_list_begin_keys(device->context, list, pool, job);
    gl->ProgramUniform1ui(cull, LOCATION_STRAND_ITEMS, strand_items);
    ringfx_pool_walk(gl, pool, cull);
    if (strand_items)
        ringfx_run(gl, &pass->strands_sorting, 0, strand_items);
    ringfx_device_end_pass(device);

    ringfx_device_begin_pass(device, PASS_SORT);
    ringfx_list_sort(device->context, list, pool, job);
    ringfx_device_end_pass(device);
}

void ringfx_cull_in_any_order(const CullPass *pass, Device *device, const Pool *pool,
                              const List *list, const Splats *splats, Features live) {
    const GladGLContext *gl = device->gl;
    const uint32_t strand_items = strand_items_of(pool, live);
    ringfx_device_begin_pass(device, PASS_CULL);
    /* This also keeps the view's splats from being zeroed under the last one's composite. */
    gl->MemoryBarrier(pool_walk_bits(pool) | GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_buffer_fill(device->context, &pool->state.buffer, offsetof(PoolState, listed),
                       sizeof(uint32_t), 0);
    ringfx_bind_storage(gl, BINDING_LIST, list_items(list));
    if (splats) {
        ringfx_splats_begin(gl, splats);
        gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    }
    ringfx_pool_walk(gl, pool, ringfx_variant(splats ? &pass->splatting : &pass->plain, live));
    if (strand_items)
        ringfx_run(gl, &pass->strands, 0, strand_items);
    ringfx_device_end_pass(device);
}
