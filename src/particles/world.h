#ifndef RINGFX_PARTICLES_WORLD_H
#define RINGFX_PARTICLES_WORLD_H

#include "core/check.h"
#include "particles/effect.h"
#include "particles/feedback.h"
#include "particles/players.h"
#include "particles/renderer.h"
#include "particles/resources.h"
#include "particles/spawn_queue.h"
#include "particles/surroundings.h"

struct ringfx_world {
    Gpu gpu;
    Resources resources;
    Effects effects;
    Players players;
    SpawnQueue spawns;
    Surroundings surroundings;
    Renderer renderer;
    Feedback feedback;
    Needs live; /* of the effects that may have particles now */
    uint32_t child_budget;
    uint32_t steps;
    double seconds;   /* simulated so far */
    double unstepped; /* what fixed steps have left over */
};

static inline Host *host_of(const ringfx_world *world) {
    return &world->gpu.context->host;
}

#endif
