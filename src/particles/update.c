/* Cutting an update into steps, and what each step sends. */
#include "particles/passes.h"
#include "particles/world.h"

#define LONGEST_UPDATE 1e6F

/* Past this many fixed steps, the rest of an update is one long step. */
enum {
    MOST_FIXED_STEPS = 8
};

/* A fraction of NOISE_PERIOD, in 32 bits. */
static uint32_t noise_phase(double value) {
    const double periods = value / NOISE_PERIOD;
    return (uint32_t)llround((periods - floor(periods)) * 4294967296.0);
}

static Step step_constants(const ringfx_world *world, float dt) {
    const Surroundings *surroundings = &world->surroundings;
    Step step = {
        .dt = dt,
        .child_budget = MIN(world->child_budget, MAX_RANK_SPAWNS),
        /* The fraction of the root of 2: any run of steps covers the range evenly. */
        .phase = world->steps * 0x6a09e667U,
        .noise_time = noise_phase(world->seconds),
        .frame_low = (uint32_t)world->gpu.frame,
        .frame_high = (uint32_t)(world->gpu.frame >> 32),
    };
    for (size_t rank = 1; rank < RANKS; rank++)
        step.headroom[rank] =
            step.headroom[rank - 1] + world->spawns.guarantees[rank - 1].pool_reserve;
    for (size_t i = 0; i < 3; i++) {
        step.wind[i] = surroundings->wind[i];
        step.noise_origin[i] = noise_phase(surroundings->origin[i]);
    }
    return step;
}

static void bind_scene(ringfx_world *world, const Step *step, const Scene *scene) {
    Gpu *gpu = &world->gpu;
    BufferRange range = {.name = gpu->spare_scene.name};
    if (step->force_count || world->live.features & LAYER_COLLISION)
        range = ringfx_upload(&gpu->uploader, scene, sizeof *scene, &gpu->spare_scene);
    ringfx_bind_range(gpu->gl, GL_UNIFORM_BUFFER, UNIFORMS_SCENE, range);
}

static ringfx_result run_on_gpu(ringfx_world *world, const Step *step, const Scene *scene,
                                BufferRange records) {
    Gpu *gpu = &world->gpu;
    const GLuint depth = world->surroundings.depth.texture;
    SavedBindings saved = {.targets[UNIT_DEPTH] = depth ? GL_TEXTURE_2D : 0};
    ringfx_fields_claim_units(&world->resources, &saved);
    ringfx_group_begin(gpu->context, "ringfx update");
    ringfx_pool_claim_units(&gpu->pool, &saved);
    ringfx_bindings_save(gpu->context, &saved);

    ringfx_pool_bind(gpu->gl, &gpu->pool);
    ringfx_bind_texture(gpu->gl, UNIT_DEPTH, depth, gpu->nearest);
    ringfx_fields_bind(gpu, &world->resources);
    ringfx_gpu_set_constants(gpu, step, sizeof *step);
    bind_scene(world, step, scene);
    ringfx_run_step(world, records, step->force_count > 0);
    const ringfx_result result = ringfx_upload_submit(&gpu->uploader);

    ringfx_bindings_restore(gpu->context, &saved);
    ringfx_group_end(gpu->context);
    return result;
}

/* `share` is how much of their remaining way the emitters and colliders go. */
static ringfx_result take_step(ringfx_world *world, float dt, float share) {
    Step step = step_constants(world, dt);
    Scene scene;
    ringfx_surroundings_step(world, dt, share, &step, &scene);
    const bool works = ringfx_players_step(world, dt, share);
    ringfx_spawns_apply_budget(&world->spawns);
    /* The records go first: they alone can be refused, so they get what room the stream has. */
    const BufferRange records = ringfx_spawns_send(&world->spawns, &world->gpu.uploader, &step);
    const ringfx_result result = works ? run_on_gpu(world, &step, &scene, records) : RINGFX_OK;
    ringfx_players_retire(world);
    ringfx_surroundings_retire(world);
    world->seconds += dt;
    world->steps += dt > 0;
    return result;
}

static ringfx_result take_fixed_steps(ringfx_world *world, float dt) {
    const double step = world->gpu.desc.fixed_step;
    world->unstepped += dt;
    /* An update that is a rounding error short of a step still takes it. */
    double due = floor(world->unstepped / step + 1e-4);
    for (uint32_t taken = 1; due >= 1; taken++) {
        const double steps = taken == MOST_FIXED_STEPS ? due : 1;
        const double seconds = steps * step;
        const float share =
            world->unstepped - seconds < step * 1e-4 ? 1 : (float)(seconds / world->unstepped);
        world->unstepped -= seconds;
        due -= steps;
        TRY(take_step(world, (float)seconds, share));
    }
    return RINGFX_OK;
}

ringfx_result ringfx_world_update(ringfx_world *world, float dt) {
    if (!world)
        return RINGFX_INVALID;
    TRY(check_value(host_of(world), "dt", dt, 0, LONGEST_UPDATE));
    TRY(ringfx_context_check(world->gpu.context));
    world->gpu.frame++;
    world->renderer.prepared = false;
    return world->gpu.desc.fixed_step > 0 ? take_fixed_steps(world, dt) : take_step(world, dt, 1);
}

ringfx_result ringfx_world_shift_origin(ringfx_world *world, const float origin[3]) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->gpu.context;
    REQUIRE(&context->host, origin);
    TRY(check_vector(&context->host, "origin", origin, 3));
    TRY(ringfx_context_check(context));
    ringfx_players_shift(&world->players, origin);
    ringfx_surroundings_shift(&world->surroundings, origin);
    for (uint32_t i = 0; i < world->spawns.explicit_count; i++)
        shift_point(world->spawns.explicit_particles[i].position, origin);
    world->renderer.prepared = false;
    if (world->live.features) {
        ringfx_group_begin(context, "ringfx shift origin");
        ringfx_amend_particles(world, origin);
        ringfx_group_end(context);
    }
    return RINGFX_OK;
}
