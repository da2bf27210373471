#include "particles/world.h"

typedef enum Work {
    CULL = 1,
    DRAW = 2
} Work;

ringfx_result ringfx_renderer_create(ringfx_context *context, Renderer *renderer) {
    const BufferDesc draws = {.label = "ringfx draw arguments", .size = BUCKETS * sizeof(uvec4)};
    TRY(ringfx_buffer_create(context, &draws, &renderer->draws));
    context->gl.CreateVertexArrays(1, &renderer->vertex_array);
    context->gl.ObjectLabel(GL_VERTEX_ARRAY, renderer->vertex_array, -1, "ringfx no vertices");
    return RINGFX_OK;
}

void ringfx_renderer_destroy(ringfx_context *context, Renderer *renderer) {
    context->gl.DeleteVertexArrays(1, &renderer->vertex_array);
    ringfx_buffer_destroy(context, &renderer->draws);
    ringfx_buffer_destroy(context, &renderer->splats.buffer);
}

static ringfx_result run(ringfx_world *world, uint32_t work, float near_depth, float far_depth) {
    Gpu *gpu = &world->gpu;
    const ResolvedView *view = &world->renderer.view;
    const uint32_t features = world->live.features;
    if (!features)
        return RINGFX_OK;
    const GLuint depth =
        features & LAYER_SOFT || world->renderer.splatting ? view->depth_texture : 0;
    const GLuint atlas = features & LAYER_TEXTURE ? world->resources.atlas.texture : 0;
    const bool samples = view->target.multisampled_depth_texture;
    const GLuint depth_unit = samples ? UNIT_DEPTH_SAMPLES : UNIT_DEPTH;
    SavedBindings saved = {.targets[UNIT_ATLAS] = atlas ? GL_TEXTURE_2D_ARRAY : 0};
    if (depth)
        saved.targets[depth_unit] = samples ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;

    ringfx_pool_claim_units(&gpu->pool, &saved);
    ringfx_bindings_save(gpu->context, &saved);
    ringfx_pool_bind(gpu->gl, &gpu->pool);
    ringfx_bind_texture(gpu->gl, depth_unit, depth, gpu->nearest);
    ringfx_bind_texture(gpu->gl, UNIT_ATLAS, atlas, gpu->mipmapped);
    ringfx_gpu_set_constants(gpu, &view->constants, sizeof view->constants);
    if (work & CULL)
        ringfx_cull(world);
    if (work & DRAW)
        ringfx_draw_list(world, near_depth, far_depth);
    const ringfx_result result = ringfx_upload_submit(&gpu->uploader);
    ringfx_bindings_restore(gpu->context, &saved);
    return result;
}

/* Splats are added last and tested against the depth texture, so nothing that they might lie
 * behind can be among the particles. */
static bool can_splat(const ringfx_world *world) {
    const ResolvedView *view = &world->renderer.view;
    return world->live.features & LAYER_SPLATS && !world->renderer.sorted &&
           !view->target.multisampled &&
           (!view->target.has_depth || view->constants.depth_samples == 1);
}

static ringfx_result begin_view(ringfx_world *world, const ringfx_view *view, uint32_t work) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->gpu.context;
    Renderer *renderer = &world->renderer;
    REQUIRE(&context->host, view);
    TRY(ringfx_context_check(context));
    ResolvedView resolved;
    const ringfx_result verdict = ringfx_view_resolve(context, view, &resolved);
    if (verdict != RINGFX_OK) {
        TRY(ringfx_context_ask(context));
        return verdict;
    }

    ringfx_group_begin(context, work & DRAW ? "ringfx draw" : "ringfx prepare");
    renderer->view = resolved;
    renderer->view.constants.by_depth = (world->live.features & LAYER_SORTED) != 0;
    renderer->sorted = world->live.features & (LAYER_SORTED | LAYER_SOLID);
    renderer->splatting = work & DRAW && can_splat(world) &&
                          ringfx_splats_fit(context, &renderer->splats, &renderer->view.constants);
    renderer->solids_drawn = false;
    renderer->prepared = !(work & DRAW);
    const ringfx_result result = run(world, work, -INFINITY, INFINITY);
    ringfx_group_end(context);
    return result;
}

ringfx_result ringfx_world_draw(ringfx_world *world, const ringfx_view *view) {
    return begin_view(world, view, CULL | DRAW);
}

ringfx_result ringfx_world_prepare(ringfx_world *world, const ringfx_view *view) {
    return begin_view(world, view, CULL);
}

ringfx_result ringfx_world_draw_range(ringfx_world *world, float near_depth, float far_depth) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->gpu.context;
    if (!(near_depth <= far_depth))
        return FAIL(&context->host, RINGFX_INVALID,
                    "near_depth, %g, must not be more than far_depth, %g", near_depth, far_depth);
    TRY(ringfx_context_check(context));
    if (!world->renderer.prepared)
        return FAIL(&context->host, RINGFX_INVALID,
                    "no view is prepared: call ringfx_world_prepare after the last update, draw or "
                    "change of an effect");
    const float scale = world->renderer.view.constants.scale;
    ringfx_group_begin(context, "ringfx draw range");
    const ringfx_result result = run(world, DRAW, near_depth * scale, far_depth * scale);
    ringfx_group_end(context);
    return result;
}
