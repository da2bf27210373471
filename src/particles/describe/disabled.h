/* Takes out of an effect all that its disabled layers would play. */
#ifndef RINGFX_PARTICLES_DESCRIBE_DISABLED_H
#define RINGFX_PARTICLES_DESCRIBE_DISABLED_H

#include <ringfx/effect.h>

/* Changes a copy from ringfx_effect_with_defaults. Seeds come of the indices of layers and of child
 * rules, so those stay: a disabled layer keeps its name and parameters, and a rule that leads to
 * one gets a count of 0. */
void ringfx_empty_disabled_layers(ringfx_effect_desc *copy);

#endif
