#include "particles/step/spawn.h"

static const Shader plan = {.file = "spawn/plan.comp", .varies = true, .stage = STAGE_BIRTH};

ringfx_result ringfx_spawn_require(const Loading *loading, Features features, SpawnPass *pass) {
    return ringfx_require(loading, &plan, features, &pass->plan);
}

/* The first round takes the host's particles and the children of the living. Each later one takes
 * the children of those that the round before it both spawned and ended. */
void ringfx_spawn_run(const SpawnPass *pass, const SimulatePass *simulate, Device *device,
                      const Pool *pool, const Effects *effects, BufferRange records) {
    const GladGLContext *gl = device->gl;
    const GLuint program = ringfx_variant(&pass->plan, effects->live.features);
    ringfx_device_begin_pass(device, PASS_SPAWN);
    ringfx_bind_range(gl, GL_SHADER_STORAGE_BUFFER, BINDING_PASS,
                      records.name ? records : (BufferRange){.name = pool->layout_copy.name});
    gl->ProgramUniform1ui(program, LOCATION_LAST_ROUND, effects->live.generations);
    for (uint32_t round = 0; round <= effects->live.generations; round++) {
        gl->ProgramUniform1ui(program, LOCATION_ROUND, round);
        gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        ringfx_dispatch(gl, program, 1);
        ringfx_simulate_newborn(simulate, gl, pool, effects);
    }
    ringfx_device_end_pass(device);
}
