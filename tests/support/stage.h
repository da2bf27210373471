/* Shorthand for tests of a world. Each function fails the test if its calls fail. */
#ifndef RINGFX_TESTS_STAGE_H
#define RINGFX_TESTS_STAGE_H

#include "support/gpu.h"

#include <ringfx/ringfx.h>

#define FRAME (1.0F / 60)
#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

/* A layer's `.spawn` of one burst at the start. */
#define ONE_BURST(particles)                                                                       \
    { .bursts = &(ringfx_burst){.count = (particles)}, .burst_count = 1 }

/* On the fixture's context. The test destroys it. */
ringfx_world *make_world(const ringfx_world_desc *desc);

ringfx_effect make_effect(ringfx_world *world, const ringfx_layer_desc *layers, uint32_t count);

ringfx_emitter make_emitter(ringfx_world *world, const ringfx_emitter_desc *desc);

/* A new effect, on an emitter at the origin. */
ringfx_emitter play(ringfx_world *world, const ringfx_layer_desc *layers, uint32_t count);

void run_frames(ringfx_world *world, uint32_t frames, float dt);

/* It also checks that every class accounts for each particle that was asked for. */
ringfx_world_stats read_stats(ringfx_world *world);

typedef struct Particles {
    ringfx_particle *at; /* to be freed */
    uint32_t count;
} Particles;

/* In order of layer and seed, so that two runs can be compared. It also checks their number
 * against the statistics. */
Particles read_particles(ringfx_world *world);

#endif
