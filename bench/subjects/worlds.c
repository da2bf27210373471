#include "subjects/worlds.h"

#include "subjects/soft_image.h"

#include <stdlib.h>

enum {
    FILL_UPDATES = 4,
    FLOOD_UPDATES = 16,
    TIMER_FRAMES = 3, /* one to ask for timings, one to time, and one to bring them back */
    FLOCK_DENSITY = 4 /* particles in a cube as wide as the radius: about 17 neighbours each */
};

#define FLOCK_SPEED 0.1F

static ringfx_texture soft_texture(ringfx_world *world, uint32_t side) {
    uint8_t *pixels = soft_image(side);
    const ringfx_texture_desc desc = {.pixels = pixels, .width = side, .height = side};
    ringfx_texture texture;
    REQUIRE(ringfx_texture_create(world, &desc, &texture));
    free(pixels);
    return texture;
}

ringfx_layer_desc fountain_layer(const WorldSubject *world, const Fountain *fountain) {
    const ringfx_range lifetime = fountain_lifetime(fountain);
    const Look look = fountain_look(fountain);
    ringfx_layer_desc layer = {
        .spawn.rate = (float)fountain->particles * 2 / (lifetime.min + lifetime.max),
        .lifetime = lifetime,
        .velocity = {.spread_degrees = SPREAD_DEGREES, .speed = {SLOWEST, FASTEST}},
        .gravity = {0, -GRAVITY, 0},
        .size = {look.size, look.size},
        .color.min = {look.grey, look.grey, look.grey, look.opacity},
        .blend = fountain->sorted ? RINGFX_BLEND_ALPHA : RINGFX_BLEND_ADDITIVE,
    };
    if (look.sprite == SPRITE_SOLID_SQUARE)
        layer.sprite = RINGFX_SPRITE_SQUARE;
    if (look.sprite == SPRITE_SOFT_IMAGE)
        layer.texture = soft_texture(world->world, look.image_side);
    return layer;
}

ringfx_effect world_load(const WorldSubject *world, const ringfx_layer_desc *layers,
                         uint32_t count) {
    ringfx_effect effect;
    REQUIRE(
        ringfx_effect_create(world->world, &(ringfx_effect_desc){"bench", layers, count}, &effect));
    return effect;
}

ringfx_emitter world_start(const WorldSubject *world, ringfx_effect effect, float x, float y,
                           float z) {
    const ringfx_emitter_desc desc = {.effect = effect, .position = {x, y, z}};
    ringfx_emitter emitter;
    REQUIRE(ringfx_emitter_create(world->world, &desc, &emitter));
    return emitter;
}

ringfx_world_stats world_stats(const WorldSubject *world) {
    ringfx_world_stats stats;
    REQUIRE(ringfx_world_read_stats_blocking(world->world, &stats));
    return stats;
}

ringfx_particle *world_particles(const WorldSubject *world, uint32_t *alive) {
    const uint32_t capacity = world->desc.capacity;
    ringfx_particle *particles = require_memory(capacity, sizeof *particles);
    REQUIRE(ringfx_world_read_particles_blocking(world->world, particles, capacity, alive));
    return particles;
}

static void draw(const WorldSubject *world, ringfx_fog fog) {
    ringfx_view view = stage_view(world->desc.stage);
    view.fog = fog;
#if RINGFX_VERSION_MINOR >= 2
    view.half_resolution = world->desc.half_resolution;
    view.overdraw_budget = world->desc.overdraw_budget;
#endif
    REQUIRE(ringfx_world_draw(world->world, &view));
}

static float *world_picture(Subject *subject) {
    const WorldSubject *world = (WorldSubject *)subject;
    stage_clear(world->desc.stage);
    draw(world, (ringfx_fog){0});
    return stage_read(world->desc.stage);
}

double world_light(WorldSubject *world) {
    float *pixels = world_picture(&world->subject);
    const double light = light_of(pixels);
    free(pixels);
    return light;
}

static void update_and_clear(Subject *subject) {
    const WorldSubject *world = (WorldSubject *)subject;
    REQUIRE(ringfx_world_update(world->world, STEP));
    if (world->desc.draws)
        stage_clear(world->desc.stage);
}

static void world_frame(Subject *subject) {
    const WorldSubject *world = (WorldSubject *)subject;
    if (!world->desc.draw_alone)
        update_and_clear(subject);
    if (world->desc.draws)
        draw(world, (ringfx_fog){0});
}

static void world_read_timers(Subject *subject, Profile *profile) {
    ringfx_timings timings = {0};
    for (int i = 0; i < TIMER_FRAMES; i++) {
        if (subject->prepare)
            subject->prepare(subject);
        world_frame(subject);
        glFinish();
        REQUIRE(ringfx_world_poll_timings(((WorldSubject *)subject)->world, &timings));
    }
    const Pass passes[] = {
        {"timer: steer", timings.steer_ms}, {"timer: simulate", timings.simulate_ms},
        {"timer: spawn", timings.spawn_ms}, {"timer: cull", timings.cull_ms},
        {"timer: sort", timings.sort_ms},   {"timer: draw", timings.draw_ms}};
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        if (passes[i].ms > 0)
            profile_add(profile, passes[i].name, passes[i].ms);
    }
}

static void world_destroy(Subject *subject) {
    ringfx_world_destroy(((WorldSubject *)subject)->world);
    free(subject);
}

WorldSubject *empty_world(const Bench *bench, const WorldDesc *desc,
                          void (*check)(Subject *, Checks *)) {
    const Fountain *fountain = &desc->fountain;
    WorldSubject *world = require_memory(1, sizeof *world);
    *world = (WorldSubject){
        .subject = {desc->name, .single_frames = desc->draw_alone, .frame = world_frame,
                    .check = check, .destroy = world_destroy,
                    .prepare = desc->draw_alone ? update_and_clear : NULL,
                    .read_timers = world_read_timers, .take_picture = world_picture},
        .desc = *desc,
    };
    if (!desc->stage)
        world->desc.stage = bench->stage;
    /* An emitter whose births do not fall evenly into steps is at times one over. */
    if (!desc->capacity)
        world->desc.capacity = fountain->emitters * (fountain->particles + 1) - 1;
    const ringfx_world_desc world_desc = {.capacity = world->desc.capacity,
                                          .gpu_timers =
                                              bench->method.passes && bench->method.gpu_timers,
                                          .tuning = desc->tuning};
    REQUIRE(ringfx_world_create(bench->context, &world_desc, &world->world));
    return world;
}

static void start_emitters(WorldSubject *world, const ringfx_layer_desc *layer) {
    world->effect = world_load(world, layer, 1);
    for (uint32_t i = 0; i < world->desc.fountain.emitters; i++)
        world->emitter = world_start(world, world->effect, 0, 0, 0);
}

/* A world that only updates is drawn for this too: the picture shows that its particles moved. */
static void fountain_check(Subject *subject, Checks *checks) {
    const WorldSubject *world = (WorldSubject *)subject;
    const Fountain *fountain = &world->desc.fountain;
    fountain_check_alive(fountain, world_stats(world).alive, checks);
    const ringfx_fog black_beyond = {.density = 1000, .start = EYE_DISTANCE};
    stage_clear(world->desc.stage);
    draw(world, fountain->sorted ? black_beyond : (ringfx_fog){0});
    fountain_check_light(fountain, stage_light(world->desc.stage), fountain->sorted,
                         LIGHT_TOLERANCE + world->desc.more_tolerance, checks);
}

WorldSubject *fountain_world(const Bench *bench, const WorldDesc *desc) {
    WorldSubject *world = empty_world(bench, desc, fountain_check);
    const ringfx_layer_desc layer = fountain_layer(world, &desc->fountain);
    start_emitters(world, &layer);
    world_play(world, layer.lifetime.max, FILL_UPDATES);
    return world;
}

static void fill_pool(Subject *subject) {
    const WorldSubject *world = (WorldSubject *)subject;
    REQUIRE(ringfx_emitter_burst(world->world, world->emitter, 0, world->desc.capacity));
    REQUIRE(ringfx_world_update(world->world, STEP));
}

static void dying_check(Subject *subject, Checks *checks) {
    const WorldSubject *world = (WorldSubject *)subject;
    checks_add(checks, (Check){"alive after", world_stats(world).alive, 0, 0});
    fill_pool(subject);
    checks_add(checks, (Check){"alive before", world_stats(world).alive, world->desc.capacity, 0});
}

Subject *dying_subject(const Bench *bench, const char *name, uint32_t particles) {
    const WorldDesc desc = {name, .fountain = {.emitters = 1, .particles = particles}};
    WorldSubject *world = empty_world(bench, &desc, dying_check);
    ringfx_layer_desc layer = fountain_layer(world, &desc.fountain);
    layer.spawn.rate = 0;
    layer.lifetime = (ringfx_range){STEP / 2, STEP / 2};
    start_emitters(world, &layer);
    Subject *subject = &world->subject;
    subject->prepare = fill_pool;
    subject->single_frames = true;
    return subject;
}

/* All are born with one speed, and only steering can change it. */
static void flock_check(Subject *subject, Checks *checks) {
    const WorldSubject *world = (WorldSubject *)subject;
    const uint32_t capacity = world->desc.capacity;
    uint32_t alive = 0;
    ringfx_particle *particles = world_particles(world, &alive);
    uint32_t steered = 0;
    for (uint32_t i = 0; i < alive; i++)
        steered += fabsf(glm_vec3_norm(particles[i].velocity) / FLOCK_SPEED - 1) > 1e-5F;
    free(particles);
    checks_add(checks, (Check){"alive", alive, capacity, 0});
    checks_add(checks, (Check){"steered", steered, capacity, 0.02 * capacity});
}

Subject *flock_subject(const Bench *bench, const char *name, uint32_t particles) {
    const WorldDesc desc = {name, .fountain = {.emitters = 1, .particles = particles}};
    const float width = cbrtf((float)particles / FLOCK_DENSITY);
    /* Slow and weakly steered, so that the density holds while it is measured. */
    const ringfx_layer_desc layer = {
        .shape = {RINGFX_SHAPE_BOX, .size = {width, width, width}},
        .lifetime = {1000, 1000},
        .velocity = {.spread_degrees = 180, .speed = {FLOCK_SPEED, FLOCK_SPEED}},
        .flock = {.radius = 1, .separation = 0.02F, .alignment = 0.5F, .cohesion = 0.02F},
    };
    WorldSubject *world = empty_world(bench, &desc, flock_check);
    start_emitters(world, &layer);
    Subject *subject = &world->subject;
    fill_pool(subject);
    subject->single_frames = true;
    return subject;
}

void world_play(const WorldSubject *world, float seconds, uint32_t updates) {
    for (uint32_t i = 0; i < updates; i++) {
        REQUIRE(ringfx_world_update(world->world, seconds / (float)updates));
        glFinish();
    }
}

void world_flood(const WorldSubject *world, float seconds) {
    const ringfx_layer_desc layer = {.lifetime = {seconds / FLOOD_UPDATES, seconds}};
    const ringfx_effect effect = world_load(world, &layer, 1);
    const ringfx_emitter emitter = world_start(world, effect, 0, 0, 0);
    const uint32_t capacity = world->desc.capacity;
    REQUIRE(ringfx_emitter_burst(world->world, emitter, 0, capacity));
    world_play(world, STEP, 1);
    const uint32_t alive = world_stats(world).alive;
    if (alive != capacity)
        give_up("a flood left %u alive in a pool of %u", alive, capacity);
    world_play(world, seconds, FLOOD_UPDATES);
    REQUIRE(ringfx_emitter_release(world->world, emitter));
    REQUIRE(ringfx_effect_release(world->world, effect));
}

void world_load_features(const WorldSubject *world) {
    const ringfx_child splash = {RINGFX_ON_COLLISION, "splash", .count = 4};
    const ringfx_force_desc vortex = {RINGFX_FORCE_VORTEX, .strength = 1};
    const ringfx_layer_desc layers[] = {
        {.name = "rain",
         .spawn.rate = 100,
         .noise.strength = 1,
         .forces = &vortex,
         .force_count = 1,
         .collision = {.enabled = true, .kill = true},
         .children = &splash,
         .child_count = 1,
         .events.collision = true},
        {.name = "splash"},
    };
    (void)world_load(world, layers, COUNT_OF(layers));
    ringfx_collider ground;
    REQUIRE(ringfx_collider_create(world->world, &(ringfx_collider_desc){0}, &ground));
}
