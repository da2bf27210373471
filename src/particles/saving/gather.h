/* From a world to a Saved, which borrows from it and so holds only until the world changes. */
#ifndef RINGFX_PARTICLES_SAVING_GATHER_H
#define RINGFX_PARTICLES_SAVING_GATHER_H

#include "particles/saving/saved.h"

ringfx_result ringfx_gather_scene(const Scene *scene, Saved *saved);

/* The effects, the emitters and their calls. */
ringfx_result ringfx_gather_emitters(const Emitters *emitters, Saved *saved);

/* After that: the particles, the trails and the GPU's counters. It waits for the GPU. */
ringfx_result ringfx_gather_pool(const Emitters *emitters, Saved *saved);

#endif
