/* Each pass starts with the barrier that it needs against those before it. */
#include "particles/passes.h"

#include "particles/world.h"

#include <stddef.h>

enum {
    TRAILS_AMENDING,
    TRAILS_ORIGIN
};
enum {
    PLAN_ROUND,
    PLAN_LAST_ROUND
};

static GLuint program_of(const Gpu *gpu, ProgramId id) {
    return gpu->programs.names[id];
}

static void await_storage(const Gpu *gpu) {
    gpu->gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

static void walk(const Gpu *gpu, ProgramId id) {
    ringfx_gpu_walk(gpu, program_of(gpu, id));
}

static void fill_arena(const Gpu *gpu, uint32_t at, uint32_t words, uint32_t word) {
    gpu->gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    ringfx_buffer_fill(gpu->context, &gpu->pool.arena, word_bytes(at), word_bytes(words), word);
}

static void patch_emitters(Gpu *gpu, const Players *players) {
    if (players->change_count == 0)
        return;
    const BufferRange rows =
        ringfx_upload(&gpu->uploader, players->changes, players->change_count * sizeof(Emitter),
                      &players->spare_changes);
    ringfx_bind_range(gpu->gl, GL_SHADER_STORAGE_BUFFER, BINDING_PASS, rows);
    gpu->gl->ProgramUniform1ui(program_of(gpu, PROGRAM_PATCH_EMITTERS), 0, players->change_count);
    await_storage(gpu);
    ringfx_gpu_dispatch(gpu, PROGRAM_PATCH_EMITTERS, players->change_count);
}

/* Sorts the flocking particles by cell, finds where each cell starts, and steers by neighbours. */
static void flock(const Gpu *gpu) {
    const Layout *layout = &gpu->pool.layout;
    uint32_t passes = 1;
    while (passes < 4 && (layout->cell_count - 1) >> (8 * passes))
        passes++;
    await_storage(gpu);
    ringfx_gpu_begin_keys(gpu, 0, passes);
    walk(gpu, PROGRAM_GRID_KEYS);
    ringfx_gpu_sort_keys(gpu, passes);
    fill_arena(gpu, layout->cells_at, layout->cell_count, NONE);
    walk(gpu, PROGRAM_GRID_CELLS);
    walk(gpu, PROGRAM_FLOCK);
    walk(gpu, PROGRAM_FLOCK_APPLY);
}

/* Runs the shared program, and then the same pass of each live layer that has its own. */
static void run_with_custom(const ringfx_world *world, ProgramId id, size_t arguments_at) {
    const Gpu *gpu = &world->gpu;
    const ProgramId coasting =
        id == PROGRAM_SPAWN ? PROGRAM_SPAWN_COASTING : PROGRAM_SIMULATE_COASTING;
    ringfx_gpu_dispatch_indirect(
        gpu, program_of(gpu, world->live.features & BEYOND_COASTING ? id : coasting), arguments_at);
    if (!(world->live.features & LAYER_CUSTOM))
        return;
    EACH_ROW (row, &world->effects.table) {
        const Effect *effect = effect_at(&world->effects, row);
        for (uint32_t i = 0; effect->live && i < effect->info.layer_count; i++) {
            const EffectLayer *layer = &effect->layers[i];
            if (layer->features & LAYER_CUSTOM)
                ringfx_gpu_dispatch_indirect(
                    gpu, ringfx_custom_program(gpu->gl, &layer->custom, id, layer->row),
                    arguments_at);
        }
    }
}

/* The first round takes the host's particles and the children of the living. Each later one takes
 * the children of those that the round before it both spawned and ended. */
static void spawn(const ringfx_world *world, BufferRange records) {
    const Gpu *gpu = &world->gpu;
    const GLuint plan = program_of(gpu, PROGRAM_PLAN);
    ringfx_bind_range(gpu->gl, GL_SHADER_STORAGE_BUFFER, BINDING_PASS,
                      records.name ? records : (BufferRange){.name = gpu->spare_constants.name});
    for (uint32_t round = 0; round <= world->live.generations; round++) {
        gpu->gl->ProgramUniform1ui(plan, PLAN_ROUND, round);
        gpu->gl->ProgramUniform1ui(plan, PLAN_LAST_ROUND, world->live.generations);
        await_storage(gpu);
        ringfx_dispatch(gpu->gl, plan, 1);
        run_with_custom(world, PROGRAM_SPAWN, offsetof(PoolState, spawn_groups));
    }
}

/* With an origin, it amends the trails and does not advance them. */
static void update_trails(const Gpu *gpu, const float *origin) {
    const GLuint program = program_of(gpu, PROGRAM_TRAILS);
    gpu->gl->ProgramUniform1ui(program, TRAILS_AMENDING, origin != NULL);
    if (origin)
        gpu->gl->ProgramUniform3fv(program, TRAILS_ORIGIN, 1, origin);
    ringfx_gpu_await_pool(gpu, 0);
    ringfx_gpu_dispatch(gpu, PROGRAM_TRAILS, gpu->pool.layout.trail_capacity);
}

static void join_ribbons(const Gpu *gpu) {
    const Pool *pool = &gpu->pool;
    fill_arena(gpu, pool->layout.ribbons_at, pool->layout.ribbon_entries, NONE);
    ringfx_buffer_fill(gpu->context, &pool->state, offsetof(PoolState, counters.ribbon_particles),
                       sizeof(uint32_t), 0);
    walk(gpu, PROGRAM_RIBBONS);
}

void ringfx_run_step(ringfx_world *world, BufferRange spawn_records, bool has_volumes) {
    Gpu *gpu = &world->gpu;
    const uint32_t features = world->live.features;
    patch_emitters(gpu, &world->players);
    if (has_volumes || features & LAYER_FLOCK) {
        ringfx_gpu_begin_pass(gpu, PASS_STEER);
        if (has_volumes)
            walk(gpu, PROGRAM_VOLUMES);
        if (features & LAYER_FLOCK)
            flock(gpu);
        ringfx_gpu_end_pass(gpu);
    }

    ringfx_gpu_begin_pass(gpu, PASS_SIMULATE);
    run_with_custom(world, PROGRAM_SIMULATE, offsetof(PoolState, walk_groups));
    ringfx_gpu_end_pass(gpu);

    ringfx_gpu_begin_pass(gpu, PASS_SPAWN);
    spawn(world, spawn_records);
    ringfx_gpu_end_pass(gpu);

    if (features & LAYER_STRAND) {
        ringfx_gpu_begin_pass(gpu, PASS_STRANDS);
        if (features & LAYER_TRAIL)
            update_trails(gpu, NULL);
        if (features & LAYER_RIBBON)
            join_ribbons(gpu);
        ringfx_gpu_end_pass(gpu);
    }
}

void ringfx_amend_particles(ringfx_world *world, const float origin[3]) {
    const Gpu *gpu = &world->gpu;
    SavedBindings saved = {0};
    ringfx_pool_claim_units(&gpu->pool, &saved);
    ringfx_bindings_save(gpu->context, &saved);
    ringfx_pool_bind(gpu->gl, &gpu->pool);
    ringfx_bind_range(gpu->gl, GL_UNIFORM_BUFFER, UNIFORMS_PASS,
                      (BufferRange){.name = gpu->spare_constants.name});
    gpu->gl->ProgramUniform3fv(program_of(gpu, PROGRAM_AMEND), 0, 1, origin);
    walk(gpu, PROGRAM_AMEND);
    if (program_of(gpu, PROGRAM_TRAILS))
        update_trails(gpu, origin);
    if (program_of(gpu, PROGRAM_RIBBONS))
        join_ribbons(gpu);
    ringfx_bindings_restore(gpu->context, &saved);
}
