/* Bakes a layer's curves and gradients into the tables of its record. */
#ifndef RINGFX_PARTICLES_EFFECTS_CURVES_H
#define RINGFX_PARTICLES_EFFECTS_CURVES_H

#include "particles/gpu/records.h"

/* It adds to the record's options. */
void ringfx_bake_curves(const ringfx_layer_desc *desc, LayerRecord *record);

#endif
