/* The entry points of <ringfx/view.h>. */
#include "particles/world.h"

static ringfx_result begin_view(ringfx_world *world, const ringfx_view *view, bool draws) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->context;
    REQUIRE(&context->host, view);
    TRY(ringfx_context_check(context));
    ResolvedView resolved;
    const ringfx_result verdict = ringfx_view_resolve(context, view, &resolved);
    if (verdict != RINGFX_OK) {
        TRY(ringfx_context_ask(context));
        return verdict;
    }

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
