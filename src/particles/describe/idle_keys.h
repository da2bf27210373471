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

/* The warning that a key would get, or one around it; or NULL. The path is spelt with no indices,
 * as "forces[].pull". For a key in a list, `list` is the layer's field for it; otherwise NULL. */
const char *ringfx_idle_warning(const ringfx_layer_desc *layer, Parents parents, const char *path,
                                const void *list, const void *element);

/* The first of the struct's keys that is not zero, or NULL. */
const ringfx_property *ringfx_first_set(const ringfx_property_group *group, const void *owner);

#endif
