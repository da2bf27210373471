#include "particles/emitters/parameters.h"

static bool has_parameter(const Layer *layer, const char *name) {
    bool found = false;
    for (uint32_t i = 0; !found && i < parameter_count(layer); i++)
        found = strcmp(parameter_name(layer, i), name) == 0;
    return found;
}

ringfx_result ringfx_check_parameter(Host *host, const Effect *effect, const char *name) {
    for (uint32_t i = 0; i < effect->info.layer_count; i++)
        if (has_parameter(&effect->layers[i], name))
            return RINGFX_OK;
    return FAIL(host, RINGFX_INVALID, "no layer of the effect has a parameter named \"%.*s\"",
                RINGFX_MAX_NAME, name);
}

const float *ringfx_own_parameter(const Values *values, uint32_t values_at, const Layer *layer,
                                  uint32_t nth) {
    const float *row = values->rows[values_at + layer->values_at + VALUE_PARAMETERS + nth];
    uint32_t first;
    memcpy(&first, row, sizeof first);
    return first == NONE ? NULL : row;
}

static void store(Values *values, const Emitter *emitter, const Layer *layer, uint32_t nth,
                  const float *value) {
    static const uvec4 unset = {NONE};
    memcpy(ringfx_values_change(values,
                                emitter->values_at + layer->values_at + VALUE_PARAMETERS + nth),
           value ? (const void *)value : unset, sizeof unset);
}

static void drive(Values *values, const Emitter *emitter, const Layer *layer) {
    float *color =
        ringfx_values_change(values, emitter->values_at + layer->values_at + VALUE_COLOR);
    float *factors =
        ringfx_values_change(values, emitter->values_at + layer->values_at + VALUE_FACTORS);
    glm_vec4_one(color);
    glm_vec4_one(factors);
    for (uint32_t i = 0; i < layer->drive_count; i++) {
        const Drive *one = &layer->drives[i];
        const float *own = ringfx_own_parameter(values, emitter->values_at, layer,
                                                hook_parameter_count(layer) + i);
        ringfx_drive_apply(one, own || !one->is_set ? own : one->value, color, factors);
    }
}

static void store_end(Values *values, const Emitter *emitter, uint32_t row) {
    float *end = ringfx_values_change(values, emitter->values_at + row);
    copy3(emitter->end, end);
    end[3] = emitter->has_end;
}

void ringfx_parameters_start(Values *values, const Emitter *emitter, const Effect *effect) {
    if (effect->value_rows == 0)
        return;
    store_end(values, emitter, VALUE_END);
    store_end(values, emitter, VALUE_LAST_END);
    for (const Layer *layer = effect->layers; layer < effect->layers + effect->info.layer_count;
         layer++) {
        for (uint32_t i = 0; i < parameter_count(layer); i++)
            store(values, emitter, layer, i, NULL);
        if (layer->values_at)
            drive(values, emitter, layer);
    }
}

void ringfx_parameters_set(Values *values, const Emitter *emitter, const Effect *effect,
                           const char *name, const float *value) {
    for (const Layer *layer = effect->layers; layer < effect->layers + effect->info.layer_count;
         layer++)
        for (uint32_t i = 0; i < parameter_count(layer); i++)
            if (strcmp(parameter_name(layer, i), name) == 0) {
                store(values, emitter, layer, i, value);
                drive(values, emitter, layer);
            }
}

void ringfx_parameters_set_for_effect(Values *values, const Table *emitters, const Effect *effect,
                                      uint32_t effect_row, const char *name, const float value[4]) {
    for (Layer *layer = effect->layers; layer < effect->layers + effect->info.layer_count;
         layer++) {
        ringfx_custom_set_parameter(&layer->custom, name, value);
        ringfx_custom_set_parameter(&layer->pixel_hook, name, value);
        bool drives = false;
        for (uint32_t i = 0; i < layer->drive_count; i++)
            if (strcmp(layer->drives[i].name, name) == 0) {
                copy4(value, layer->drives[i].value);
                drives = layer->drives[i].is_set = true;
            }
        if (drives)
            EACH_ROW (row, emitters) {
                Emitter *emitter = table_item(emitters, row);
                if (emitter->effect == effect_row) {
                    drive(values, emitter, layer);
                    emitter->changed = emitter->restyled = true;
                }
            }
    }
}

const float *ringfx_effect_parameter(const Layer *layer, uint32_t nth) {
    if (nth >= hook_parameter_count(layer)) {
        const Drive *one = &layer->drives[nth - hook_parameter_count(layer)];
        return one->is_set ? one->value : NULL;
    }
    const bool moves = nth < layer->custom.parameter_count;
    const CustomGlsl *hook = moves ? &layer->custom : &layer->pixel_hook;
    nth -= moves ? 0 : layer->custom.parameter_count;
    for (size_t i = 0; i < 4; i++)
        if (hook->values[nth][i] != hook->defaults[nth][i])
            return hook->values[nth];
    return NULL;
}

void ringfx_parameters_reset(const Effect *effect) {
    for (Layer *layer = effect->layers; layer < effect->layers + effect->info.layer_count;
         layer++) {
        memcpy(layer->custom.values, layer->custom.defaults, sizeof layer->custom.values);
        memcpy(layer->pixel_hook.values, layer->pixel_hook.defaults,
               sizeof layer->pixel_hook.values);
        for (uint32_t i = 0; i < layer->drive_count; i++)
            layer->drives[i].is_set = false;
    }
}

static bool shows_end(const Values *values, Emitter *emitter, uint32_t row) {
    float *end = values->rows[emitter->values_at + row];
    return end[3] == (float)emitter->has_end && glm_vec3_eqv(end, emitter->end);
}

void ringfx_parameters_step_end(Values *values, Emitter *emitter, float share) {
    if (shows_end(values, emitter, VALUE_END) && shows_end(values, emitter, VALUE_LAST_END) &&
        glm_vec3_eqv(emitter->end, emitter->end_target))
        return;
    store_end(values, emitter, VALUE_LAST_END);
    glm_vec3_lerp(emitter->end, emitter->end_target, share, emitter->end);
    if (share >= 1)
        copy3(emitter->end_target, emitter->end);
    store_end(values, emitter, VALUE_END);
}
