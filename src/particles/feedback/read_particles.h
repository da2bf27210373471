/* The living, read back for tools and tests. */
#ifndef RINGFX_PARTICLES_FEEDBACK_READ_PARTICLES_H
#define RINGFX_PARTICLES_FEEDBACK_READ_PARTICLES_H

#include "particles/emitters/emitters.h"

ringfx_result ringfx_read_particles(ringfx_context *context, const Emitters *emitters,
                                    ringfx_particle *particles, uint32_t capacity, uint32_t *count);

#endif
