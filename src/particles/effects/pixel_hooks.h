/* Each layer with a pixel hook has a draw to itself. */
#ifndef RINGFX_PARTICLES_EFFECTS_PIXEL_HOOKS_H
#define RINGFX_PARTICLES_EFFECTS_PIXEL_HOOKS_H

#include "particles/effects/effects.h"

/* Gives the effect's such layers those that no other effect has, but for the one that it replaces.
 */
ringfx_result ringfx_pixel_hooks_assign(const Effects *effects, uint32_t replaced, Effect *effect);

#endif
