/* What a world's quality leaves of each layer's births. */
#ifndef RINGFX_PARTICLES_EFFECTS_QUALITY_H
#define RINGFX_PARTICLES_EFFECTS_QUALITY_H

#include "particles/effects/effect.h"

/* Sets each layer's `quality`, and gives the rules for its children with their counts cut. */
void ringfx_quality_apply(Effect *effect, float quality, ChildRule rules[][CHILD_RULE_ROWS]);

#endif
