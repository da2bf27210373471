/* The compute passes that change particles. */
#ifndef RINGFX_PARTICLES_PASSES_H
#define RINGFX_PARTICLES_PASSES_H

#include "particles/gpu.h"

/* One step, with the pool, the textures, the Step and the Scene bound. */
void ringfx_run_step(ringfx_world *world, BufferRange spawn_records, bool has_volumes);

/* At once: subtracts the origin from all particles and trails, and frees those whose layer has
 * gone. It looks after the host's bindings itself. */
void ringfx_amend_particles(ringfx_world *world, const float origin[3]);

#endif
