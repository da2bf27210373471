/* Changes of velocity before particles move: the world's forces, and flocks. */
#ifndef RINGFX_PARTICLES_STEP_STEER_H
#define RINGFX_PARTICLES_STEP_STEER_H

#include "particles/gpu/list.h"

typedef struct SteerPass {
    Variants forces;
    Variants grid_keys, grid_cells, flock, flock_apply;
} SteerPass;

ringfx_result ringfx_steer_require(const Loading *loading, Features features, SteerPass *pass,
                                   List *list);
void ringfx_steer_run(const SteerPass *pass, Device *device, const Pool *pool, const List *list,
                      bool has_forces, const Needs *live);

#endif
