/* The entry points that move particles: cutting an update into steps, and what each step does. */
#include "particles/emitters/calls.h"
#include "particles/emitters/schedule.h"
#include "particles/world.h"

#define LONGEST_UPDATE 1e6F

/* Past this many fixed steps, the rest of an update is one long step. */
enum {
    MOST_FIXED_STEPS = 8
};

static Step step_constants(const ringfx_world *world, float dt) {
    const Scene *scene = &world->scene;
    Step step = {
        .dt = dt,
        .child_budget = MIN(world->desc.child_budget, MAX_RANK_SPAWNS),
        /* The fraction of the root of 2: any run of steps covers the range evenly. */
        .phase = world->steps * 0x6a09e667U,
        .frame_low = (uint32_t)world->device.frame,
        .frame_high = (uint32_t)(world->device.frame >> 32),
    };
    for (size_t rank = 1; rank < RANKS; rank++)
        step.headroom[rank] =
            step.headroom[rank - 1] + world->emitters.spawns.guarantees[rank - 1].pool_reserve;
    for (size_t i = 0; i < 3; i++) {
        step.wind[i] = scene->wind[i];
        step.noise_origin[i] = noise_phase(scene->origin[i]);
    }
    return step;
}

/* `share` is how much of their remaining way the emitters and colliders go. */
static ringfx_result take_step(ringfx_world *world, float dt, float share) {
    Scene *scene = &world->scene;
    Emitters *emitters = &world->emitters;
    StepInput input = {.constants = step_constants(world, dt)};
    ringfx_scene_step(scene, dt, share, &input.constants, &input.scene);
    const bool works = ringfx_emitters_step(emitters, &(Pace){dt, share, viewer_of(scene)});
    /* The records go first: they alone can be refused, so they get what room the stream has. */
    input.spawn_records = ringfx_spawns_send(&emitters->spawns, &world->uploader,
                                             world->pool.layout.record_capacity, &input.constants);
    input.constants.live_kinds = world->effects.live.kinds;
    const ringfx_result result =
        works ? ringfx_step_run(&world->step, &input, scene, emitters) : RINGFX_OK;
    ringfx_emitters_retire(emitters);
    ringfx_scene_retire(scene);
    world->steps += dt > 0;
    return result;
}

static ringfx_result send_rows(ringfx_world *world, bool sweeps) {
    StepInput input = {.constants = step_constants(world, 0), .only_rows = !sweeps};
    input.constants.live_kinds = world->effects.live.kinds;
    return world->emitters.change_count
               ? ringfx_step_run(&world->step, &input, &world->scene, &world->emitters)
               : RINGFX_OK;
}

ringfx_result ringfx_world_show_calls(ringfx_world *world) {
    return send_rows(world, ringfx_emitters_show(&world->emitters));
}

ringfx_result ringfx_world_resume(ringfx_world *world) {
    ringfx_emitters_resume(&world->emitters);
    return send_rows(world, false);
}

static ringfx_result take_fixed_steps(ringfx_world *world, float dt) {
    if (dt == 0)
        return take_step(world, 0, 0);
    const double step = world->desc.fixed_step;
    world->unstepped += dt;
    /* An update that is a rounding error short of a step still takes it. */
    double due = floor(world->unstepped / step + 1e-4);
    if (due < 1)
        return ringfx_world_show_calls(world);
    for (uint32_t taken = 1; due >= 1; taken++) {
        const double steps = taken == MOST_FIXED_STEPS ? due : 1;
        const double seconds = steps * step;
        const float share =
            world->unstepped - seconds < step * 1e-4 ? 1 : (float)(seconds / world->unstepped);
        world->unstepped -= seconds;
        world->last_dt += world->desc.smooth_steps ? 0 : (float)seconds;
        due -= steps;
        TRY(take_step(world, (float)seconds, share));
    }
    return RINGFX_OK;
}

ringfx_result ringfx_world_update(ringfx_world *world, float dt) {
    if (!world)
        return RINGFX_INVALID;
    TRY(check_value(host_of(world), "dt", dt, 0, LONGEST_UPDATE));
    TRY(ringfx_context_check(world->context));
    world->device.frame++;
    world->last_dt = world->desc.fixed_step > 0 && !world->desc.smooth_steps ? 0 : dt;
    world->renderer.prepared = false;
    return world->desc.fixed_step > 0 ? take_fixed_steps(world, dt) : take_step(world, dt, 1);
}

void ringfx_world_empty_mailboxes(ringfx_world *world) {
    ringfx_mailbox_empty(&world->events, &world->device, &world->pool,
                         world->pool.layout.events_at);
    ringfx_mailbox_empty(&world->debug_values, &world->device, &world->pool,
                         world->pool.layout.debug_at);
}

ringfx_result ringfx_world_reset(ringfx_world *world) {
    if (!world)
        return RINGFX_INVALID;
    TRY(ringfx_context_check(world->context));
    Emitters *emitters = &world->emitters;
    EACH_ROW (row, &emitters->table) {
        ringfx_emitter_wipe(emitters, row);
        ringfx_emitter_halt(emitters, emitter_at(emitters, row));
        ringfx_table_unname(&emitters->table, row);
    }
    world->renderer.prepared = false;
    const ringfx_result result = take_step(world, 0, 0);
    ringfx_group_begin(world->context, "ringfx reset");
    ringfx_world_empty_mailboxes(world);
    ringfx_group_end(world->context);
    /* The next level then plays as it would in a new world. */
    emitters->created = emitters->spawns.budget_phase = emitters->spawns.stream_phase =
        world->steps = 0;
    world->unstepped = 0;
    return result;
}

ringfx_result ringfx_world_shift_origin(ringfx_world *world, const float origin[3]) {
    if (!world)
        return RINGFX_INVALID;
    ringfx_context *context = world->context;
    REQUIRE(&context->host, origin);
    TRY(check_vector(&context->host, "origin", origin, 3));
    TRY(ringfx_context_check(context));
    ringfx_emitters_shift(&world->emitters, origin);
    ringfx_scene_shift(&world->scene, origin);
    world->renderer.prepared = false;
    if (world->effects.live.features) {
        ringfx_group_begin(context, "ringfx shift origin");
        ringfx_step_amend(&world->step, world->effects.live.features, origin);
        ringfx_group_end(context);
    }
    return RINGFX_OK;
}
