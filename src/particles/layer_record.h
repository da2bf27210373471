/* From a checked layer description to what shaders read. The defaults are applied here. */
#ifndef RINGFX_PARTICLES_LAYER_RECORD_H
#define RINGFX_PARTICLES_LAYER_RECORD_H

#include "particles/effect.h"
#include "particles/resources.h"

/* All but LAYER_INHERITS_COLOR, which its parents decide. */
uint32_t ringfx_layer_features(const ringfx_layer_desc *desc, const ringfx_tuning *tuning);

/* Every layer of the effect has its row by now. */
void ringfx_layer_record(const Resources *resources, const ringfx_effect_desc *desc,
                         const Effect *effect, uint32_t index, Layer *record);

/* Samples the layer's curves and gradients into the record's tables. */
void ringfx_layer_curves(const ringfx_layer_desc *desc, Layer *record);

static inline float or_default(float value, float otherwise) {
    return value != 0 ? value : otherwise;
}

static inline ringfx_range whole_range(ringfx_range range, float otherwise) {
    if (range.max == 0 && range.min >= 0)
        range.min = range.max = or_default(range.min, otherwise);
    return range;
}

static inline ringfx_range lifetime_range(const ringfx_layer_desc *desc) {
    return whole_range(desc->lifetime, 1);
}

static inline float trail_duration(const ringfx_strand *strand) {
    return or_default(strand->duration, 0.5F);
}

static inline float trail_interval(const ringfx_strand *strand) {
    return trail_duration(strand) / or_default((float)strand->segments, 16);
}

static inline uint32_t bucket_of(const EffectLayer *layer) {
    if (layer->features & LAYER_MESH)
        return layer->uses[USE_MESH] + 1;
    return layer->features & LAYER_SOLID ? BUCKET_SOLID_QUADS : BUCKET_BLENDED;
}

#endif
