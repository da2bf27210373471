/* From a layer's description to the Steering of its record. */
#ifndef RINGFX_PARTICLES_EFFECTS_STEERING_RECORD_H
#define RINGFX_PARTICLES_EFFECTS_STEERING_RECORD_H

#include "particles/gpu/records.h"

void ringfx_steering_record(const ringfx_layer_desc *desc, Steering *steering);

#endif
