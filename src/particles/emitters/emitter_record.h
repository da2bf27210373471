/* From an emitter to its row on the GPU. */
#ifndef RINGFX_PARTICLES_EMITTERS_EMITTER_RECORD_H
#define RINGFX_PARTICLES_EMITTERS_EMITTER_RECORD_H

#include "particles/emitters/emitters.h"

/* Adds it to the step's changes, as for an emitter that stays where it is. */
EmitterRecord *ringfx_emitter_record_add(Emitters *emitters, uint32_t row);

/* How fast it went from the start of its path to this pose. */
void ringfx_emitter_record_set_rates(const Emitter *emitter, Pose pose, vec3 travel, float seconds,
                                     EmitterRecord *record);

#endif
