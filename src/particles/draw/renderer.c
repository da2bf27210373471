#include "particles/draw/renderer.h"

#include "gl/raster_state.h"
#include "particles/gpu/blank.h"

typedef enum Work {
    CULL = 1,
    DRAW = 2
} Work;

ringfx_result ringfx_renderer_create(Renderer *renderer) {
    return ringfx_surfaces_create(renderer->device->context, &renderer->surfaces);
}

void ringfx_renderer_destroy(Renderer *renderer) {
    ringfx_surfaces_destroy(renderer->device->context, &renderer->surfaces);
    ringfx_buffer_destroy(renderer->device->context, &renderer->splats.buffer);
}

ringfx_result ringfx_renderer_require(const Loading *loading, Features features,
                                      Renderer *renderer) {
    TRY(ringfx_surfaces_require(loading, features, &renderer->surfaces));
    TRY(ringfx_cull_require(loading, features, &renderer->cull, renderer->list));
    const bool splats = features & WITH(SPLATS) && !(features & ANY_ORDER);
    return splats ? ringfx_splats_require(loading, &renderer->splats) : RINGFX_OK;
}

static void cull(Renderer *renderer, const Needs *live) {
    const Pool *pool = renderer->resources->pool;
    const ResolvedView *view = &renderer->view;
    if (view->sorted)
        ringfx_cull_and_sort(&renderer->cull, renderer->device, pool, renderer->list, view, live);
    else
        ringfx_cull_in_any_order(&renderer->cull, renderer->device, pool, renderer->list,
                                 view->splatting ? &renderer->splats : NULL, live->features);
}

static void draw(Renderer *renderer, const Needs *live, DepthRange range,
                 const RasterState *saved) {
    Device *device = renderer->device;
    const SurfacePass *surfaces = &renderer->surfaces;
    const ResolvedView *view = &renderer->view;
    ringfx_device_begin_pass(device, PASS_DRAW);
    ringfx_surfaces_count(surfaces, renderer->resources, renderer->list, view, live->solid_buckets,
                          range);
    ringfx_raster_begin(device->context, saved);
    ringfx_surfaces_set_target(surfaces, device->gl, view);
    if (live->solid_buckets && !renderer->solids_drawn)
        ringfx_surfaces_draw_solids(surfaces, device, live);
    renderer->solids_drawn = true;
    ringfx_surfaces_draw_blended(surfaces, device, view, live->features, range);
    if (view->splatting)
        ringfx_splats_composite(device->gl, &renderer->splats);
    ringfx_raster_end(device->context, saved);
    ringfx_device_end_pass(device);
}

static RasterState save_raster(const Renderer *renderer) {
    const ringfx_target *target = &renderer->view.target;
    RasterState saved = {.multisampled = target->multisampled,
                         .has_depth = target->has_depth,
                         .draw_buffers = target->framebuffer ? DRAW_BUFFERS : 1};
    ringfx_raster_save(renderer->device->context, &saved);
    return saved;
}

/* Some drivers compile a program again for each set of textures, so which are bound depends on the
 * programs, and not on what is playing. */
static void bind(const Renderer *renderer, Features live, SavedBindings *saved) {
    const Device *device = renderer->device;
    const Pool *pool = renderer->resources->pool;
    const ResolvedView *view = &renderer->view;
    const Features features =
        ringfx_level_features(STAGE_SURFACE, ringfx_level_for(STAGE_SURFACE, live));
    const GLuint depth = features & WITH(SOFT) || view->splatting ? view->depth_texture : 0;
    const GLuint atlas =
        features & WITH(TEXTURE) || live & WITH(MESH) ? renderer->resources->atlas.texture : 0;
    const bool samples = view->target.multisampled_depth_texture;
    const GLuint depth_unit = samples ? UNIT_DEPTH_SAMPLES : UNIT_DEPTH;
    saved->targets[UNIT_ATLAS] = atlas ? GL_TEXTURE_2D_ARRAY : 0;
    if (depth)
        saved->targets[depth_unit] = samples ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    ringfx_pool_claim_units(pool, saved);
    ringfx_bindings_save(device->context, saved);
    ringfx_pool_bind(device->gl, pool);
    ringfx_bind_texture(device->gl, depth_unit, depth, device->nearest);
    ringfx_bind_texture(device->gl, UNIT_ATLAS, atlas, device->mipmapped);
}

static ringfx_result run(Renderer *renderer, const Needs *live, uint32_t work, DepthRange range) {
    const Device *device = renderer->device;
    const ResolvedView *view = &renderer->view;
    if (!live->features)
        return RINGFX_OK;
    const RasterState raster = work & DRAW ? save_raster(renderer) : (RasterState){0};
    SavedBindings saved = {0};
    bind(renderer, live->features, &saved);
    ringfx_upload_constants(renderer->uploader, &view->constants, sizeof view->constants);
    if (work & CULL)
        cull(renderer, live);
    /* A sort ends with this barrier. */
    if (work & DRAW && !(work & CULL && view->sorted))
        device->gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    if (work & DRAW)
        draw(renderer, live, range, &raster);
    const ringfx_result result = ringfx_upload_submit(renderer->uploader);
    ringfx_bindings_restore(device->context, &saved);
    return result;
}

/* Splats are added last and tested against the depth texture, so nothing that they might lie
 * behind can be among the particles. */
static bool can_splat(const ResolvedView *view, Features live) {
    return live & WITH(SPLATS) && !view->sorted && !view->target.multisampled &&
           (!view->target.has_depth || view->constants.depth_samples == 1);
}

ringfx_result ringfx_renderer_begin(Renderer *renderer, const ResolvedView *view, const Needs *live,
                                    bool draws) {
    ResolvedView *kept = &renderer->view;
    *kept = *view;
    kept->constants.by_depth = (live->features & WITH(SORTED)) != 0;
    kept->sorted = live->features & ANY_ORDER;
    kept->splatting =
        draws && can_splat(kept, live->features) &&
        ringfx_splats_fit(renderer->device->context, &renderer->splats, &kept->constants);
    renderer->solids_drawn = false;
    renderer->prepared = !draws;
    return run(renderer, live, draws ? CULL | DRAW : CULL, (DepthRange){-INFINITY, INFINITY});
}

ringfx_result ringfx_renderer_draw_range(Renderer *renderer, const Needs *live, DepthRange range) {
    const float scale = renderer->view.constants.scale;
    return run(renderer, live, DRAW,
               (DepthRange){range.near_depth * scale, range.far_depth * scale});
}

void ringfx_renderer_warm_up(Renderer *renderer, const ResolvedView *view, Features features,
                             const Buffer *blank, const ProgramSet *programs) {
    const Device *device = renderer->device;
    ResolvedView *kept = &renderer->view;
    *kept = *view;
    renderer->prepared = false;
    kept->splatting = is_built(renderer->splats.composite.levels[0]) && can_splat(kept, features) &&
                      ringfx_splats_fit(device->context, &renderer->splats, &kept->constants);
    const RasterState raster = save_raster(renderer);
    SavedBindings saved = {.with_scene = true};
    bind(renderer, ringfx_level_features(STAGE_SURFACE, LEVELS - 1), &saved);
    ringfx_blank_bind(device->gl, blank);
    ringfx_blank_dispatch(device->gl, blank, programs, true);

    ringfx_raster_begin(device->context, &raster);
    ringfx_surfaces_set_target(&renderer->surfaces, device->gl, kept);
    device->gl->ViewportIndexedf(0, 0, 0, 0, 0);
    for (uint32_t level = 0; level < LEVELS; level++)
        ringfx_surfaces_warm_up(&renderer->surfaces, device, level);
    if (kept->splatting)
        ringfx_splats_composite(
            device->gl,
            &(Splats){.composite = renderer->splats.composite, .columns = 1, .rows = 1});
    ringfx_raster_end(device->context, &raster);
    ringfx_bindings_restore(device->context, &saved);
}

void ringfx_renderer_trim(Renderer *renderer, Features features) {
    renderer->prepared = false;
    if (!(features & WITH(SPLATS)))
        ringfx_buffer_destroy(renderer->device->context, &renderer->splats.buffer);
}
