/* One step of every emitter: where it goes, what it asks for, and when it is done. */
#ifndef RINGFX_PARTICLES_EMITTERS_SCHEDULE_H
#define RINGFX_PARTICLES_EMITTERS_SCHEDULE_H

#include "particles/emitters/emitters.h"

typedef struct Pace {
    float dt;
    float share; /* of their way that emitters go; those that were redirected, in no time, go all of
                    it */
    const float *viewer; /* may be NULL */
} Pace;

/* Each emitter's requests go through the budget to the spawn queue, and its row to `changes`. False
 * if the GPU has nothing to do. */
bool ringfx_emitters_step(Emitters *emitters, const Pace *pace);

/* For an update that takes no step: if a call should show all the same, puts the rows into
 * `changes`. True if particles are to be removed too. */
bool ringfx_emitters_show(Emitters *emitters);

/* After the step's work on the GPU: frees the emitters that are done. */
void ringfx_emitters_retire(Emitters *emitters);

/* For emitters that have replaced all others: describes them as they stand, and leaves their calls
 * to the next step. */
void ringfx_emitters_resume(Emitters *emitters);

#endif
