#include "particles/draw/renderer.h"

#include "gl/raster_state.h"
#include "particles/draw/ways.h"
#include "particles/gpu/blank.h"

typedef enum Work {
    CULL = 1,
    DRAW = 2
} Work;

ringfx_result ringfx_renderer_create(Renderer *renderer) {
    TRY(ringfx_tiles_create(renderer->device->context, &renderer->tiles));
    TRY(ringfx_surfaces_create(renderer->device->context, &renderer->surfaces));
    /* The host hears of faults in its GLSL now, and not when it loads some effect. */
    const Loading loading = {renderer->device, renderer->device->shading.programs};
    if (!loading.programs)
        return RINGFX_OK;
    TRY(ringfx_surfaces_require(&loading, WITH(LIT), &renderer->surfaces));
    if (renderer->device->shading.fogs)
        TRY(ringfx_cull_require(&loading, 0, &renderer->cull, renderer->list));
    return ringfx_programs_build(renderer->device->context, loading.programs, NO_DEADLINE);
}

void ringfx_renderer_destroy(Renderer *renderer) {
    ringfx_context *context = renderer->device->context;
    ringfx_slices_free(context, &renderer->slices);
    ringfx_surfaces_destroy(context, &renderer->surfaces);
    ringfx_tiles_destroy(context, &renderer->tiles);
}

ringfx_result ringfx_renderer_require(const Loading *loading, Features features,
                                      Renderer *renderer) {
    TRY(ringfx_surfaces_require(loading, features, &renderer->surfaces));
    TRY(ringfx_cull_require(loading, features, &renderer->cull, renderer->list));
    TRY(ringfx_tiles_require(loading, features, &renderer->tiles));
    return features & WITH(SORTED) ? ringfx_slices_require(loading, &renderer->slices) : RINGFX_OK;
}

static CullInput cull_input(const Renderer *renderer, const ResolvedView *view, const Needs *live) {
    return (CullInput){
        renderer->device, renderer->resources->pool, renderer->list, &renderer->tiles, view, live};
}

static void draw_directly(const Renderer *renderer, const SurfaceInput *input, uint32_t stratum) {
    test_depth(renderer->device->gl, input->view);
    ringfx_surfaces_draw_blended(&renderer->surfaces, input, BUCKET_BLENDED, stratum);
}

/* The depth texture may be the target's own attachment. This follows each writer of it: the host,
 * and the solid particles. */
static void settle_depth(const GladGLContext *gl, const ResolvedView *view) {
    if (view->depth_texture)
        gl->TextureBarrier();
}

/* The host's copy of the scene has no particles, so distortion comes first, and hides none. */
static void draw_solids(Renderer *renderer, const SurfaceInput *input) {
    if (input->view->constants.distorts && !renderer->solids_drawn)
        ringfx_surfaces_draw_apart(&renderer->surfaces, input, APART_DISTORT, 0);
    if (input->live->solid_buckets && !renderer->solids_drawn) {
        test_depth(renderer->device->gl, input->view);
        ringfx_surfaces_draw_solids(&renderer->surfaces, input, 0, STRATUM_ALL);
        settle_depth(renderer->device->gl, input->view);
    }
    renderer->solids_drawn = true;
}

/* Without an input, it warms them up. */
static void draw_hooked(const Renderer *renderer, const SurfaceInput *input) {
    EACH_ROW (row, &renderer->effects->table) {
        const Effect *effect = effect_at(renderer->effects, row);
        for (uint32_t i = 0; (effect->live || !input) && i < effect->info.layer_count; i++) {
            const Layer *layer = &effect->layers[i];
            if (layer->apart >= APART_FIRST_HOOK && input)
                ringfx_surfaces_draw_apart(
                    &renderer->surfaces, input, layer->apart,
                    ringfx_pixel_hook_program(renderer->device->gl, &layer->pixel_hook));
            else if (layer->apart >= APART_FIRST_HOOK)
                ringfx_surfaces_warm_up_hook(renderer->device, layer->pixel_hook.program);
        }
    }
}

/* From far to near. */
static void draw_part(const Renderer *renderer, const SurfaceInput *input) {
    const ResolvedView *view = input->view;
    ringfx_bind_storage(renderer->device->gl, BINDING_PASS, &renderer->tiles.buffer);
    if (view->strata || !view->constants.halving)
        draw_directly(renderer, input, view->strata ? STRATUM_BEHIND : STRATUM_ALL);
    if (view->constants.slicing && (view->constants.halving || !is_inner(input)))
        ringfx_slices_draw(&renderer->slices, &renderer->surfaces, input);
    if (view->strata)
        draw_directly(renderer, input, STRATUM_FRONT);
    if (is_inner(input) && input->live->features & WITH(PIXEL_HOOK))
        draw_hooked(renderer, input);
}

/* The first part has been counted. */
static void draw_blended(const Renderer *renderer, SurfaceInput input) {
    const GladGLContext *gl = renderer->device->gl;
    const View *view = &input.view->constants;
    draw_part(renderer, &input);
    while (view->inner_parts && input.part++ <= view->inner_parts) {
        gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        ringfx_surfaces_count(&renderer->surfaces, &input, renderer->resources, renderer->list);
        draw_part(renderer, &input);
    }
    if (view->splatting) {
        set_flat(gl);
        ringfx_tiles_composite(gl, &renderer->tiles, view->tile_count);
    }
}

/* What the list now holds. */
static void draw(Renderer *renderer, const SurfaceInput *input, bool blended) {
    ringfx_device_begin_pass(renderer->device, PASS_DRAW);
    ringfx_surfaces_count(&renderer->surfaces, input, renderer->resources, renderer->list);
    draw_solids(renderer, input);
    if (blended)
        draw_blended(renderer, *input);
    ringfx_device_end_pass(renderer->device);
}

/* The host's state may have changed since the view was prepared, so the view learns of it here. */
static RasterState save_raster(Renderer *renderer) {
    const ringfx_context *context = renderer->device->context;
    ResolvedView *view = &renderer->view;
    ringfx_target *target = &view->target;
    RasterState saved = {.multisampled = target->multisampled,
                         .has_depth = target->has_depth || view->constants.slicing,
                         .draw_buffers = target->framebuffer ? DRAW_BUFFERS : 1};
    ringfx_raster_save(context, &saved);
    if (!target->enabled)
        target->framebuffer = (GLuint)saved.framebuffer;
    view->lifts_scissor = view->constants.halving && context->state_queries &&
                          context->gl.IsEnabledi(GL_SCISSOR_TEST, 0);
    return saved;
}

/* Some drivers compile a program again for each set of textures, so which are bound depends on the
 * programs, and not on what is playing. */
static void bind(const Renderer *renderer, const ResolvedView *view, Features drawn,
                 SavedBindings *saved) {
    const Device *device = renderer->device;
    const Pool *pool = renderer->resources->pool;
    const Features level =
        ringfx_level_features(STAGE_SURFACE, ringfx_level_for(STAGE_SURFACE, drawn));
    const bool samples = view->target.multisampled_depth_texture;
    const bool slicing = drawn & WITH(SORTED);
    const struct {
        GLuint unit;
        GLenum target;
        GLuint texture, sampler;
    } units[] = {
        {samples ? UNIT_DEPTH_SAMPLES : UNIT_DEPTH,
         samples ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D, view->depth_texture, device->nearest},
        {UNIT_ATLAS, GL_TEXTURE_2D_ARRAY, renderer->resources->atlas.texture, device->mipmapped},
        {UNIT_MARKS, GL_TEXTURE_BUFFER, level & WITH(TILES) ? renderer->tiles.texels : 0, 0},
        {UNIT_SLICES, GL_TEXTURE_2D, slicing ? renderer->slices.color : 0, device->linear},
        {UNIT_SLICE_DEPTH, GL_TEXTURE_2D, slicing ? renderer->slices.depth : 0, device->nearest},
        {UNIT_SCENE_COLOR, GL_TEXTURE_2D, view->color_texture, device->linear},
        {UNIT_CLOSED_CELLS, GL_TEXTURE_2D, slicing ? renderer->slices.cells : 0, device->nearest},
    };
    for (size_t i = 0; i < COUNT_OF(units); i++)
        saved->targets[units[i].unit] = units[i].texture ? units[i].target : 0;
    ringfx_pool_claim_units(pool, saved);
    ringfx_bindings_save(device->context, saved);
    ringfx_pool_bind(device->gl, pool);
    ringfx_bind_storage(device->gl, BINDING_PASS, &renderer->tiles.buffer);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        ringfx_bind_texture(device->gl, units[i].unit, units[i].texture, units[i].sampler);
    settle_depth(device->gl, view);
}

static ringfx_result finish(const Renderer *renderer, const SavedBindings *saved) {
    const ringfx_result result = ringfx_upload_submit(renderer->uploader);
    ringfx_bindings_restore(renderer->device->context, saved);
    return result;
}

static ringfx_result run(Renderer *renderer, const Needs *live, uint32_t work, DepthRange range) {
    const Device *device = renderer->device;
    const ResolvedView *view = &renderer->view;
    if (!live->features)
        return RINGFX_OK;
    const RasterState raster = work & DRAW ? save_raster(renderer) : (RasterState){0};
    const CullInput input = cull_input(renderer, view, live);
    const SurfaceInput surfaces = {.device = device, .view = view, .live = live, .range = range};
    SavedBindings saved = {0};
    bind(renderer, view, drawn_features(view, live), &saved);
    ringfx_upload_constants(renderer->uploader, &view->constants, sizeof view->constants);
    if (work & DRAW) {
        ringfx_raster_begin(device->context, &raster);
        ringfx_surfaces_set_target(&renderer->surfaces, device->gl, view);
    }
    if (work & CULL) {
        ringfx_cull_survey(&renderer->cull, &input);
        if (view->constants.solids_first)
            draw(renderer, &surfaces, false);
        ringfx_cull_list(&renderer->cull, &input);
    } else {
        device->gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    }
    if (work & DRAW) {
        draw(renderer, &surfaces, view->constants.shows != OUTPUT_DEPTH);
        /* Without state queries, nothing else would turn it on again. */
        if (view->constants.shows == OUTPUT_DEPTH)
            device->gl->ColorMaski(0, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        ringfx_raster_end(device->context, &raster);
    }
    return finish(renderer, &saved);
}

static void choose_ways(Renderer *renderer, const ResolvedView *view, const Needs *live,
                        bool whole) {
    renderer->view = *view;
    ringfx_choose_ways(renderer->device, &renderer->resources->pool->layout, live, whole,
                       &renderer->tiles, &renderer->slices, &renderer->view);
}

ringfx_result ringfx_renderer_begin(Renderer *renderer, const ResolvedView *view, const Needs *live,
                                    bool draws) {
    choose_ways(renderer, view, live, draws);
    if (live->features & WITH(DISTORT) && !renderer->view.constants.distorts &&
        view->constants.shows == OUTPUT_COLOR && !renderer->missed_colors) {
        renderer->missed_colors = true;
        ringfx_report(&renderer->device->context->host,
                      "a layer with the \"distort\" blend is not drawn, because the view has no "
                      "color_texture");
    }
    renderer->solids_drawn = false;
    renderer->prepared = !draws;
    return run(renderer, live, draws ? CULL | DRAW : CULL, (DepthRange){-INFINITY, INFINITY});
}

ringfx_result ringfx_renderer_draw_range(Renderer *renderer, const Needs *live, DepthRange range) {
    const float scale = renderer->view.constants.scale;
    return run(renderer, live, DRAW,
               (DepthRange){range.near_depth * scale, range.far_depth * scale});
}

ringfx_result ringfx_renderer_measure(Renderer *renderer, const ResolvedView *view,
                                      const Needs *live, const Buffer *covers) {
    renderer->prepared = false;
    if (!live->features)
        return RINGFX_OK;
    ResolvedView plain = *view;
    plain.constants.shows_overdraw = true;
    choose_ways(renderer, &plain, live, true);
    const CullInput input = cull_input(renderer, &renderer->view, live);
    SavedBindings saved = {0};
    bind(renderer, input.view, live->features, &saved);
    ringfx_upload_constants(renderer->uploader, &input.view->constants, sizeof(View));
    ringfx_cull_measure(&renderer->cull, &input, covers);
    return finish(renderer, &saved);
}

void ringfx_renderer_warm_up(Renderer *renderer, const ResolvedView *view, Features features,
                             const Buffer *blank, const ProgramSet *programs) {
    const Device *device = renderer->device;
    const ResolvedView *kept = &renderer->view;
    const Needs all = {.features = features, .most_sorted = UINT32_MAX, .most_splats = UINT32_MAX};
    choose_ways(renderer, view, &all, true);
    renderer->prepared = false;
    const RasterState raster = save_raster(renderer);
    SavedBindings saved = {.with_scene = true};
    bind(renderer, kept, features | WITH(TILES), &saved);
    ringfx_blank_bind(device->gl, blank);
    ringfx_blank_dispatch(device->gl, blank, programs, true);

    ringfx_raster_begin(device->context, &raster);
    ringfx_surfaces_set_target(&renderer->surfaces, device->gl, kept);
    device->gl->ViewportIndexedf(0, 0, 0, 0, 0);
    test_depth(device->gl, kept);
    ringfx_surfaces_warm_up(&renderer->surfaces, device);
    draw_hooked(renderer, NULL);
    set_flat(device->gl);
    if (kept->constants.splatting)
        ringfx_tiles_composite(device->gl, &renderer->tiles, 1);
    if (kept->constants.slicing)
        ringfx_slices_warm_up(&renderer->slices, &renderer->surfaces, device, kept);
    device->gl->ColorMaski(0, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    ringfx_raster_end(device->context, &raster);
    ringfx_bindings_restore(device->context, &saved);
}

ringfx_result ringfx_renderer_trim(Renderer *renderer, Features features) {
    ringfx_context *context = renderer->device->context;
    renderer->prepared = false;
    if (!(features & WITH(SORTED)))
        ringfx_slices_free(context, &renderer->slices);
    return features & (WITH(SPLATS) | ANY_HALF) ? RINGFX_OK
                                                : ringfx_tiles_create(context, &renderer->tiles);
}
