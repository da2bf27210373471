#include "particles/effects/effects.h"

#include "particles/effects/build.h"
#include "particles/effects/layer_record.h"
#include "particles/effects/quality.h"

#include <stddef.h>

static ringfx_context *context_of(const Effects *effects) {
    return effects->resources->device->context;
}

void ringfx_effects_init(Effects *effects, Resources *resources) {
    effects->resources = resources;
    effects->quality = 1;
    ringfx_table_init(&effects->table, "effect", sizeof(Effect), RINGFX_MAX_LAYERS);
    ringfx_table_init_bounded(&effects->layer_rows, "layer", 1, RINGFX_MAX_LAYERS);
}

void ringfx_effects_destroy(Effects *effects) {
    EACH_ROW (row, &effects->table)
        ringfx_effect_unbuild(effects->resources, effect_at(effects, row));
    ringfx_table_destroy(&context_of(effects)->host, &effects->table);
    ringfx_table_destroy(&context_of(effects)->host, &effects->layer_rows);
}

void ringfx_effects_collect(Effects *effects, uint32_t row) {
    Effect *effect = effect_at(effects, row);
    if (effect->emitters || effects->table.rows[row].named)
        return;
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        ringfx_table_remove(&effects->layer_rows, effect->layers[i].row);
    ringfx_effect_unbuild(effects->resources, effect);
    ringfx_table_remove(&effects->table, row);
}

void ringfx_effects_match(const Effect *old, Effect *effect, uint32_t *successors) {
    for (uint32_t i = 0; i < old->info.layer_count; i++) {
        successors[i] = NO_ROW;
        for (uint32_t k = 0; k < effect->info.layer_count; k++)
            if (!effect->layers[k].disabled &&
                strcmp(old->layers[i].name, effect->layers[k].name) == 0) {
                successors[i] = k;
                effect->layers[k].row = old->layers[i].row;
            }
    }
}

static uint32_t shared_kind_of(const Layer *layer) {
    const uint32_t level = ringfx_level_for(STAGE_MOTION, layer->features);
    return layer->steered ? KIND_STEERED + MAX(level, 1) - 1 : level;
}

void ringfx_effects_choose_kinds(const Effects *effects, Effect *effect) {
    uint32_t layers[KINDS] = {0};
    EACH_ROW (row, &effects->table)
        for (uint32_t i = 0; i < effect_at(effects, row)->info.layer_count; i++)
            layers[effect_at(effects, row)->layers[i].kind]++;
    for (Layer *layer = effect->layers; layer < effect->layers + effect->info.layer_count;
         layer++) {
        const bool custom = layer->features & ANY_HOOK;
        layer->kind = custom ? SHARED_KINDS : shared_kind_of(layer);
        for (uint32_t kind = SHARED_KINDS; custom && kind < KINDS; kind++)
            layer->kind = layers[kind] < layers[layer->kind] ? kind : layer->kind;
        layers[layer->kind]++;
        effect->needs.kinds |= (uint32_t)!layer->disabled << layer->kind;
        effect->needs.child_kinds |= (uint32_t)layer->is_child << layer->kind;
    }
}

ringfx_result ringfx_effects_reserve(Effects *effects, const Effect *effect) {
    uint32_t new_rows = 0;
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        new_rows += effect->layers[i].row == NO_ROW;
    TRY(ringfx_table_reserve(&context_of(effects)->host, &effects->layer_rows, new_rows));
    return ringfx_pool_reserve_layers(context_of(effects), effects->resources->pool,
                                      effects->layer_rows.row_capacity);
}

static void write_part(const Effects *effects, uint32_t row, const LayerRecord *record,
                       size_t begin, size_t end) {
    context_of(effects)->gl.NamedBufferSubData(
        effects->resources->pool->layers.name, (GLintptr)(row * sizeof *record + begin),
        (GLsizeiptr)(end - begin), (const char *)record + begin);
}

static void write_layer(const Effects *effects, uint32_t row, const LayerRecord *record) {
    write_part(effects, row, record, 0, sizeof *record);
}

void ringfx_effects_follow_resources(const Effects *effects) {
    LayerRecord record;
    EACH_ROW (row, &effects->table) {
        const Effect *effect = effect_at(effects, row);
        for (uint32_t i = 0; i < effect->info.layer_count; i++) {
            const Layer *layer = &effect->layers[i];
            ringfx_layer_places(effects->resources, layer, &record);
            write_part(effects, layer->row, &record, offsetof(LayerRecord, shape_vertices),
                       offsetof(LayerRecord, bucket));
            write_part(effects, layer->row, &record, offsetof(LayerRecord, tables_at),
                       offsetof(LayerRecord, trims));
            write_part(effects, layer->row, &record, offsetof(LayerRecord, style.images),
                       offsetof(LayerRecord, style.hue_min));
        }
    }
}

static void publish_quality(const Effects *effects, Effect *effect) {
    ChildRule rules[RINGFX_MAX_EFFECT_LAYERS][CHILD_RULE_ROWS];
    ringfx_quality_apply(effect, effects->quality, rules);
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        if (effect->layers[i].rule_count)
            context_of(effects)->gl.NamedBufferSubData(
                effects->resources->pool->layers.name,
                (GLintptr)(effect->layers[i].row * sizeof(LayerRecord) +
                           offsetof(LayerRecord, children)),
                (GLsizeiptr)(effect->layers[i].rule_count * sizeof(ChildRule)), rules[i]);
}

void ringfx_effects_set_quality(Effects *effects, float quality) {
    if (quality == effects->quality)
        return;
    effects->quality = quality;
    EACH_ROW (row, &effects->table)
        publish_quality(effects, effect_at(effects, row));
}

void ringfx_effects_scale_flocks(const Effects *effects, Effect *effect) {
    if (effect->flock_scale == effect->largest_scale)
        return;
    effect->flock_scale = effect->largest_scale;
    const LayerRecord record = {.flock_scale = effect->flock_scale};
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        if (effect->layers[i].features & WITH(FLOCK))
            write_part(effects, effect->layers[i].row, &record, offsetof(LayerRecord, flock_scale),
                       offsetof(LayerRecord, flock_scale) + sizeof(float));
}

void ringfx_effects_publish(Effects *effects, const ringfx_effect_desc *desc, Effect *effect) {
    for (uint32_t i = 0; i < desc->layer_count; i++)
        if (effect->layers[i].row == NO_ROW)
            effect->layers[i].row = ringfx_table_add(&effects->layer_rows);
    for (uint32_t i = 0; i < desc->layer_count; i++) {
        LayerRecord record;
        ringfx_layer_record(effects->resources, desc, effect, i, &record);
        write_layer(effects, effect->layers[i].row, &record);
        memcpy(effect->layers[i].rules, record.children, sizeof record.children);
        effect->layers[i].rule_count = record.child_count;
    }
    effect->flock_scale = 1;
    publish_quality(effects, effect);
    effects->resources->pool->reads_values |=
        effect->needs.lights || effect->needs.features & ANY_STYLE ||
        effect->needs.features & (ANY_ARRANGING | ANY_HOOK | WITH(TRAIL));
}

Effect ringfx_effects_replace(Effects *effects, uint32_t row, const Effect *effect,
                              const uint32_t *successors) {
    Effect *current = effect_at(effects, row);
    const Effect old = *current;
    *current = *effect;
    current->emitters = old.emitters;
    current->live = old.live;
    for (uint32_t i = 0; i < old.info.layer_count; i++)
        if (successors[i] == NO_ROW) {
            write_layer(effects, old.layers[i].row, &(LayerRecord){.index = NONE});
            ringfx_table_remove(&effects->layer_rows, old.layers[i].row);
        }
    ringfx_effects_sum_live(effects);
    return old;
}

void ringfx_effects_sum_live(Effects *effects) {
    effects->live = (Needs){.most_alive = effects->live.most_alive,
                            .most_sorted = effects->live.most_sorted,
                            .most_splats = effects->live.most_splats};
    EACH_ROW (row, &effects->table)
        if (effect_at(effects, row)->live)
            add_needs(&effects->live, &effect_at(effects, row)->needs);
}
