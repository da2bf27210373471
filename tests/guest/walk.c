/* RINGFX_TEST_LONG=N walks with N seeds, further, and over more kinds of world. */
#include "walk.h"

#include "gl_state.h"
#include "sources.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Walk walk;

#define EXPECT(condition, what)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("seed %u, step %u, %s: not %s (last logged: \"%s\")", walk.seed,          \
                         walk.step, what, #condition, gpu.log.last);                               \
    } while (0)

uint32_t below(uint32_t limit) {
    walk.random = walk.random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((walk.random >> 32) * limit >> 32);
}

float number(float min, float max) {
    static const float wild[] = {NAN, INFINITY, -1, 0, 1e-30F, 1e6F, 1e9F, -1e9F, 1e30F};
    if (!one_in(40))
        return min + (max - min) * (float)below(1024) / 1024;
    walk.dubious = true;
    return wild[below(COUNT(wild))];
}

uint32_t amount(uint32_t most) {
    if (!one_in(20))
        return below(most + 1);
    walk.dubious = true;
    return UINT32_MAX >> below(16);
}

KnownId *pick(Kind kind) {
    KnownId *known = &walk.ids[kind][below(IDS_OF_A_KIND)];
    for (int tries = 0; tries < 3 && !known->live; tries++)
        known = &walk.ids[kind][below(IDS_OF_A_KIND)];
    walk.stale |= !known->live;
    walk.dubious |= known->may_be_refused;
    return known;
}

/* Software drivers compile a shader anew for each set of bound textures, so a quick walk keeps to
 * the one that is bound anyway. */
ringfx_field pick_field(void) {
    return is_long_run() ? (ringfx_field){pick(KIND_FIELD)->id} : walk.scene.resources.field;
}

void release(Kind kind, KnownId *known) {
    ringfx_world *world = walk.scene.world;
    walk.dubious |= known->may_be_refused;
    if (kind == KIND_EFFECT)
        CALL(ringfx_effect_release(world, (ringfx_effect){known->id}));
    else if (kind == KIND_EMITTER)
        CALL(ringfx_emitter_release(world, (ringfx_emitter){known->id}));
    else if (kind == KIND_COLLIDER)
        CALL(ringfx_collider_release(world, (ringfx_collider){known->id}));
    else if (kind == KIND_FORCE)
        CALL(ringfx_force_release(world, (ringfx_force){known->id}));
    else if (kind == KIND_TEXTURE)
        CALL(ringfx_texture_release(world, (ringfx_texture){known->id}));
    else if (kind == KIND_MESH)
        CALL(ringfx_mesh_release(world, (ringfx_mesh){known->id}));
    else
        CALL(ringfx_field_release(world, (ringfx_field){known->id}));
    known->live = false;
}

void remember(Kind kind, uint64_t id, bool may_be_refused) {
    if (!walk.accepted)
        return;
    for (int i = 0; i < IDS_OF_A_KIND; i++)
        EXPECT(walk.ids[kind][i].id != id, "a new id");
    KnownId *known = &walk.ids[kind][below(IDS_OF_A_KIND)];
    if (known->live)
        release(kind, known);
    *known = (KnownId){id, true, may_be_refused};
}

static void release_something(void) {
    const Kind kind = below(KIND_COUNT);
    release(kind, pick(kind));
}

static GlState state_before;

static void before_a_call(void) {
    gpu.log.count = 0;
    read_gl_state(&state_before);
}

static bool after_a_call(const char *call, ringfx_result result) {
    const bool refused = result == RINGFX_INVALID || result == RINGFX_TOO_LARGE;
    const bool no_room = result == RINGFX_FULL || result == RINGFX_NOT_READY ||
                         result == RINGFX_IN_FLIGHT || result == RINGFX_UNSUBMITTED;
    if (walk.stale)
        EXPECT(refused, call);
    else
        EXPECT(result == RINGFX_OK || (walk.dubious && (refused || no_room)), call);
    EXPECT(!refused || gpu.log.count > 0, call);
    assert_gl_state(&state_before, call, NULL);
    note_call(call);
    walk.accepted = result == RINGFX_OK;
    walk.stale = walk.dubious = false;
    return false;
}

static void check_particle(const ringfx_particle *particle) {
    EXPECT(particle->age >= 0 && particle->age <= particle->lifetime, "a particle");
    for (int axis = 0; axis < 3; axis++)
        EXPECT(isfinite(particle->position[axis] + particle->velocity[axis]), "a particle");
    ringfx_emitter_state state = RINGFX_EMITTER_ENDING;
    (void)ringfx_emitter_get_state(walk.scene.world, particle->emitter, &state);
    EXPECT(state != RINGFX_EMITTER_FINISHED, "a particle's emitter");
}

static void check_invariants(void) {
    static ringfx_particle particles[SCENE_CAPACITY];
    ringfx_world *world = walk.scene.world;
    ringfx_world_stats stats;
    uint32_t count = 0;
    CALL(ringfx_world_read_stats_blocking(world, &stats));
    CALL(ringfx_world_read_particles_blocking(world, particles, SCENE_CAPACITY, &count));
    EXPECT(count == read_stats(world).alive, "the living");
    EXPECT(stats.alive <= stats.peak_alive && stats.peak_alive <= stats.capacity, "the living");
    EXPECT(stats.trails <= walk.scene.world_desc.trail_capacity, "trails");
    EXPECT(stats.total.requested >= walk.stats.total.requested, "totals");
    EXPECT(stats.total.spawned - walk.stats.total.spawned + walk.stats.alive >= count, "totals");
    walk.stats = stats;
    for (uint32_t i = 0; i < count; i++)
        check_particle(&particles[i]);
}

/* With everything else gone, one burst fills the pool exactly: no slot was lost or doubled. */
static void check_that_the_pool_is_whole(void) {
    ringfx_world *world = walk.scene.world;
    close_slices();
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        for (int i = 0; i < IDS_OF_A_KIND; i++) {
            if (walk.ids[kind][i].live)
                release(kind, &walk.ids[kind][i]);
        }
    }
    if (walk.scene.rich.id)
        scene_release_rich(&walk.scene);
    CALL(ringfx_emitter_get_user(world, walk.scene.fountain, &(uint64_t){0}));
    CALL(ringfx_emitter_release(world, walk.scene.fountain));
    layer_faults()->hold_fences = false;
    CALL(ringfx_world_set_quality(world, 1));
    CALL(ringfx_world_set_spawn_budget(world, RINGFX_UNLIMITED));
    for (ringfx_priority priority = 0; priority < RINGFX_PRIORITY_COUNT; priority++)
        CALL(ringfx_world_set_guarantee(world, priority, &(ringfx_guarantee){0}));
    run_frames(world, 3, 1e6F);
    const ringfx_world_stats empty = read_stats(world);
    EXPECT(empty.alive == 0 && empty.trails == 0 && empty.emitters == 0, "the end");

    const uint32_t capacity = walk.scene.world_desc.capacity;
    play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(capacity + 1)}, 1);
    run_frames(world, 1, SCENE_STEP);
    const Particles all = read_particles(world);
    EXPECT(all.count == capacity, "the end");
    free(all.at);
    CALL(ringfx_world_reset(world));
    EXPECT(read_stats(world).alive == 0, "a reset");
}

static void begin_walk(uint32_t seed) {
    walk = (Walk){.seed = seed, .random = seed * 0x9E3779B97F4A7C15U};
    Scene *scene = &walk.scene;
    scene_begin(scene);
    scene->stream_desc = (ringfx_stream_desc){.capacity = 1 << (14 + below(6)),
                                              .uniform_size = 16,
                                              .explicit_flush = one_in(2),
                                              .debug = one_in(2)};
    scene->world_desc.fixed_step = seed % 2 ? 0.04F : 0;
    if (seed >= 2) {
        scene->world_desc.capacity = 1 + below(SCENE_CAPACITY);
        scene->world_desc.child_capacity = below(50);
        scene->world_desc.tuning = (ringfx_tuning){32U << below(4), 32U << below(4), below(3),
                                                   below(3),        one_in(2),       one_in(2)};
    }
    observer = (Observer){before_a_call, after_a_call};
    scene_load_plain(scene);
    /* With the rich effect loaded, no other brings a new feature, and few programs are compiled. */
    if (seed % 4 != 3)
        scene_load_rich(scene);
}

static int seed_count(void) {
    const char *wanted = getenv("RINGFX_TEST_LONG");
    const long count = wanted ? strtol(wanted, NULL, 10) : 0;
    return count > 2 ? (int)count : 2;
}

GPU_LOOP_TEST(a_random_walk_over_the_whole_api_keeps_the_invariants, seed_count()) {
    static void (*const actions[])(void) = {
        change_an_effect,  change_an_emitter, change_an_emitter, change_an_emitter,
        change_an_emitter, change_a_resource, change_the_world,  change_a_collider_or_force,
        run_a_frame,       use_the_stream,    use_the_stream,    release_something};
    begin_walk((uint32_t)_i);
    use_other_owners();
    for (walk.step = 1; walk.step <= (is_long_run() ? 3000 : 1000); walk.step++) {
        actions[below(COUNT(actions))]();
        if (walk.step % 200 == 0)
            use_a_document();
        if (walk.step % 25 == 0)
            check_invariants();
    }
    check_that_the_pool_is_whole();
    /* Where fences are really pending, the walk's path depends on timing. */
    if (strncmp((const char *)glGetString(GL_RENDERER), "llvmpipe", 8) == 0)
        assert_every_function_was_called();
    scene_end(&walk.scene);
}
