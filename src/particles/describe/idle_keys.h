/* Warnings about a valid layer: keys that are set but change nothing, given the others. */
#ifndef RINGFX_PARTICLES_DESCRIBE_IDLE_KEYS_H
#define RINGFX_PARTICLES_DESCRIBE_IDLE_KEYS_H

#include "particles/describe/property_check.h"

/* The layer is as it was given, without its defaults. */
void ringfx_warn_of_idle_keys(const Place *place, const ringfx_layer_desc *layer, bool has_parent);

#endif
