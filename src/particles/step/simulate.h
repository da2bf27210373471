/* Moves particles, and frees the slots of those that die. Each kind has its own program, which
 * walks only the blocks of that kind. */
#ifndef RINGFX_PARTICLES_STEP_SIMULATE_H
#define RINGFX_PARTICLES_STEP_SIMULATE_H

#include "particles/effects/effects.h"

typedef struct SimulatePass {
    Variants kinds, steered;
    Variants forced; /* for the coasting kind, while the world has forces */
} SimulatePass;

/* `kinds` has a bit for each. */
ringfx_result ringfx_simulate_require(const Loading *loading, uint32_t kinds, SimulatePass *pass);

/* In both, the births and the list are bound. `forced` is whether the world has forces. */
void ringfx_simulate_living(const SimulatePass *pass, Device *device, const Pool *pool,
                            const Effects *effects, bool forced);

/* Moves what a round has placed of these kinds to the end of the step. */
void ringfx_simulate_newborn(const SimulatePass *pass, const GladGLContext *gl, const Pool *pool,
                             const Effects *effects, uint32_t kinds, bool forced);

#endif
