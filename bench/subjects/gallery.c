#include "subjects/gallery.h"

#include <ringfx/file.h>

enum {
    QUICK_GALLERY_SIZE = 2,
    LARGE_EFFECTS = 2, /* the last ones, of a million particles each */
    EMITTER_ROOM = 8192,
    SETTLE_SECONDS = 4,
    SETTLE_UPDATES = 8
};

#define GOLDEN_ANGLE 2.39996F
#define TOWN_RADIUS 32.0F

static const char *const names[GALLERY_SIZE] = {"campfire",    "explosion", "fireworks", "flock",
                                                "leaves",      "missile",   "rain",      "shield",
                                                "smoke_plume", "snow",      "tracers",   "vortex",
                                                "waterfall",   "welding",   "fountain",  "galaxy"};

ringfx_effect gallery_load(const Bench *bench, ringfx_world *world, const char *name) {
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "%s/%s.json", bench->effects, name);
    ringfx_effect effect;
    REQUIRE(ringfx_effect_load(world, path, &effect));
    return effect;
}

uint32_t gallery_load_all(const Bench *bench, ringfx_world *world,
                          ringfx_effect effects[GALLERY_SIZE]) {
    const uint32_t count = bench->method.quick ? QUICK_GALLERY_SIZE : GALLERY_SIZE;
    for (uint32_t i = 0; i < count; i++)
        effects[i] = gallery_load(bench, world, names[i]);
    return count;
}

void gallery_play(const Bench *bench, const WorldSubject *world, const char *name, float rate) {
    const ringfx_effect effect = gallery_load(bench, world->world, name);
    REQUIRE(ringfx_emitter_set_rate(world->world, world_start(world, effect, 0, 0, 0), rate));
    world_play(world, SETTLE_SECONDS, SETTLE_UPDATES);
}

static void gallery_check(Subject *subject, Checks *checks) {
    WorldSubject *world = (WorldSubject *)subject;
    const ringfx_world_stats stats = world_stats(world);
    checks_add(checks, (Check){"any alive", stats.alive > 0, true, 0});
    checks_add(checks, (Check){"spawned", (double)(stats.total.spawned + stats.total.waiting),
                               (double)stats.total.requested, 0});
    stage_clear(world->desc.stage);
    const double bare = stage_light(world->desc.stage);
    checks_add(checks, (Check){"anything drawn", fabs(world_light(world) - bare) > 1, true, 0});
}

WorldSubject *gallery_world(const Bench *bench, const WorldDesc *desc) {
    return empty_world(bench, desc, gallery_check);
}

/* Along a sunflower's spiral, which spreads each effect evenly over the town. */
static void start_in_town(const WorldSubject *world, ringfx_effect effect, uint32_t place,
                          uint32_t places) {
    const float radius = TOWN_RADIUS * sqrtf((float)place / (float)places);
    const float turn = GOLDEN_ANGLE * (float)place;
    (void)world_start(world, effect, radius * cosf(turn), 0, radius * sinf(turn));
}

Subject *game_subject(const Bench *bench, const Stage *town, uint32_t emitters) {
    const WorldDesc desc = {"ringfx", .draws = true, .stage = town,
                            .capacity = emitters * EMITTER_ROOM};
    WorldSubject *world = gallery_world(bench, &desc);
    ringfx_collider ground;
    REQUIRE(ringfx_collider_create(world->world, &(ringfx_collider_desc){0}, &ground));
    ringfx_effect effects[GALLERY_SIZE] = {0};
    const uint32_t loaded = gallery_load_all(bench, world->world, effects);
    const uint32_t small = loaded < GALLERY_SIZE ? loaded : GALLERY_SIZE - LARGE_EFFECTS;

    /* They start in waves, so that explosions are caught at every age. */
    for (uint32_t wave = 0; wave < SETTLE_UPDATES; wave++) {
        for (uint32_t i = 0; i < emitters; i++) {
            if (i / small % SETTLE_UPDATES == wave)
                start_in_town(world, effects[i % small], i, emitters);
        }
        world_play(world, (float)SETTLE_SECONDS / SETTLE_UPDATES, 1);
    }
    world->subject.single_frames = true;
    return &world->subject;
}
