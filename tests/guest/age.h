/* Puts the counters of a world near their limits, as long play would. */
#ifndef RINGFX_TESTS_GUEST_AGE_H
#define RINGFX_TESTS_GUEST_AGE_H

#include <ringfx/ringfx.h>

/* For a new world. It has had this many frames. */
void age_clocks(ringfx_world *world, uint32_t frames);

/* For a new world. Each of the GPU's totals that is reported by itself starts at this count. */
void age_totals(ringfx_world *world, uint32_t count);

/* The number from which the emitter's first layer makes its seeds wraps after so many births. */
void age_births(ringfx_world *world, ringfx_emitter emitter, uint32_t births_left);

/* Each free place in the table of emitters, or of fields, has so many generations left. */
void age_emitter_ids(ringfx_world *world, uint32_t generations_left);
void age_field_ids(ringfx_world *world, uint32_t generations_left);

#endif
