#include "particles/step/steer.h"

static const Shader forces = {.file = "motion/world_forces.comp", .always = WITH(FIELDS)};
static const Shader grid_keys = {.file = "flock/grid_keys.comp", .switches = SORTING};
static const Shader grid_cells = {.file = "flock/grid_cells.comp", .switches = SORTING};
static const Shader flock = {.file = "flock/flock.comp", .switches = SORTING};
static const Shader flock_apply = {.file = "flock/flock_apply.comp"};

ringfx_result ringfx_steer_require(const Loading *loading, Features features, SteerPass *pass,
                                   List *list) {
    TRY(ringfx_require(loading, &forces, 0, &pass->forces));
    if (!(features & WITH(FLOCK)))
        return RINGFX_OK;
    TRY(ringfx_require(loading, &grid_keys, 0, &pass->grid_keys));
    TRY(ringfx_require(loading, &grid_cells, 0, &pass->grid_cells));
    TRY(ringfx_require(loading, &flock, 0, &pass->flock));
    TRY(ringfx_require(loading, &flock_apply, 0, &pass->flock_apply));
    return ringfx_list_require_sort(loading, list);
}

static void walk(const GladGLContext *gl, const Pool *pool, const Variants *program) {
    gl->MemoryBarrier(pool_walk_bits(pool));
    ringfx_pool_walk(gl, pool, only_variant(program));
}

/* Sorts the flocking particles by cell, finds where each cell starts, and steers by neighbours. */
static void run_flocks(const SteerPass *pass, ringfx_context *context, const Pool *pool,
                       const List *list) {
    const GladGLContext *gl = &context->gl;
    const Layout *layout = &pool->layout;
    uint32_t passes = 1;
    while (passes < 4 && (layout->cell_count - 1) >> (8 * passes))
        passes++;
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    ringfx_list_begin_keys(gl, list, 0, passes);
    walk(gl, pool, &pass->grid_keys);
    ringfx_list_sort(context, list, pool, passes);
    ringfx_buffer_fill(context, &pool->arena.buffer, word_bytes(layout->cells_at),
                       word_bytes(layout->cell_count), NONE);
    walk(gl, pool, &pass->grid_cells);
    walk(gl, pool, &pass->flock);
    walk(gl, pool, &pass->flock_apply);
}

void ringfx_steer_run(const SteerPass *pass, Device *device, const Pool *pool, const List *list,
                      bool has_forces, Features live) {
    if (!has_forces && !(live & WITH(FLOCK)))
        return;
    ringfx_device_begin_pass(device, PASS_STEER);
    if (has_forces)
        walk(device->gl, pool, &pass->forces);
    if (live & WITH(FLOCK))
        run_flocks(pass, device->context, pool, list);
    ringfx_device_end_pass(device);
}
