/* A world is its parts. Only the entry points, which are the files of this folder, see it whole.
 * Each part borrows those above it that it needs. */
#ifndef RINGFX_PARTICLES_WORLD_H
#define RINGFX_PARTICLES_WORLD_H

#include "core/check.h"
#include "particles/draw/lights.h"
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
    Lights lights;
    Statistics statistics;
    Mailbox events, debug_values;

    uint32_t steps;
    float last_dt;    /* by which the last update moved the picture */
    double unstepped; /* what fixed steps have left over */
};

static inline Host *host_of(const ringfx_world *world) {
    return &world->context->host;
}

static inline ringfx_result find_emitter(const ringfx_world *world, ringfx_emitter emitter,
                                         Emitter **found) {
    if (!world)
        return RINGFX_INVALID;
    uint32_t row;
    TRY(ringfx_table_find(host_of(world), &world->emitters.table, emitter.id, &row));
    *found = emitter_at(&world->emitters, row);
    return RINGFX_OK;
}

static inline const Effect *effect_of(const ringfx_world *world, const Emitter *emitter) {
    return effect_at(&world->effects, emitter->effect);
}

/* Sends the rows of the emitters whose calls show with no time passing. It bears and moves nothing,
 * so the replay is the same at any frame rate. */
ringfx_result ringfx_world_show_calls(ringfx_world *world);

/* Sends the rows of all emitters, after they have been replaced. */
ringfx_result ringfx_world_resume(ringfx_world *world);

/* Forgets the events and debug values that the host has not polled. */
void ringfx_world_empty_mailboxes(ringfx_world *world);

#endif
