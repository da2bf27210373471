/* The CPU's copy of a layer's TABLE_RATE. */
#ifndef RINGFX_PARTICLES_EFFECTS_PACE_H
#define RINGFX_PARTICLES_EFFECTS_PACE_H

#include "core/host.h"
#include "particles/describe/timeline.h"

/* It leaves the pace of a layer without the curve as it is. The caller frees the knots. */
ringfx_result ringfx_pace_create(Host *host, const ringfx_layer_desc *desc, RateCurve *pace);

#endif
