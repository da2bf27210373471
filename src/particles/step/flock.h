/* Steers particles by their neighbours, before they move. */
#ifndef RINGFX_PARTICLES_STEP_FLOCK_H
#define RINGFX_PARTICLES_STEP_FLOCK_H

#include "particles/gpu/list.h"

typedef struct FlockPass {
    Variants grid_keys, grid_cells, flock, flock_apply;
} FlockPass;

ringfx_result ringfx_flock_require(const Loading *loading, Features features, FlockPass *pass,
                                   List *list);

/* Only while a layer flocks. The first half reads no emitter, so their rows may be patched after
 * it, under its barrier. */
void ringfx_flock_begin(const FlockPass *pass, Device *device, const Pool *pool, const List *list,
                        const Needs *live);
void ringfx_flock_finish(const FlockPass *pass, Device *device, const Pool *pool, const List *list,
                         const Needs *live);

#endif
