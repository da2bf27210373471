/* From a layer's description to the Style of its record. */
#ifndef RINGFX_PARTICLES_EFFECTS_STYLE_RECORD_H
#define RINGFX_PARTICLES_EFFECTS_STYLE_RECORD_H

#include "particles/assets/resources.h"
#include "particles/effects/effect.h"

void ringfx_style_record(const Resources *resources, const ringfx_layer_desc *desc,
                         const Layer *layer, Style *style);

#endif
