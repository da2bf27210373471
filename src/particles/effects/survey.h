/* What follows from children: horizons, reaches, generations, and the effect's info. */
#ifndef RINGFX_PARTICLES_EFFECTS_SURVEY_H
#define RINGFX_PARTICLES_EFFECTS_SURVEY_H

#include "particles/effects/effect.h"

void ringfx_effect_survey(const ringfx_effect_desc *desc, Effect *effect);

#endif
