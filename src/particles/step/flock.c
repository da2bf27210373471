#include "particles/step/flock.h"

static const Shader grid_keys = {.file = "flock/grid_keys.comp", .switches = KEYED};
static const Shader grid_cells = {.file = "flock/grid_cells.comp", .switches = KEYED};
static const Shader flock = {.file = "flock/flock.comp", .switches = KEYED};
static const Shader flock_apply = {.file = "flock/flock_apply.comp"};

ringfx_result ringfx_flock_require(const Loading *loading, Features features, FlockPass *pass,
                                   List *list) {
    if (!(features & WITH(FLOCK)))
        return RINGFX_OK;
    TRY(ringfx_require(loading, &grid_keys, 0, &pass->grid_keys));
    TRY(ringfx_require(loading, &grid_cells, 0, &pass->grid_cells));
    TRY(ringfx_require(loading, &flock, 0, &pass->flock));
    TRY(ringfx_require(loading, &flock_apply, 0, &pass->flock_apply));
    return ringfx_sort_require(loading, &list->sort);
}

static void walk(const GladGLContext *gl, const Pool *pool, const Variants *program) {
    gl->MemoryBarrier(pool_walk_bits(pool));
    ringfx_pool_walk(gl, pool, only_variant(program));
}

/* Sorts the flocking particles by cell, finds where each cell starts, and steers by neighbours. */
static void run_flocks(const FlockPass *pass, ringfx_context *context, const Pool *pool,
                       const List *list, uint32_t most_alive) {
    const GladGLContext *gl = &context->gl;
    SortJob job = {.passes = 1, .most = most_alive};
    while (job.passes < 4 && (pool->layout.cell_count - 1) >> (8 * job.passes))
        job.passes++;
    gl->MemoryBarrier(pool_walk_bits(pool) | GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_list_count_keys(context, list, pool);
    ringfx_list_bind_pairs(gl, list, sort_input(job));
    ringfx_pool_walk(gl, pool, only_variant(&pass->grid_keys));
    ringfx_list_sort(context, list, pool, job);
    ringfx_list_bind_pairs(gl, list, 0);
    ringfx_bind_storage(gl, BINDING_ARENA, &pool->flocks.buffer);
    ringfx_pool_walk(gl, pool, only_variant(&pass->grid_cells));
    walk(gl, pool, &pass->flock);
    walk(gl, pool, &pass->flock_apply);
    ringfx_bind_storage(gl, BINDING_ARENA, &pool->arena.buffer);
}

void ringfx_flock_run(const FlockPass *pass, Device *device, const Pool *pool, const List *list,
                      const Needs *live) {
    if (!(live->features & WITH(FLOCK)))
        return;
    ringfx_device_begin_pass(device, PASS_STEER);
    run_flocks(pass, device->context, pool, list, live->most_alive);
    ringfx_device_end_pass(device);
}
