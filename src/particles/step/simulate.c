#include "particles/step/simulate.h"

#include <stddef.h>

static uint32_t level_of_kind(uint32_t kind) {
    return kind < KIND_STEERED ? kind : kind - KIND_STEERED + 1;
}

ringfx_result ringfx_simulate_require(const Loading *loading, uint32_t kinds, SimulatePass *pass) {
    static const Shader shader = {
        .file = "motion/simulate.comp", .varies = true, .stage = STAGE_MOTION};
    static const Shader forced = {
        .file = "motion/simulate.comp", .switches = FORCED, .varies = true, .stage = STAGE_MOTION};
    static const Shader steered = {.file = "motion/simulate.comp",
                                   .switches = STEERED,
                                   .varies = true,
                                   .stage = STAGE_MOTION,
                                   .always = ANY_STEERING | WITH(RECOLORED) | WITH(RESIZED)};
    if (kinds >> KIND_COASTING & 1)
        TRY(ringfx_require(loading, &forced, 0, &pass->forced));
    for (uint32_t kind = 0; kind < SHARED_KINDS; kind++)
        if (kinds >> kind & 1)
            TRY(ringfx_require(loading, kind < KIND_STEERED ? &shader : &steered,
                               ringfx_level_features(STAGE_MOTION, level_of_kind(kind)),
                               kind < KIND_STEERED ? &pass->kinds : &pass->steered));
    return RINGFX_OK;
}

static void dispatch(const GladGLContext *gl, const Pool *pool, GLuint program, uint32_t kind,
                     bool newborn) {
    const size_t groups = newborn ? offsetof(Kind, newborn_groups) : offsetof(Kind, living_groups);
    ringfx_dispatch_indirect(gl, program, &pool->state.buffer,
                             offsetof(PoolState, kinds) + kind * sizeof(Kind) + groups);
}

static void dispatch_either(const GladGLContext *gl, const Pool *pool, GLuint program,
                            uint32_t kind, bool newborn) {
    gl->ProgramUniform1ui(program, LOCATION_NEWBORN, newborn);
    dispatch(gl, pool, program, kind, newborn);
}

/* No two of these dispatches touch the same particle, so one barrier serves them all. */
static void run(const SimulatePass *pass, const GladGLContext *gl, const Pool *pool,
                const Effects *effects, uint32_t kinds, bool forced, bool newborn) {
    gl->MemoryBarrier(pool_walk_bits(pool));
    if (kinds >> KIND_COASTING & 1 && forced)
        dispatch_either(gl, pool, only_variant(&pass->forced), KIND_COASTING, newborn);
    else if (kinds >> KIND_COASTING & 1)
        dispatch(gl, pool, only_variant(&pass->kinds), KIND_COASTING, false);
    for (uint32_t kind = KIND_COASTING + 1; kind < SHARED_KINDS; kind++) {
        const Variants *variants = kind < KIND_STEERED ? &pass->kinds : &pass->steered;
        if (kinds >> kind & 1)
            dispatch_either(gl, pool, variants->levels[level_of_kind(kind)]->name, kind, newborn);
    }
    if (kinds >> SHARED_KINDS == 0)
        return;
    EACH_ROW (row, &effects->table) {
        const Effect *effect = effect_at(effects, row);
        for (uint32_t i = 0; effect->live && i < effect->info.layer_count; i++) {
            const Layer *layer = &effect->layers[i];
            if (layer->kind >= SHARED_KINDS && kinds >> layer->kind & 1)
                dispatch_either(gl, pool,
                                ringfx_custom_program(gl, &layer->custom, layer->row, layer->kind),
                                layer->kind, newborn);
        }
    }
}

void ringfx_simulate_living(const SimulatePass *pass, Device *device, const Pool *pool,
                            const Effects *effects, bool forced) {
    ringfx_device_begin_pass(device, PASS_SIMULATE);
    run(pass, device->gl, pool, effects, effects->live.kinds, forced, false);
    ringfx_device_end_pass(device);
}

void ringfx_simulate_newborn(const SimulatePass *pass, const GladGLContext *gl, const Pool *pool,
                             const Effects *effects, uint32_t kinds, bool forced) {
    /* Spawning has then moved the coasting ones already. */
    if (!forced)
        kinds &= ~(1U << KIND_COASTING);
    if (kinds)
        run(pass, gl, pool, effects, kinds, forced, true);
}
