/* Gives free slots to the host's requests and to children, best rank first. */
#ifndef RINGFX_PARTICLES_STEP_SPAWN_H
#define RINGFX_PARTICLES_STEP_SPAWN_H

#include "particles/step/simulate.h"

typedef struct SpawnPass {
    Variants survey, place;
    Variants arrange; /* in place of the second, while an effect that needs it plays */
} SpawnPass;

ringfx_result ringfx_spawn_require(const Loading *loading, Features features, SpawnPass *pass);
/* The births and the list are bound. `kinds` has a bit for each kind among the records. */
void ringfx_spawn_run(const SpawnPass *pass, const SimulatePass *simulate, Device *device,
                      const Pool *pool, const Effects *effects, BufferRange records, uint32_t kinds,
                      bool forced);

#endif
