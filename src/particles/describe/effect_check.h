/* Whether a descriptor makes sense, with no GL and no world: ids are only told from zero.
 *
 * RINGFX_TOO_LARGE past a RINGFX_MAX_ limit and RINGFX_INVALID for any other fault, a NULL desc
 * included. The log gets "NAME: PLACE is VALUE; allowed: ...". */
#ifndef RINGFX_PARTICLES_DESCRIBE_EFFECT_CHECK_H
#define RINGFX_PARTICLES_DESCRIBE_EFFECT_CHECK_H

#include <ringfx/effect.h>

#include "core/host.h"
#include "particles/describe/idle_keys.h"

ringfx_result ringfx_check_effect(Host *host, const ringfx_effect_desc *desc);

ringfx_result ringfx_check_force(Host *host, const ringfx_force_desc *desc);

/* The index of the first layer with the name, or layer_count. An unnamed layer answers to its index
 * in digits. */
uint32_t ringfx_find_layer(const ringfx_effect_desc *desc, const char *name);

/* Of a layer of a valid effect. */
Parents ringfx_parents_of(const ringfx_effect_desc *desc, uint32_t index);

#endif
