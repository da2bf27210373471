/* The entry points of <ringfx/view.h>. */
#include "particles/gpu/blank.h"
#include "particles/world.h"

/* A smooth world shows the moment one step before the host's, which lies between its last two
 * steps. */
static float lag_of(const ringfx_world *world) {
    const double step = world->desc.smooth_steps ? world->desc.fixed_step : 0;
    return (float)fmin(fmax(step - world->unstepped, 0), step);
}

static ringfx_result resolve(ringfx_world *world, const ringfx_view *view, Features features,
                             ResolvedView *resolved) {
    ringfx_context *context = world->context;
    REQUIRE(&context->host, view);
    TRY(ringfx_context_check(context));
    const ringfx_result verdict = ringfx_view_resolve(&world->device, view, features, resolved);
    if (verdict != RINGFX_OK)
        TRY(ringfx_context_ask(context));
    resolved->constants.lag = lag_of(world);
    resolved->constants.frame_time = world->last_dt;
    return verdict;
}

static ringfx_result begin_view(ringfx_world *world, const ringfx_view *view, bool draws) {
    if (!world)
        return RINGFX_INVALID;
    ResolvedView resolved;
    TRY(resolve(world, view, world->effects.live.features, &resolved));
    ringfx_context *context = world->context;
    ringfx_group_begin(context, draws ? "ringfx draw" : "ringfx prepare");
    const ringfx_result result =
        ringfx_renderer_begin(&world->renderer, &resolved, &world->effects.live, draws);
    ringfx_group_end(context);
    return result;
}

ringfx_result ringfx_world_draw(ringfx_world *world, const ringfx_view *view) {
    return begin_view(world, view, true);
}

ringfx_result ringfx_world_prepare(ringfx_world *world, const ringfx_view *view) {
    return begin_view(world, view, false);
}

ringfx_result ringfx_world_draw_range(ringfx_world *world, float near_depth, float far_depth) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->context;
    if (!(near_depth <= far_depth))
        return FAIL(&context->host, RINGFX_INVALID,
                    "near_depth, %g, must not be more than far_depth, %g", near_depth, far_depth);
    TRY(ringfx_context_check(context));
    if (!world->renderer.prepared)
        return FAIL(&context->host, RINGFX_INVALID,
                    "no view is prepared: call ringfx_world_prepare after the last update, draw or "
                    "change of an effect");
    ringfx_group_begin(context, "ringfx draw range");
    const ringfx_result result = ringfx_renderer_draw_range(&world->renderer, &world->effects.live,
                                                            (DepthRange){near_depth, far_depth});
    ringfx_group_end(context);
    return result;
}

ringfx_result ringfx_world_gather_lights(ringfx_world *world, uint32_t gl_buffer, size_t offset,
                                         uint32_t capacity) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->context;
    if (capacity == 0 || capacity > RINGFX_MAX_GATHERED_LIGHTS)
        return FAIL(&context->host, capacity ? RINGFX_TOO_LARGE : RINGFX_INVALID,
                    "capacity is %u; allowed: 1 to %d", capacity, RINGFX_MAX_GATHERED_LIGHTS);
    if (offset % 4 || offset > PTRDIFF_MAX / 2)
        return FAIL(&context->host, RINGFX_INVALID,
                    "offset is %zu; allowed: a multiple of 4 within the buffer", offset);
    TRY(ringfx_context_check(context));
    TRY(ringfx_check_host_buffer(context, gl_buffer, offset + light_list_bytes(capacity)));
    ringfx_group_begin(context, "ringfx gather lights");
    ringfx_lights_gather(
        &world->lights, &world->device, &world->pool, world->effects.live.lights, lag_of(world),
        (BufferRange){gl_buffer, (GLintptr)offset, (GLsizeiptr)light_list_bytes(capacity)});
    ringfx_group_end(context);
    return RINGFX_OK;
}

static ringfx_result read_covers(ringfx_world *world, const ResolvedView *view, Buffer *staging) {
    ringfx_context *context = world->context;
    Buffer covers = {0};
    TRY(ringfx_buffer_resize(context, "ringfx covers", word_bytes(RINGFX_MAX_LAYERS), &covers));
    ringfx_group_begin(context, "ringfx measure overdraw");
    ringfx_result result =
        ringfx_renderer_measure(&world->renderer, view, &world->effects.live, &covers);
    ringfx_group_end(context);
    if (result == RINGFX_OK)
        result = ringfx_read_blocking(context, &covers, 0, covers.size, staging);
    ringfx_buffer_destroy(context, &covers);
    return result;
}

ringfx_result ringfx_world_read_overdraw_blocking(ringfx_world *world, const ringfx_view *view,
                                                  ringfx_effect effect, float *screens,
                                                  uint32_t capacity, uint32_t *count) {
    if (!world)
        return RINGFX_INVALID;
    if (capacity > 0)
        REQUIRE(host_of(world), screens);
    REQUIRE(host_of(world), count);
    uint32_t row;
    ResolvedView resolved;
    Buffer staging;
    TRY(ringfx_table_find(host_of(world), &world->effects.table, effect.id, &row));
    TRY(resolve(world, view, 0, &resolved));
    TRY(read_covers(world, &resolved, &staging));
    const Effect *found = effect_at(&world->effects, row);
    const uint32_t *covers = staging.mapping;
    *count = found->info.layer_count;
    for (uint32_t i = 0; i < MIN(capacity, found->info.layer_count); i++)
        screens[i] = (float)(covers[found->layers[i].row] / COVER_UNITS);
    ringfx_buffer_destroy(world->context, &staging);
    return RINGFX_OK;
}

static ringfx_result gather_ready(const ringfx_world *world, ProgramSet *programs,
                                  Features *features) {
    EACH_ROW (row, &world->effects.table) {
        const Effect *effect = effect_at(&world->effects, row);
        if (effect->status != RINGFX_OK)
            continue;
        *features |= effect->needs.features;
        for (uint32_t i = 0; i < effect->programs.count; i++)
            TRY(ringfx_programs_add(world->context, programs, effect->programs.items[i]));
    }
    return RINGFX_OK;
}

ringfx_result ringfx_world_warm_up(ringfx_world *world, const ringfx_view *view) {
    if (!world)
        return RINGFX_INVALID;
    ResolvedView resolved;
    TRY(resolve(world, view, ~(Features)0, &resolved));
    ringfx_context *context = world->context;
    ProgramSet programs = {0};
    Features features = 0;
    Buffer blank = {0};
    ringfx_group_begin(context, "ringfx warm up");
    ringfx_result result = gather_ready(world, &programs, &features);
    if (result == RINGFX_OK)
        result = ringfx_blank_create(context, &blank);
    if (result == RINGFX_OK) {
        /* The buffer textures of the pool and the tiles stay bound, as in a real frame. */
        context->gl.MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
        ringfx_step_warm_up(&world->step, &world->scene, &blank, &programs);
        ringfx_renderer_warm_up(&world->renderer, &resolved, features, &blank, &programs);
        /* A driver with a thread of its own would otherwise do the work during the next frame. */
        context->gl.Finish();
    }
    ringfx_group_end(context);
    ringfx_buffer_destroy(context, &blank);
    ringfx_programs_release(context, &programs);
    return result == RINGFX_OK ? ringfx_context_check(context) : result;
}
