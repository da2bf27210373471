#include "subjects/company.h"

#include "subjects/gallery.h"
#include "subjects/gl_objects.h"

#include <stdlib.h>

enum {
    PUFFS = 5,
    OWN_GLSL_PARTICLES = 10,
    FILL_UPDATES = 4
};

#define PUFFS_ASIDE 5.0F
/* The stones, logs and flames hide some of the sparks, and the model knows nothing of them. */
#define CAMPFIRE_TOLERANCE 0.15

/* The fountain's light is what the picture loses when the fountain alone is made invisible. */
static void check_with_tolerance(WorldSubject *world, double tolerance, Checks *checks) {
    uint32_t alive = 0;
    ringfx_particle *particles = world_particles(world, &alive);
    uint32_t sparks = 0;
    for (uint32_t i = 0; i < alive; i++)
        sparks += particles[i].emitter.id == world->emitter.id;
    free(particles);
    fountain_check_alive(&world->desc.fountain, sparks, checks);

    const double together = world_light(world);
    REQUIRE(ringfx_emitter_set_tint(world->world, world->emitter, (float[4]){0}));
    REQUIRE(ringfx_world_update(world->world, 0));
    const double others = world_light(world);
    fountain_check_light(&world->desc.fountain, together - others, false, tolerance, checks);
    checks_add(checks, (Check){"the others are drawn", others > 1, true, 0});
}

static void puffs_check(Subject *subject, Checks *checks) {
    check_with_tolerance((WorldSubject *)subject, LIGHT_TOLERANCE, checks);
}

static void campfire_check(Subject *subject, Checks *checks) {
    check_with_tolerance((WorldSubject *)subject, CAMPFIRE_TOLERANCE, checks);
}

/* Each source gives its particles a speed along X of its own number. */
static void own_glsl_check(Subject *subject, Checks *checks) {
    WorldSubject *world = (WorldSubject *)subject;
    const double effects = world_stats(world).emitters - 1;
    uint32_t alive = 0;
    ringfx_particle *particles = world_particles(world, &alive);
    double speeds = 0;
    for (uint32_t i = 0; i < alive; i++)
        speeds += particles[i].emitter.id == world->emitter.id ? 0 : particles[i].velocity[0];
    free(particles);
    const double numbers = effects * (effects + 1) / 2;
    checks_add(checks, (Check){"moved by their own GLSL", speeds / numbers, OWN_GLSL_PARTICLES, 1});
    check_with_tolerance(world, LIGHT_TOLERANCE, checks);
}

static WorldSubject *with_room(const Bench *bench, const WorldDesc *desc, uint32_t room,
                               void (*check)(Subject *, Checks *)) {
    WorldDesc roomy = *desc;
    roomy.capacity = desc->fountain.particles + room;
    WorldSubject *world = fountain_world(bench, &roomy);
    world->subject.check = check;
    return world;
}

Subject *beside_puffs(const Bench *bench, const WorldDesc *desc) {
    WorldSubject *world = with_room(bench, desc, PUFFS + 1, puffs_check);
    const Fountain smoke = {1, PUFFS, .sorted = true, .look = smoke_look(0.5F)};
    ringfx_layer_desc layer = fountain_layer(world, &smoke);
    layer.velocity.speed = (ringfx_range){1, 2};
    layer.gravity[1] = 0;
    (void)world_start(world, world_load(world, &layer, 1), PUFFS_ASIDE, EYE_HEIGHT, 0);
    world_play(world, LIFETIME, FILL_UPDATES);
    return &world->subject;
}

Subject *around_campfire(const Bench *bench, const WorldDesc *desc) {
    WorldSubject *world = with_room(bench, desc, CAMPFIRE_ROOM, campfire_check);
    gallery_play(bench, world, "campfire", 1);
    return &world->subject;
}

Subject *beside_own_glsl(const Bench *bench, const WorldDesc *desc, uint32_t effects) {
    WorldSubject *world =
        with_room(bench, desc, effects * (OWN_GLSL_PARTICLES + 1), own_glsl_check);
    char motion[TEXT_SIZE];
    read_shader("own_motion.glsl", motion);
    for (uint32_t number = 1; number <= effects; number++) {
        char source[2 * TEXT_SIZE];
        (void)snprintf(source, sizeof source, "#define NUMBER %u.0\n%s", number, motion);
        const ringfx_layer_desc layer = {.spawn.rate = OWN_GLSL_PARTICLES / LIFETIME,
                                         .lifetime = {LIFETIME, LIFETIME},
                                         .glsl = {.source = source, .file = "own_motion.glsl"}};
        (void)world_start(world, world_load(world, &layer, 1), 0, 0, 0);
    }
    world_play(world, LIFETIME, FILL_UPDATES);
    return &world->subject;
}
