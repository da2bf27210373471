#include "stage.h"

#include "system/message.h"
#include "viewing/room.h"

#include <stdlib.h>

static bool populate(Stage *stage) {
    const Options *options = stage->options;
    ringfx_world *world = stage->source.world;
    const ringfx_collider_desc ground = {.position = {0, (float)options->ground, 0}};
    ringfx_collider collider;
    if (options->has_ground && ringfx_collider_create(world, &ground, &collider) != RINGFX_OK)
        return false;
    stage->emitters = allocate(options->instances, sizeof *stage->emitters);
    if (!stage->emitters)
        return false;
    const ringfx_emitter_desc desc = {.effect = stage->source.effect};
    for (uint32_t i = 0; i < options->instances; i++)
        if (ringfx_emitter_create(world, &desc, &stage->emitters[i]) != RINGFX_OK)
            return false;
    if (options->has_eye && ringfx_world_set_viewer(world, options->eye) != RINGFX_OK)
        return false;
    return ringfx_world_set_spawn_budget(world, options->budget) == RINGFX_OK;
}

static bool rebuild(Stage *stage, const ringfx_world_desc *desc) {
    Stage fresh = {.context = stage->context,
                   .options = stage->options,
                   .desc = *desc,
                   .max_capacity = stage->max_capacity,
                   /* Only the first world's load is reviewed, so that no warning repeats. */
                   .source = {.path = stage->options->files[0],
                              .layer = stage->options->layer,
                              .review = !stage->source.world}};
    const bool built = ringfx_world_create(fresh.context, desc, &fresh.source.world) == RINGFX_OK &&
                       source_load(&fresh.source) && populate(&fresh);
    Stage unwanted = built ? *stage : fresh;
    if (built)
        *stage = fresh;
    stage_close(&unwanted);
    return built;
}

bool stage_open(Stage *stage, ringfx_context *context, const Options *options,
                const ringfx_world_desc *desc) {
    ringfx_context_info info = {0};
    ringfx_context_get_info(context, &info);
    *stage = (Stage){.context = context, .options = options, .max_capacity = info.max_capacity};
    ringfx_world_desc sized = *desc;
    room_start(&sized);
    sized.capacity = options->capacity ? options->capacity : sized.capacity;
    sized.seed = options->seed;
    if (!rebuild(stage, &sized))
        return false;
    sized.capacity = room_estimate(stage->source.world, stage->source.effect, options->instances,
                                   stage->max_capacity);
    return options->capacity || sized.capacity <= stage->desc.capacity || rebuild(stage, &sized);
}

void stage_close(Stage *stage) {
    source_close(&stage->source);
    free(stage->emitters);
    stage->emitters = NULL;
}

void stage_get_position(const Stage *stage, float position[3]) {
    for (int axis = 0; axis < 3; axis++)
        position[axis] = (float)(stage->options->move[axis] * stage->time);
}

bool stage_step(Stage *stage, double dt) {
    ringfx_world *world = stage->source.world;
    stage->time += dt;
    ringfx_transform transform = {0};
    stage_get_position(stage, transform.position);
    const float *move = stage->options->move;
    const bool moving = move[0] != 0 || move[1] != 0 || move[2] != 0;
    for (uint32_t i = 0; moving && i < stage->options->instances; i++)
        if (ringfx_emitter_move(world, stage->emitters[i], &transform) != RINGFX_OK)
            return false;
    return ringfx_world_update(world, (float)dt) == RINGFX_OK;
}

bool stage_restart(Stage *stage) {
    ringfx_world *world = stage->source.world;
    const ringfx_transform origin = {0};
    stage->time = 0;
    for (uint32_t i = 0; i < stage->options->instances; i++)
        if (ringfx_emitter_clear(world, stage->emitters[i]) != RINGFX_OK ||
            ringfx_emitter_teleport(world, stage->emitters[i], &origin) != RINGFX_OK ||
            ringfx_emitter_restart(world, stage->emitters[i]) != RINGFX_OK)
            return false;
    return true;
}

bool stage_renew(Stage *stage) {
    return rebuild(stage, &stage->desc);
}

bool stage_make_room(Stage *stage, const ringfx_world_stats *stats, bool *restarted) {
    ringfx_world_desc desc = stage->desc;
    const uint32_t limit = stage->options->capacity ? desc.capacity : stage->max_capacity;
    *restarted = room_grow(&desc, stats, limit);
    return !*restarted || rebuild(stage, &desc);
}

bool stage_play(Stage *stage, StepListener listener, void *user, ringfx_world_stats *stats) {
    const uint32_t steps = options_step_count(stage->options);
    *stats = (ringfx_world_stats){.capacity = stage->desc.capacity};
    uint32_t step = 0;
    while (step < steps) {
        /* The blocking read is also the pace: the CPU never runs ahead, so no stream can fill. */
        bool restarted = false;
        if (!stage_step(stage, 1 / stage->options->fps) ||
            ringfx_world_read_stats_blocking(stage->source.world, stats) != RINGFX_OK ||
            !stage_make_room(stage, stats, &restarted))
            return false;
        step = restarted ? 0 : step + 1;
        if (!restarted && listener && !listener(user, stage, step))
            return false;
        show_progress(step, steps);
    }
    return true;
}
