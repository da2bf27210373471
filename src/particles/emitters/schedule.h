/* One step of every emitter: where it goes, what it asks for, and when it is done. */
#ifndef RINGFX_PARTICLES_EMITTERS_SCHEDULE_H
#define RINGFX_PARTICLES_EMITTERS_SCHEDULE_H

#include "particles/emitters/emitters.h"

/* Moves each emitter by this share of its way and dt seconds on, with its requests going to the
 * spawn queue and its row to `changes`. `viewer` may be NULL. False if the GPU has nothing to do.
 */
bool ringfx_emitters_step(Emitters *emitters, const float *viewer, float dt, float share);

/* After the step's work on the GPU: frees the emitters that are done. */
void ringfx_emitters_retire(Emitters *emitters);

#endif
