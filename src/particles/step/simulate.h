/* Moves the living, and frees the slots of those that die. */
#ifndef RINGFX_PARTICLES_STEP_SIMULATE_H
#define RINGFX_PARTICLES_STEP_SIMULATE_H

#include "particles/effects/effects.h"

typedef struct SimulatePass {
    Variants living, newborn;
} SimulatePass;

ringfx_result ringfx_simulate_require(const Loading *loading, Features features,
                                      SimulatePass *pass);
void ringfx_simulate_run(const SimulatePass *pass, Device *device, const Pool *pool,
                         const Effects *effects);

/* Makes the particles of a planned round of spawning, and moves them to the end of the step. */
void ringfx_simulate_newborn(const SimulatePass *pass, const GladGLContext *gl, const Pool *pool,
                             const Effects *effects);

#endif
