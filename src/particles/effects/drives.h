/* Parameters that multiply a layer's keys. */
#ifndef RINGFX_PARTICLES_EFFECTS_DRIVES_H
#define RINGFX_PARTICLES_EFFECTS_DRIVES_H

#include "core/host.h"

#include <ringfx/effect.h>

typedef struct Drive {
    char name[RINGFX_MAX_NAME + 1];
    ringfx_drive_target target;
    bool smooth;
    bool is_set; /* for the whole effect, to `value` */
    float value[4];
    uint32_t curve_keys, gradient_keys;
    ringfx_curve_key curve[RINGFX_MAX_CURVE_KEYS];
    ringfx_gradient_key gradient[RINGFX_MAX_CURVE_KEYS];
} Drive;

/* Leaves *drives alone if the layer has none. */
ringfx_result ringfx_drives_create(Host *host, const ringfx_layer_desc *desc, Drive **drives);

/* Makes each layer's lifetime the longest that its drives can give. */
void ringfx_drives_stretch_lifetimes(ringfx_effect_desc *copy);

/* Multiplies the rows VALUE_COLOR and VALUE_FACTORS. `value` is NULL while nobody has set one. */
void ringfx_drive_apply(const Drive *drive, const float *value, float color[4], float factors[4]);

#endif
