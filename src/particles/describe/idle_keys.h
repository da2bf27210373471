/* Warnings about a valid layer: keys that are set but change nothing, given the others. */
#ifndef RINGFX_PARTICLES_DESCRIBE_IDLE_KEYS_H
#define RINGFX_PARTICLES_DESCRIBE_IDLE_KEYS_H

#include "particles/describe/property_check.h"

typedef struct Parents {
    bool any;
    bool hit; /* one gives birth to it where it collides */
} Parents;

/* The layer is as it was given, without its defaults. */
void ringfx_warn_of_idle_keys(const Place *place, const ringfx_layer_desc *layer, Parents parents);

/* The first of the struct's keys that is not zero, or NULL. */
const ringfx_property *ringfx_first_set(const ringfx_property_group *group, const void *owner);

#endif
