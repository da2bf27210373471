#include "particles/describe/disabled.h"

#include "particles/describe/effect_check.h"

static void empty(ringfx_layer_desc *layer) {
    *layer = (ringfx_layer_desc){.name = layer->name,
                                 .disabled = true,
                                 .priority = RINGFX_PRIORITY_LOW,
                                 .drives = layer->drives,
                                 .drive_count = layer->drive_count,
                                 .glsl = {.parameters = layer->glsl.parameters,
                                          .parameter_count = layer->glsl.parameter_count}};
}

static void cut_rules(const ringfx_effect_desc *desc, ringfx_layer_desc *layer) {
    ringfx_child *rules = (ringfx_child *)layer->children;
    for (uint32_t i = 0; i < layer->child_count; i++)
        if (desc->layers[ringfx_find_layer(desc, rules[i].layer)].disabled)
            rules[i].count = 0;
    while (layer->child_count > 0 && rules[layer->child_count - 1].count == 0)
        layer->child_count--;
}

void ringfx_empty_disabled_layers(ringfx_effect_desc *copy) {
    ringfx_layer_desc *layers = (ringfx_layer_desc *)copy->layers;
    for (uint32_t i = 0; i < copy->layer_count; i++)
        if (layers[i].disabled)
            empty(&layers[i]);
        else
            cut_rules(copy, &layers[i]);
}
