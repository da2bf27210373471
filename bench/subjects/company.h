/* One additive fountain in a world where something else plays too. The description's capacity is
 * left at zero. */
#ifndef RINGFX_BENCH_COMPANY_H
#define RINGFX_BENCH_COMPANY_H

#include "subjects/worlds.h"

/* Five alpha-blended puffs of smoke, in view and clear of the fountain. */
Subject *beside_puffs(const Bench *bench, const WorldDesc *desc);

/* The gallery's campfire, at the fountain's foot. */
Subject *around_campfire(const Bench *bench, const WorldDesc *desc);

/* That many effects of ten particles, each with GLSL that no other has. */
Subject *beside_own_glsl(const Bench *bench, const WorldDesc *desc, uint32_t effects);

#endif
