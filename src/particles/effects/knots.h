/* Samples curves that share one span, such as a life, so that a shader finds its place once. */
#ifndef RINGFX_PARTICLES_EFFECTS_KNOTS_H
#define RINGFX_PARTICLES_EFFECTS_KNOTS_H

#include "particles/gpu/records.h"

typedef struct CurveSet {
    ringfx_gradient color;
    ringfx_curve opacity; /* multiplies the colour's alpha, or all of it if premultiplied */
    ringfx_curve scalars[4];
    bool adds; /* a scalar without keys is 0, and not 1 */
    bool premultiplied, smooth;
} CurveSet;

typedef struct Sample {
    vec4 color, scalars;
} Sample;

/* Straight lines join them. */
typedef struct Knots {
    uint32_t count;
    float times[CURVE_STEPS + 1];
    Sample samples[CURVE_STEPS + 1];
} Knots;

/* If allowed, and if they serve, it gives CURVE_STEPS + 1 at even steps. Otherwise it gives fewer.
 */
void ringfx_find_knots(const CurveSet *set, bool even_allowed, Knots *knots);

#endif
