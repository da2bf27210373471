/* An emitter's values: its own parameters, what its drives make of them, and the end of its
 * strands. */
#ifndef RINGFX_PARTICLES_EMITTERS_PARAMETERS_H
#define RINGFX_PARTICLES_EMITTERS_PARAMETERS_H

#include "particles/effects/effect.h"
#include "particles/emitters/emitter.h"
#include "particles/gpu/values.h"

/* RINGFX_INVALID unless a layer of the effect has it. */
ringfx_result ringfx_check_parameter(Host *host, const Effect *effect, const char *name);

/* Fills the rows that the emitter has taken, with no parameter of its own. */
void ringfx_parameters_start(Values *values, const Emitter *emitter, const Effect *effect);

/* NULL gives it back to the effect. A name that the effect lacks does nothing. */
void ringfx_parameters_set(Values *values, const Emitter *emitter, const Effect *effect,
                           const char *name, const float *value);

/* The items of `emitters` are Emitter. */
void ringfx_parameters_set_for_effect(Values *values, const Table *emitters, const Effect *effect,
                                      uint32_t effect_row, const char *name, const float value[4]);

/* NULL unless the host has given the effect another value than its own. */
const float *ringfx_effect_parameter(const Layer *layer, uint32_t nth);

/* For an effect with no emitter: takes back all that the host has set. */
void ringfx_parameters_reset(const Effect *effect);

/* Of rows that start at `values_at`; NULL if they leave that parameter to the effect. */
const float *ringfx_own_parameter(const Values *values, uint32_t values_at, const Layer *layer,
                                  uint32_t nth);

/* Moves the end by this share of its way. */
void ringfx_parameters_step_end(Values *values, Emitter *emitter, float share);

#endif
