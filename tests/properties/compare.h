/* Two runs of one effect, side by side. */
#ifndef RINGFX_TESTS_PROPERTIES_COMPARE_H
#define RINGFX_TESTS_PROPERTIES_COMPARE_H

#include "recipe.h"

/* Pairs them by layer and seed, and gives the largest distance within a pair. Only one that is
 * within `slack` seconds of its birth or its death may lack a partner. */
double furthest_apart(Particles a, Particles b, double slack);

/* The root mean square distance from their centre. */
double spread_of(Particles particles);

double light_in(const Picture *picture);

/* The light in which they differ, as a share of the first's. */
double share_changed(const Picture *a, const Picture *b);

bool is_lit(const Picture *picture, double x, double y);

/* Waits for the GPU, as a host would not. There must be exactly one. */
ringfx_event only_event(void);

#endif
