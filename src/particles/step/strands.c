#include "particles/step/strands.h"

#include <stddef.h>

static const Shader trails = {.file = "strands/trails.comp"};
static const Shader ribbons = {.file = "strands/ribbons.comp"};
static const Shader triangles = {.file = "strands/triangles.comp"};

ringfx_result ringfx_strands_require(const Loading *loading, Features features, StrandPass *pass) {
    if (features & WITH(TRIANGLES))
        TRY(ringfx_require(loading, &triangles, 0, &pass->triangles));
    if (features & WITH(TRAIL))
        TRY(ringfx_require(loading, &trails, 0, &pass->trails));
    return features & WITH(RIBBON) ? ringfx_require(loading, &ribbons, 0, &pass->ribbons)
                                   : RINGFX_OK;
}

static void update_trails(const StrandPass *pass, const GladGLContext *gl, const Pool *pool,
                          const float *origin) {
    const GLuint program = only_variant(&pass->trails);
    gl->ProgramUniform1ui(program, LOCATION_AMENDING, origin != NULL);
    if (origin)
        gl->ProgramUniform3fv(program, LOCATION_ORIGIN, 1, origin);
    ringfx_run(gl, &pass->trails, 0, pool->layout.trail_capacity);
}

static void empty_ribbon_table(const ringfx_context *context, const Pool *pool) {
    const Layout *layout = &pool->layout;
    ringfx_buffer_fill(context, &pool->arena.buffer, word_bytes(layout->ribbons_at),
                       word_bytes(layout->ribbon_entries), 0);
    ringfx_buffer_fill(context, &pool->state.buffer, offsetof(PoolState, counters.ribbon_particles),
                       sizeof(uint32_t), 0);
}

void ringfx_strands_run(const StrandPass *pass, ringfx_context *context, const Pool *pool,
                        Features live, const float *origin) {
    if (!(live & ANY_PIECE))
        return;
    context->gl.MemoryBarrier(pool_walk_bits(pool) | GL_BUFFER_UPDATE_BARRIER_BIT);
    if (live & WITH(TRIANGLES))
        ringfx_buffer_fill(context, &pool->state.buffer, offsetof(PoolState, counters.triangles),
                           sizeof(uint32_t), 0);
    if (live & WITH(RIBBON)) {
        empty_ribbon_table(context, pool);
        ringfx_pool_walk(&context->gl, pool, only_variant(&pass->ribbons));
    }
    if (live & WITH(TRIANGLES))
        ringfx_pool_walk(&context->gl, pool, only_variant(&pass->triangles));
    if (live & WITH(TRAIL))
        update_trails(pass, &context->gl, pool, origin);
}
