/* From a checked description, with its defaults, to what the CPU keeps of an effect. */
#ifndef RINGFX_PARTICLES_EFFECTS_BUILD_H
#define RINGFX_PARTICLES_EFFECTS_BUILD_H

#include "particles/assets/resources.h"
#include "particles/effects/effect.h"

/* Makes all of an effect but its layers' rows. `world` is the features that its world gives every
 * effect. After a failure, unbuild it all the same. */
ringfx_result ringfx_effect_build(Resources *resources, const ringfx_effect_desc *desc,
                                  Features world, Effect *effect);

/* Copies its queued images and builds its programs. RINGFX_IN_FLIGHT if the deadline came first. */
ringfx_result ringfx_effect_finish(Resources *resources, const Effect *effect, uint64_t deadline);

void ringfx_effect_unbuild(Resources *resources, Effect *effect);

#endif
