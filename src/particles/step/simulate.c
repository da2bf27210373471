#include "particles/step/simulate.h"

#include <stddef.h>

static const Shader living = {
    .file = "motion/simulate.comp", .varies = true, .stage = STAGE_MOTION};
static const Shader newborn = {.file = "spawn/spawn.comp", .varies = true, .stage = STAGE_MOTION};

ringfx_result ringfx_simulate_require(const Loading *loading, Features features,
                                      SimulatePass *pass) {
    TRY(ringfx_require(loading, &living, features, &pass->living));
    return ringfx_require(loading, &newborn, features, &pass->newborn);
}

static void dispatch(const GladGLContext *gl, const Pool *pool, GLuint program, bool spawning) {
    gl->MemoryBarrier(pool_walk_bits(pool));
    ringfx_dispatch_indirect(gl, program, &pool->state,
                             spawning ? offsetof(PoolState, spawn_groups)
                                      : offsetof(PoolState, walk_groups));
}

/* Runs the shared program, and then that of each live layer that has its own. */
static void run(const Variants *shared, const GladGLContext *gl, const Pool *pool,
                const Effects *effects, bool spawning) {
    dispatch(gl, pool, ringfx_variant(shared, effects->live.features), spawning);
    if (!(effects->live.features & ANY_HOOK))
        return;
    EACH_ROW (row, &effects->table) {
        const Effect *effect = effect_at(effects, row);
        for (uint32_t i = 0; effect->live && i < effect->info.layer_count; i++) {
            const Layer *layer = &effect->layers[i];
            const CustomGlsl *custom = &layer->custom;
            if (layer->features & ANY_HOOK)
                dispatch(gl, pool,
                         ringfx_custom_program(
                             gl, custom, spawning ? custom->spawn : custom->simulate, layer->row),
                         spawning);
        }
    }
}

void ringfx_simulate_run(const SimulatePass *pass, Device *device, const Pool *pool,
                         const Effects *effects) {
    ringfx_device_begin_pass(device, PASS_SIMULATE);
    run(&pass->living, device->gl, pool, effects, false);
    ringfx_device_end_pass(device);
}

void ringfx_simulate_newborn(const SimulatePass *pass, const GladGLContext *gl, const Pool *pool,
                             const Effects *effects) {
    run(&pass->newborn, gl, pool, effects, true);
}
