#include "stage.h"

#include "system/message.h"

#include <math.h>
#include <stdlib.h>

enum {
    FIRST_CAPACITY = 1 << 16,
    FIRST_TRAILS = 1 << 12,
    FIRST_RIBBONS = 1 << 14,
    MOST_TRAILS = 1 << 17,
    MOST_RIBBONS = 1 << 21,
    GROWTH = 4
};

#define HEADROOM 1.25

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

/* Only a guess: it knows nothing of emission by distance, or of how often particles collide. */
static uint32_t estimate_capacity(const Stage *stage) {
    ringfx_effect_info info = {0};
    ringfx_effect_get_info(stage->source.world, stage->source.effect, &info);
    const double wanted = (double)info.peak_particles * stage->options->instances * HEADROOM;
    return (uint32_t)fmin(wanted, stage->max_capacity);
}

bool stage_open(Stage *stage, ringfx_context *context, const Options *options,
                const ringfx_world_desc *desc) {
    ringfx_context_info info = {0};
    ringfx_context_get_info(context, &info);
    *stage = (Stage){.context = context, .options = options, .max_capacity = info.max_capacity};
    ringfx_world_desc sized = *desc;
    sized.capacity = options->capacity ? options->capacity : FIRST_CAPACITY;
    sized.trail_capacity = FIRST_TRAILS;
    sized.ribbon_capacity = FIRST_RIBBONS;
    sized.seed = options->seed;
    if (!rebuild(stage, &sized))
        return false;
    sized.capacity = estimate_capacity(stage);
    return options->capacity || sized.capacity <= FIRST_CAPACITY || rebuild(stage, &sized);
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

static bool grow(uint32_t *capacity, uint64_t losses, uint32_t limit) {
    if (losses == 0 || *capacity >= limit)
        return false;
    *capacity = (uint32_t)fmin(fmax((double)*capacity * GROWTH, (double)losses * HEADROOM), limit);
    return true;
}

bool stage_make_room(Stage *stage, const ringfx_world_stats *stats, bool *restarted) {
    ringfx_world_desc desc = stage->desc;
    const uint32_t limit = stage->options->capacity ? desc.capacity : stage->max_capacity;
    *restarted = grow(&desc.capacity, stats->total.dropped_pool, limit);
    *restarted |= grow(&desc.trail_capacity, stats->dropped_trails, MOST_TRAILS);
    *restarted |= grow(&desc.ribbon_capacity, stats->unjoined_ribbons, MOST_RIBBONS);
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

ringfx_particle *stage_read_particles(const Stage *stage, uint32_t *count) {
    ringfx_world *world = stage->source.world;
    ringfx_world_stats stats;
    if (ringfx_world_read_stats_blocking(world, &stats) != RINGFX_OK)
        return NULL;
    ringfx_particle *particles = allocate(stats.alive, sizeof *particles);
    if (!particles ||
        ringfx_world_read_particles_blocking(world, particles, stats.alive, count) != RINGFX_OK) {
        free(particles);
        return NULL;
    }
    if (*count > stats.alive)
        *count = stats.alive;
    return particles;
}
