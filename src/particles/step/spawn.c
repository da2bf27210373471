#include "particles/step/spawn.h"

#include <stddef.h>

ringfx_result ringfx_spawn_require(const Loading *loading, Features features, SpawnPass *pass) {
    static const Shader survey = {.file = "spawn/survey.comp", .group = GROUP_FULL};
    static const Shader place = {.file = "spawn/spawn.comp"};
    static const Shader arrange = {
        .file = "spawn/spawn.comp", .switches = STEERED, .always = ANY_ARRANGING};
    if (features & ANY_ARRANGING)
        TRY(ringfx_require(loading, &arrange, 0, &pass->arrange));
    TRY(ringfx_require(loading, &survey, 0, &pass->survey));
    return ringfx_require(loading, &place, 0, &pass->place);
}

/* The first round takes the host's particles and the children of the living. Each later one takes
 * the children of those that the round before it both spawned and ended. */
void ringfx_spawn_run(const SpawnPass *pass, const SimulatePass *simulate, Device *device,
                      const Pool *pool, const Effects *effects, BufferRange records, uint32_t kinds,
                      bool forced) {
    const GladGLContext *gl = device->gl;
    const Buffer *state = &pool->state.buffer;
    const GLuint survey = only_variant(&pass->survey);
    const GLuint place =
        only_variant(effects->live.features & ANY_ARRANGING ? &pass->arrange : &pass->place);
    ringfx_device_begin_pass(device, PASS_SPAWN);
    gl->ProgramUniform1ui(survey, LOCATION_LAST_ROUND, effects->live.generations);
    for (uint32_t round = 0; round <= effects->live.generations; round++) {
        gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT |
                          GL_BUFFER_UPDATE_BARRIER_BIT);
        /* Every birth searches the records, and on many cards the mapping is system memory. */
        if (round == 0 && records.name)
            gl->CopyNamedBufferSubData(records.name, pool->births.name, records.offset,
                                       (GLintptr)(pool->layout.records_at * sizeof(uvec4)),
                                       records.size);
        gl->ProgramUniform1ui(survey, LOCATION_ROUND, round);
        ringfx_dispatch_indirect(gl, survey, state, offsetof(PoolState, survey_groups));
        gl->MemoryBarrier(pool_walk_bits(pool));
        ringfx_dispatch_indirect(gl, place, state, offsetof(PoolState, spawn_groups));
        ringfx_simulate_newborn(simulate, gl, pool, effects,
                                effects->live.child_kinds | (round == 0 ? kinds : 0), forced);
    }
    ringfx_device_end_pass(device);
}
