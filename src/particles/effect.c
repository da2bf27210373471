/* The entry points of <ringfx/effect.h>. */
#include "particles/describe/defaults.h"
#include "particles/describe/disabled.h"
#include "particles/describe/effect_check.h"
#include "particles/effects/build.h"
#include "particles/effects/pixel_hooks.h"
#include "particles/emitters/parameters.h"
#include "particles/world.h"

/* A view is drawn by the programs for all that plays together. Which those are is decided by at
 * most two of its effects: one that brings a pass in, and one that sets its level. */
static ringfx_result require_programs(ringfx_world *world, Effect *effect, uint32_t replaced) {
    const Loading loading = {&world->device, &effect->programs};
    const Features own = effect->needs.features;
    TRY(ringfx_step_require(&loading, &effect->needs, &world->step));
    TRY(ringfx_renderer_require(&loading, own, &world->renderer));
    if (effect->needs.lights)
        TRY(ringfx_lights_require(&loading, &world->lights));
    EACH_ROW (row, &world->effects.table) {
        Effect *other = effect_at(&world->effects, row);
        if (row == replaced || !(other->needs.features & ~own))
            continue;
        /* Whichever of the two is played later has to wait for them. */
        const bool later = other->status == RINGFX_NOT_READY && effect->status == RINGFX_OK;
        TRY(ringfx_renderer_require(later ? &(Loading){&world->device, &other->programs} : &loading,
                                    own | other->needs.features, &world->renderer));
    }
    return RINGFX_OK;
}

/* All that can fail once the effect is built. */
static ringfx_result make_room(ringfx_world *world, Effect *effect, uint32_t replaced) {
    ringfx_effects_choose_kinds(&world->effects, effect);
    TRY(ringfx_pixel_hooks_assign(&world->effects, replaced, effect));
    TRY(require_programs(world, effect, replaced));
    if (effect->status == RINGFX_OK)
        TRY(ringfx_effect_finish(&world->resources, effect, NO_DEADLINE));
    TRY(ringfx_effects_reserve(&world->effects, effect));
    TRY(ringfx_memory_provide(world->context, &world->desc, &effect->needs, &world->pool,
                              &world->list));
    return replaced != NO_ROW ? ringfx_emitters_prepare_change(&world->emitters, replaced, effect)
                              : RINGFX_OK;
}

static void replace(ringfx_world *world, uint32_t row, const Effect *effect,
                    const uint32_t *successors) {
    Effect old = ringfx_effects_replace(&world->effects, row, effect, successors);
    ringfx_emitters_follow_change(&world->emitters, row, &old, successors);
    if (old.live)
        ringfx_step_amend(&world->step, old.needs.features | effect->needs.features,
                          (vec3){0, 0, 0});
    /* The living read their emitter's values by the new layout from now on. */
    if (old.live && effect->value_rows)
        (void)ringfx_world_show_calls(world);
    ringfx_effect_unbuild(&world->resources, &old);
}

static ringfx_result install(ringfx_world *world, const ringfx_effect_desc *desc, bool queued,
                             uint32_t *row) {
    Effects *effects = &world->effects;
    Effect effect = {.status = queued ? RINGFX_NOT_READY : RINGFX_OK};
    uint32_t successors[RINGFX_MAX_EFFECT_LAYERS] = {0};
    MemoryMark mark = ringfx_memory_mark(&world->pool, &world->list);
    ringfx_result result = ringfx_effect_build(
        &world->resources, desc, world->desc.debug_capacity ? WITH(DEBUG) : 0, &effect);
    if (result == RINGFX_OK && *row != NO_ROW)
        ringfx_effects_match(effect_at(effects, *row), &effect, successors);
    if (result == RINGFX_OK)
        result = make_room(world, &effect, *row);
    if (result != RINGFX_OK) {
        ringfx_effect_unbuild(&world->resources, &effect);
        ringfx_memory_rewind(world->context, &world->desc, &mark, &world->pool, &world->list);
        return result;
    }
    world->resources.atlas.kept_pages = world->resources.atlas.pages;
    ringfx_effects_publish(effects, desc, &effect);
    if (*row == NO_ROW) {
        *row = ringfx_table_add(&effects->table);
        *effect_at(effects, *row) = effect;
    } else {
        replace(world, *row, &effect, successors);
    }
    return RINGFX_OK;
}

/* Makes a new effect if *row is NO_ROW, and otherwise replaces that one. */
static ringfx_result load(ringfx_world *world, const ringfx_effect_desc *desc, bool queued,
                          uint32_t *row) {
    Host *host = host_of(world);
    TRY(ringfx_check_effect(host, desc));
    TRY(ringfx_context_check(world->context));
    TRY(ringfx_table_reserve(host, &world->effects.table, *row == NO_ROW ? 1 : 0));
    ringfx_effect_desc *complete;
    TRY(ringfx_effect_with_defaults(host, desc, &complete));
    ringfx_drives_stretch_lifetimes(complete);
    ringfx_empty_disabled_layers(complete);
    /* The draw list may be replaced even if a later part fails. */
    world->renderer.prepared = false;
    ringfx_group_begin(world->context, "ringfx load effect");
    const ringfx_result result = install(world, complete, queued, row);
    ringfx_group_end(world->context);
    ringfx_free(host, complete);
    return result;
}

static ringfx_result find(const ringfx_world *world, ringfx_effect effect, uint32_t *row) {
    return world ? ringfx_table_find(host_of(world), &world->effects.table, effect.id, row)
                 : RINGFX_INVALID;
}

static ringfx_result create(ringfx_world *world, const ringfx_effect_desc *desc, bool queued,
                            ringfx_effect *effect) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), effect);
    uint32_t row = NO_ROW;
    TRY(load(world, desc, queued, &row));
    effect->id = ringfx_table_id(&world->effects.table, row);
    return RINGFX_OK;
}

ringfx_result ringfx_effect_create(ringfx_world *world, const ringfx_effect_desc *desc,
                                   ringfx_effect *effect) {
    return create(world, desc, false, effect);
}

ringfx_result ringfx_effect_queue(ringfx_world *world, const ringfx_effect_desc *desc,
                                  ringfx_effect *effect) {
    return create(world, desc, true, effect);
}

ringfx_result ringfx_effect_get_status(const ringfx_world *world, ringfx_effect effect) {
    uint32_t row;
    TRY(find(world, effect, &row));
    return effect_at(&world->effects, row)->status;
}

ringfx_result ringfx_effect_set(ringfx_world *world, ringfx_effect effect,
                                const ringfx_effect_desc *desc) {
    uint32_t row;
    TRY(find(world, effect, &row));
    return load(world, desc, false, &row);
}

ringfx_result ringfx_effect_release(ringfx_world *world, ringfx_effect effect) {
    uint32_t row;
    TRY(find(world, effect, &row));
    ringfx_table_unname(&world->effects.table, row);
    ringfx_effects_collect(&world->effects, row);
    return RINGFX_OK;
}

ringfx_result ringfx_effect_get_info(const ringfx_world *world, ringfx_effect effect,
                                     ringfx_effect_info *info) {
    uint32_t row;
    TRY(find(world, effect, &row));
    REQUIRE(host_of(world), info);
    *info = effect_at(&world->effects, row)->info;
    return RINGFX_OK;
}

ringfx_result ringfx_effect_get_layer_name(const ringfx_world *world, ringfx_effect effect,
                                           uint32_t layer, const char **name) {
    uint32_t row;
    TRY(find(world, effect, &row));
    REQUIRE(host_of(world), name);
    const Effect *found = effect_at(&world->effects, row);
    TRY(check_layer_index(host_of(world), found, layer));
    *name = found->layers[layer].name;
    return RINGFX_OK;
}

ringfx_result ringfx_effect_set_parameter(ringfx_world *world, ringfx_effect effect,
                                          const char *name, const float value[4]) {
    uint32_t row;
    TRY(find(world, effect, &row));
    Host *host = host_of(world);
    REQUIRE(host, name);
    REQUIRE(host, value);
    TRY(check_vector(host, "value", value, 4));
    TRY(ringfx_check_parameter(host, effect_at(&world->effects, row), name));
    ringfx_parameters_set_for_effect(&world->emitters.values, &world->emitters.table,
                                     effect_at(&world->effects, row), row, name, value);
    return RINGFX_OK;
}
