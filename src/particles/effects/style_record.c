#include "particles/effects/style_record.h"

void ringfx_style_record(const Resources *resources, const ringfx_layer_desc *desc,
                         const Layer *layer, Style *style) {
    (void)resources, (void)layer;
    set_range(desc->hue_degrees, glm_rad(1), &style->hue_min, &style->hue_span);
    style->slowest = desc->by_speed.speed.min;
    style->per_speed = 1 / fmaxf(desc->by_speed.speed.max - desc->by_speed.speed.min, 1e-20F);
}
