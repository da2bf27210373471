#include "stage.h"

#include "macros.h"
#include "viewing/room.h"

#include <headless.h>

#include <math.h>
#include <string.h>

enum {
    MOST_PARTICLES = 1 << 22, /* so that a slip of the hand does not take all memory */
    MOST_STEPS = 120,         /* of one seek */
    STEPS_AHEAD = 32          /* of the GPU; the world's stream has room for twice that */
};

#define LONGEST_REPLAY 8.0 /* seconds; what came before is one long step */

static uint32_t largest_capacity(const Stage *stage) {
    ringfx_context_info info = {0};
    ringfx_context_get_info(stage->context, &info);
    return MIN(stage->limits.pool ? stage->limits.pool : MOST_PARTICLES,
               MIN(info.max_capacity, MOST_PARTICLES));
}

void stage_close(Stage *stage) {
    ringfx_world_destroy(stage->world);
    stand_ins_destroy(&stage->stand_ins);
    *stage = (Stage){.context = stage->context, .limits = stage->limits};
}

static bool rebuild(Stage *stage, const ringfx_world_desc *desc, const ringfx_document *document) {
    Stage fresh = {.context = stage->context,
                   .limits = stage->limits,
                   .desc = *desc,
                   .needs_steps = stage->needs_steps};
    const ringfx_resolver resolver = stand_ins_resolver(&fresh.stand_ins);
    bool built = ringfx_world_create(fresh.context, desc, &fresh.world) == RINGFX_OK;
    fresh.stand_ins.world = fresh.world;
    built = built &&
            ringfx_document_upload(document, fresh.world, &resolver, &fresh.effect) == RINGFX_OK &&
            ringfx_emitter_create(fresh.world, &(ringfx_emitter_desc){.effect = fresh.effect},
                                  &fresh.emitter) == RINGFX_OK;
    if (built)
        stage_set_floor(&fresh, stage->floor.id != 0);
    stage_close(built ? stage : &fresh);
    if (built)
        *stage = fresh;
    return built;
}

/* Flocks and ringfx_update run once a step, however long it is. */
static bool needs_steps(const ringfx_effect_desc *effect) {
    for (uint32_t i = 0; i < effect->layer_count; i++) {
        const ringfx_layer_desc *layer = &effect->layers[i];
        if (layer->flock.radius > 0 ||
            (layer->glsl.source && strstr(layer->glsl.source, "ringfx_update")))
            return true;
    }
    return false;
}

bool stage_load(Stage *stage, const ringfx_document *document) {
    ringfx_world_desc desc = stage->desc;
    const uint32_t largest = largest_capacity(stage);
    const ringfx_resolver resolver = stand_ins_resolver(&stage->stand_ins);
    if (!stage->world) {
        room_start(&desc);
        desc.capacity = stage->limits.pool ? largest : MIN(desc.capacity, largest);
    }
    if (stage->world ? ringfx_document_upload_over(document, stage->world, &resolver,
                                                   stage->effect) != RINGFX_OK
                     : !rebuild(stage, &desc, document))
        return false;
    stage->needs_steps =
        stage->limits.pool || stage->limits.births || needs_steps(ringfx_document_effect(document));
    /* Twice as much, so that a drag does not outgrow it at every frame. */
    const uint32_t wanted = room_estimate(stage->world, stage->effect, 1, largest);
    if (wanted > desc.capacity) {
        desc.capacity = MIN(MAX(wanted, 2 * desc.capacity), largest);
        (void)rebuild(stage, &desc, document);
    }
    return true;
}

bool stage_make_room(Stage *stage, const ringfx_document *document) {
    ringfx_world_desc desc = stage->desc;
    ringfx_world_stats stats;
    return ringfx_world_read_stats_blocking(stage->world, &stats) == RINGFX_OK &&
           room_grow(&desc, &stats, largest_capacity(stage)) && rebuild(stage, &desc, document);
}

void stage_set_floor(Stage *stage, bool floor) {
    if (floor && !stage->floor.id)
        ringfx_collider_create(stage->world, &(ringfx_collider_desc){0}, &stage->floor);
    if (!floor && stage->floor.id) {
        ringfx_collider_release(stage->world, stage->floor);
        stage->floor.id = 0;
    }
}

void stage_step(Stage *stage, const Travel *travel, double time) {
    const double dt = time - stage->time;
    const ringfx_transform transform = travel_at(travel, time);
    if (stage->limits.births) {
        stage->births_due += stage->limits.births * dt / FRAME_SECONDS;
        const double whole = floor(stage->births_due + 1e-6);
        ringfx_world_set_spawn_budget(stage->world, (uint32_t)fmin(whole, RINGFX_UNLIMITED));
        stage->births_due -= whole;
    }
    ringfx_emitter_move(stage->world, stage->emitter, &transform);
    ringfx_world_update(stage->world, (float)dt);
    stage->time = time;
}

void stage_seek(Stage *stage, const Travel *travel, double time) {
    const bool stepped = stage->needs_steps || travel->route != ROUTE_NONE;
    const double replayed = stepped ? fmin(time, LONGEST_REPLAY) : 0, start = time - replayed;
    const ringfx_transform transform = travel_at(travel, start);
    ringfx_world_set_spawn_budget(stage->world, RINGFX_UNLIMITED);
    ringfx_emitter_teleport(stage->world, stage->emitter, &transform);
    ringfx_emitter_seek(stage->world, stage->emitter, (float)start);
    if (start > 0 || replayed == 0)
        ringfx_world_update(stage->world, 0);
    stage->time = start;
    stage->births_due = 0;
    const int steps = (int)fmin(ceil(replayed / FRAME_SECONDS - 1e-6), MOST_STEPS);
    for (int step = 1; step <= steps; step++) {
        stage_step(stage, travel, step == steps ? time : start + replayed * step / steps);
        if (step % STEPS_AHEAD == 0)
            glFinish();
    }
}
