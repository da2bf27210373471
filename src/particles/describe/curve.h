/* What curves and gradients are between their keys. */
#ifndef RINGFX_PARTICLES_DESCRIBE_CURVE_H
#define RINGFX_PARTICLES_DESCRIBE_CURVE_H

#include <ringfx/effect.h>

/* Both need a key. A smooth curve is a cubic between each two. */
float ringfx_curve_at(const ringfx_curve *curve, bool smooth, float time);
void ringfx_gradient_at(const ringfx_gradient *gradient, float time, float color[4]);

#endif
