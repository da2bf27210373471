#include "particles/effects/pixel_hooks.h"

ringfx_result ringfx_pixel_hooks_assign(const Effects *effects, uint32_t replaced, Effect *effect) {
    if (!(effect->needs.features & WITH(PIXEL_HOOK)))
        return RINGFX_OK;
    bool taken[APARTS] = {0};
    EACH_ROW (row, &effects->table)
        for (uint32_t i = 0; row != replaced && i < effect_at(effects, row)->info.layer_count; i++)
            taken[effect_at(effects, row)->layers[i].apart] = true;
    uint32_t next = APART_FIRST_HOOK;
    for (uint32_t i = 0; i < effect->info.layer_count; i++) {
        if (!(effect->layers[i].features & WITH(PIXEL_HOOK)))
            continue;
        while (next < APARTS && taken[next])
            next++;
        if (next == APARTS)
            return FAIL(&effects->resources->device->context->host, RINGFX_FULL,
                        "no room for another layer with pixel_glsl: a world holds %d",
                        RINGFX_MAX_PIXEL_HOOKS);
        effect->layers[i].apart = next++;
    }
    return RINGFX_OK;
}
