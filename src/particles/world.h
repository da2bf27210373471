/* A world is its parts. Only the entry points, which are the files of this folder, see it whole.
 * Each part borrows those above it that it needs. */
#ifndef RINGFX_PARTICLES_WORLD_H
#define RINGFX_PARTICLES_WORLD_H

#include "core/check.h"
#include "particles/draw/renderer.h"
#include "particles/feedback/mailbox.h"
#include "particles/feedback/statistics.h"
#include "particles/gpu/memory.h"
#include "particles/step/step.h"

struct ringfx_world {
    ringfx_context *context;
    ringfx_world_desc
        desc; /* with the defaults in place of zeros, and the child budget as last set */
    Device device;
    Uploader uploader;
    Pool pool;
    List list;
    Resources resources;
    Scene scene;
    Effects effects;
    Emitters emitters;
    Stepper step;
    Renderer renderer;
    Statistics statistics;
    Mailbox events, debug_values;

    uint32_t steps;
    double unstepped; /* what fixed steps have left over */
};

static inline Host *host_of(const ringfx_world *world) {
    return &world->context->host;
}

#endif
