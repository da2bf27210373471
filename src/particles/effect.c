#include "particles/effect_check.h"
#include "particles/layer_record.h"
#include "particles/passes.h"
#include "particles/world.h"

#include <string.h>

void ringfx_effects_init(Effects *effects) {
    ringfx_table_init(&effects->table, "effect", sizeof(Effect), RINGFX_MAX_LAYERS);
    ringfx_table_init_bounded(&effects->layer_rows, "layer", 1, RINGFX_MAX_LAYERS);
}

void ringfx_effects_destroy(ringfx_world *world) {
    Effects *effects = &world->effects;
    EACH_ROW (row, &effects->table)
        ringfx_effect_unbuild(world, effect_at(effects, row));
    ringfx_table_destroy(host_of(world), &effects->table);
    ringfx_table_destroy(host_of(world), &effects->layer_rows);
}

void ringfx_effect_collect(ringfx_world *world, uint32_t row) {
    Effects *effects = &world->effects;
    Effect *effect = effect_at(effects, row);
    if (effect->emitters || effects->table.rows[row].named)
        return;
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        ringfx_table_remove(&effects->layer_rows, effect->layers[i].row);
    ringfx_effect_unbuild(world, effect);
    ringfx_table_remove(&effects->table, row);
}

/* For each layer of `old`, the index of the layer that takes its place, or NO_ROW. Those layers
 * get its row. */
static void match_layers(const Effect *old, Effect *effect, uint32_t *successors) {
    for (uint32_t i = 0; i < old->info.layer_count; i++) {
        successors[i] = NO_ROW;
        for (uint32_t k = 0; k < effect->info.layer_count; k++)
            if (strcmp(old->layers[i].name, effect->layers[k].name) == 0) {
                successors[i] = k;
                effect->layers[k].row = old->layers[i].row;
            }
    }
}

/* The last steps that can fail. The programs come last of all, because those for the new effect
 * may not serve the one that it replaces. */
static ringfx_result make_room(ringfx_world *world, const Effect *effect, uint32_t replaced) {
    Effects *effects = &world->effects;
    uint32_t new_rows = 0;
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        new_rows += effect->layers[i].row == NO_ROW;
    TRY(ringfx_table_reserve(host_of(world), &effects->layer_rows, new_rows));
    TRY(ringfx_pool_reserve_layers(world->gpu.context, &world->gpu.pool,
                                   effects->layer_rows.row_capacity));
    if (replaced != NO_ROW)
        TRY(ringfx_players_prepare_change(world, replaced, effect));

    Needs needs = effect->needs;
    EACH_ROW (row, &effects->table)
        if (row != replaced)
            add_needs(&needs, &effect_at(effects, row)->needs);
    /* The draw list may be replaced even if a later part fails. */
    world->renderer.prepared = false;
    return ringfx_gpu_provide(&world->gpu, &needs);
}

static void write_layer(const Gpu *gpu, uint32_t row, const Layer *record) {
    gpu->gl->NamedBufferSubData(gpu->pool.layers.name, (GLintptr)(row * sizeof *record),
                                sizeof *record, record);
}

static void publish(ringfx_world *world, const ringfx_effect_desc *desc, Effect *effect) {
    for (uint32_t i = 0; i < desc->layer_count; i++)
        if (effect->layers[i].row == NO_ROW)
            effect->layers[i].row = ringfx_table_add(&world->effects.layer_rows);
    for (uint32_t i = 0; i < desc->layer_count; i++) {
        Layer record;
        ringfx_layer_record(&world->resources, desc, effect, i, &record);
        write_layer(&world->gpu, effect->layers[i].row, &record);
    }
}

static void replace(ringfx_world *world, uint32_t row, const Effect *effect,
                    const uint32_t *successors) {
    Effect *current = effect_at(&world->effects, row);
    Effect old = *current;
    *current = *effect;
    current->emitters = old.emitters;
    current->live = old.live;
    for (uint32_t i = 0; i < old.info.layer_count; i++)
        if (successors[i] == NO_ROW) {
            write_layer(&world->gpu, old.layers[i].row, &(Layer){.index = NONE});
            ringfx_table_remove(&world->effects.layer_rows, old.layers[i].row);
        }
    ringfx_players_follow_change(world, row, &old, successors);
    ringfx_effect_unbuild(world, &old);
    ringfx_sum_live_needs(world);
    if (current->live)
        ringfx_amend_particles(world, (vec3){0, 0, 0});
}

/* Makes a new effect if *row is NO_ROW, and otherwise replaces that one. */
static ringfx_result load(ringfx_world *world, const ringfx_effect_desc *desc, uint32_t *row) {
    ringfx_context *context = world->gpu.context;
    Effects *effects = &world->effects;
    TRY(ringfx_check_effect(&context->host, desc));
    TRY(ringfx_context_check(context));
    TRY(ringfx_table_reserve(&context->host, &effects->table, *row == NO_ROW ? 1 : 0));

    ringfx_group_begin(context, "ringfx load effect");
    Effect effect = {0};
    uint32_t successors[RINGFX_MAX_EFFECT_LAYERS] = {0};
    ringfx_result result = ringfx_effect_build(world, desc, &effect);
    if (result == RINGFX_OK && *row != NO_ROW)
        match_layers(effect_at(effects, *row), &effect, successors);
    if (result == RINGFX_OK)
        result = make_room(world, &effect, *row);
    if (result != RINGFX_OK) {
        ringfx_effect_unbuild(world, &effect);
    } else if (*row == NO_ROW) {
        publish(world, desc, &effect);
        *row = ringfx_table_add(&effects->table);
        *effect_at(effects, *row) = effect;
    } else {
        publish(world, desc, &effect);
        replace(world, *row, &effect, successors);
    }
    ringfx_group_end(context);
    return result;
}

static ringfx_result find(const ringfx_world *world, ringfx_effect effect, uint32_t *row) {
    return world ? ringfx_table_find(host_of(world), &world->effects.table, effect.id, row)
                 : RINGFX_INVALID;
}

ringfx_result ringfx_effect_create(ringfx_world *world, const ringfx_effect_desc *desc,
                                   ringfx_effect *effect) {
    if (!world)
        return RINGFX_INVALID;
    REQUIRE(host_of(world), effect);
    uint32_t row = NO_ROW;
    TRY(load(world, desc, &row));
    effect->id = ringfx_table_id(&world->effects.table, row);
    return RINGFX_OK;
}

ringfx_result ringfx_effect_set(ringfx_world *world, ringfx_effect effect,
                                const ringfx_effect_desc *desc) {
    uint32_t row;
    TRY(find(world, effect, &row));
    return load(world, desc, &row);
}

ringfx_result ringfx_effect_release(ringfx_world *world, ringfx_effect effect) {
    uint32_t row;
    TRY(find(world, effect, &row));
    ringfx_table_unname(&world->effects.table, row);
    ringfx_effect_collect(world, row);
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
    const Effect *found = effect_at(&world->effects, row);
    bool declared = false;
    for (uint32_t i = 0; i < found->info.layer_count; i++)
        declared |= ringfx_custom_set_parameter(&found->layers[i].custom, name, value);
    return declared
               ? RINGFX_OK
               : FAIL(host, RINGFX_INVALID, "no layer of the effect has a parameter named \"%.*s\"",
                      RINGFX_MAX_NAME, name);
}
