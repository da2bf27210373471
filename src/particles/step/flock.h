/* Steers particles by their neighbours, before they move. */
#ifndef RINGFX_PARTICLES_STEP_FLOCK_H
#define RINGFX_PARTICLES_STEP_FLOCK_H

#include "particles/gpu/list.h"

typedef struct FlockPass {
    Variants grid_keys, grid_cells, flock, flock_apply;
} FlockPass;

ringfx_result ringfx_flock_require(const Loading *loading, Features features, FlockPass *pass,
                                   List *list);
void ringfx_flock_run(const FlockPass *pass, Device *device, const Pool *pool, const List *list,
                      const Needs *live);

#endif
