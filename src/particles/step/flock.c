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

static SortJob job_for(const Pool *pool, const Needs *live) {
    SortJob job = {.passes = 1, .most = live->most_alive};
    while (job.passes < 4 && (pool->layout.cell_count - 1) >> (8 * job.passes))
        job.passes++;
    return job;
}

void ringfx_flock_begin(const FlockPass *pass, Device *device, const Pool *pool, const List *list,
                        const Needs *live) {
    ringfx_device_begin_pass(device, PASS_STEER);
    device->gl->MemoryBarrier(pool_walk_bits(pool) | GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_list_count_keys(device->context, list, pool);
    ringfx_list_bind_pairs(device->gl, list, sort_input(job_for(pool, live)));
    ringfx_pool_walk(device->gl, pool, only_variant(&pass->grid_keys));
}

/* Sorts the flocking particles by cell, finds where each cell starts, and steers by neighbours. */
void ringfx_flock_finish(const FlockPass *pass, Device *device, const Pool *pool, const List *list,
                         const Needs *live) {
    const GladGLContext *gl = device->gl;
    ringfx_list_sort(device->context, list, pool, job_for(pool, live));
    ringfx_list_bind_pairs(gl, list, 0);
    ringfx_bind_storage(gl, BINDING_ARENA, &pool->flocks.buffer);
    ringfx_pool_walk(gl, pool, only_variant(&pass->grid_cells));
    walk(gl, pool, &pass->flock);
    walk(gl, pool, &pass->flock_apply);
    ringfx_bind_storage(gl, BINDING_ARENA, &pool->arena.buffer);
    ringfx_device_end_pass(device);
}
