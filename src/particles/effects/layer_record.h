/* From a checked description, with its defaults, to what shaders read. */
#ifndef RINGFX_PARTICLES_EFFECTS_LAYER_RECORD_H
#define RINGFX_PARTICLES_EFFECTS_LAYER_RECORD_H

#include "particles/assets/resources.h"
#include "particles/effects/effect.h"

/* Every layer of the effect has its row by now. */
void ringfx_layer_record(const Resources *resources, const ringfx_effect_desc *desc,
                         const Effect *effect, uint32_t index, LayerRecord *record);

/* Sets only the members that say where its meshes and images lie. */
void ringfx_layer_places(const Resources *resources, const Layer *layer, LayerRecord *record);

#endif
