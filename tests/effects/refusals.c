/* A call that is refused says why, and the world goes on as if it had not been made. */
#include "fixture.h"

static const ringfx_layer_desc fountain = {.spawn = {.rate = 100, .per_distance = 5},
                                           .thinning = {5, 10},
                                           .velocity = {.spread_degrees = 30, .speed.min = 2},
                                           .wind = 1};

static uint32_t messages;

static void assert_explained(const char *word) {
    ck_assert_uint_eq(gpu.log.count, ++messages);
    ASSERT_CONTAINS(gpu.log.last, word);
}

#define ASSERT_REFUSED(call, word) (ASSERT_RESULT(call, RINGFX_INVALID), assert_explained(word))

static void refuse_transform(ringfx_effect effect, ringfx_emitter emitter, ringfx_transform bad,
                             const char *word) {
    const float *p = bad.position, *q = bad.rotation;
    const ringfx_emitter_desc desc = {.effect = effect,
                                      .position = {p[0], p[1], p[2]},
                                      .rotation = {q[0], q[1], q[2], q[3]},
                                      .scale = bad.scale};
    ringfx_emitter made = {0};
    ASSERT_REFUSED(ringfx_emitter_create(world, &desc, &made), word);
    ck_assert_uint_eq(made.id, 0);
    ASSERT_REFUSED(ringfx_emitter_move(world, emitter, &bad), word);
    ASSERT_REFUSED(ringfx_emitter_teleport(world, emitter, &bad), word);
}

/* Everywhere that a number may not be negative. */
static void refuse_amount(ringfx_effect effect, ringfx_emitter emitter, float bad) {
    ASSERT_REFUSED(ringfx_world_update(world, bad), "dt");
    ASSERT_REFUSED(ringfx_emitter_set_time_scale(world, emitter, bad), "time_scale");
    ASSERT_REFUSED(ringfx_emitter_set_rate(world, emitter, bad), "multiplier");
    ASSERT_REFUSED(ringfx_emitter_set_size(world, emitter, bad), "multiplier");
    ASSERT_REFUSED(ringfx_emitter_set_tint(world, emitter, (float[]){1, bad, 1, 1}), "tint");
    refuse_transform(effect, emitter, (ringfx_transform){.position = {3}, .scale = bad}, "scale");

    const ringfx_layer_desc layers[] = {{.gravity = {5}}, {.drag = bad}};
    const ringfx_effect_desc desc = {.layers = layers, .layer_count = COUNT(layers)};
    ASSERT_REFUSED(ringfx_effect_set(world, effect, &desc), "layers[1].drag");
    ASSERT_REFUSED(ringfx_effect_create(world, &desc, &(ringfx_effect){0}), "layers[1].drag");

    ringfx_world *other = NULL;
    const ringfx_world_desc fixed = {.capacity = 1, .fixed_step = bad};
    ASSERT_REFUSED(ringfx_world_create(gpu.context, &fixed, &other), "fixed_step");
}

/* Everywhere that it may. */
static void refuse_coordinate(ringfx_effect effect, ringfx_emitter emitter, float bad) {
    const float vector[] = {20, 20, bad};
    ASSERT_REFUSED(ringfx_world_set_wind(world, vector), "velocity");
    ASSERT_REFUSED(ringfx_world_set_viewer(world, vector), "position");
    ASSERT_REFUSED(ringfx_world_shift_origin(world, vector), "origin");
    refuse_transform(effect, emitter, (ringfx_transform){.position = {3, 3, bad}}, "position");
    refuse_transform(effect, emitter, (ringfx_transform){.rotation = {1, 0, 0, bad}}, "rotation");
    const ringfx_explicit_particle given[] = {{.position = {1}}, {.velocity = {0, bad, 0}}};
    ASSERT_REFUSED(ringfx_emitter_spawn(world, emitter, 0, given, COUNT(given)), "velocity");
}

static void refuse_emitter(ringfx_emitter bad) {
    ringfx_emitter_state state;
    ASSERT_REFUSED(ringfx_emitter_release(world, bad), "emitter");
    ASSERT_REFUSED(ringfx_emitter_move(world, bad, &(ringfx_transform){.scale = 2}), "emitter");
    ASSERT_REFUSED(ringfx_emitter_teleport(world, bad, &(ringfx_transform){.scale = 2}), "emitter");
    ASSERT_REFUSED(ringfx_emitter_burst(world, bad, 0, 1), "emitter");
    ASSERT_REFUSED(ringfx_emitter_spawn(world, bad, 0, &(ringfx_explicit_particle){0}, 1),
                   "emitter");
    ASSERT_REFUSED(ringfx_emitter_stop(world, bad), "emitter");
    ASSERT_REFUSED(ringfx_emitter_clear(world, bad), "emitter");
    ASSERT_REFUSED(ringfx_emitter_restart(world, bad), "emitter");
    ASSERT_REFUSED(ringfx_emitter_set_paused(world, bad, true), "emitter");
    ASSERT_REFUSED(ringfx_emitter_set_time_scale(world, bad, 2), "emitter");
    ASSERT_REFUSED(ringfx_emitter_set_rate(world, bad, 2), "emitter");
    ASSERT_REFUSED(ringfx_emitter_set_size(world, bad, 2), "emitter");
    ASSERT_REFUSED(ringfx_emitter_set_tint(world, bad, (float[]){1, 1, 1, 1}), "emitter");
    ASSERT_REFUSED(ringfx_emitter_get_state(world, bad, &state), "emitter");
}

static void refuse_effect(ringfx_effect bad) {
    const ringfx_effect_desc desc = {.layers = &(ringfx_layer_desc){0}, .layer_count = 1};
    const char *name;
    ASSERT_REFUSED(ringfx_effect_set(world, bad, &desc), "effect");
    ASSERT_REFUSED(ringfx_effect_release(world, bad), "effect");
    ASSERT_REFUSED(ringfx_effect_get_info(world, bad, &(ringfx_effect_info){0}), "effect");
    ASSERT_REFUSED(ringfx_effect_get_layer_name(world, bad, 0, &name), "effect");
    ASSERT_REFUSED(
        ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = bad}, &(ringfx_emitter){0}),
        "effect");
}

static void refuse_numbers(ringfx_effect effect, ringfx_emitter emitter) {
    static const float not_finite[] = {NAN, INFINITY, -INFINITY};
    refuse_amount(effect, emitter, -0.5F);
    for (uint32_t i = 0; i < COUNT(not_finite); i++) {
        refuse_amount(effect, emitter, not_finite[i]);
        refuse_coordinate(effect, emitter, not_finite[i]);
    }
    ASSERT_REFUSED(ringfx_world_update(world, 2e6F), "dt");
    ASSERT_REFUSED(ringfx_emitter_burst(world, emitter, 1, 1), "layer");
    ASSERT_REFUSED(ringfx_emitter_spawn(world, emitter, 1, &(ringfx_explicit_particle){0}, 1),
                   "layer");
    ASSERT_REFUSED(ringfx_effect_get_layer_name(world, effect, 1, &(const char *){0}), "layer");
}

static void refuse_pointers(ringfx_effect effect, ringfx_emitter emitter) {
    ASSERT_REFUSED(ringfx_emitter_create(world, NULL, &(ringfx_emitter){0}), "NULL");
    ASSERT_REFUSED(ringfx_emitter_move(world, emitter, NULL), "NULL");
    ASSERT_REFUSED(ringfx_emitter_teleport(world, emitter, NULL), "NULL");
    ASSERT_REFUSED(ringfx_emitter_spawn(world, emitter, 0, NULL, 1), "NULL");
    ASSERT_REFUSED(ringfx_emitter_set_tint(world, emitter, NULL), "NULL");
    ASSERT_REFUSED(ringfx_emitter_get_state(world, emitter, NULL), "NULL");
    ASSERT_REFUSED(ringfx_effect_set(world, effect, NULL), "NULL");
    ASSERT_REFUSED(ringfx_effect_get_info(world, effect, NULL), "NULL");
    ASSERT_REFUSED(ringfx_effect_get_layer_name(world, effect, 0, NULL), "NULL");
    ASSERT_REFUSED(ringfx_world_set_wind(world, NULL), "NULL");
    ASSERT_REFUSED(ringfx_world_set_viewer(world, NULL), "NULL");
    ASSERT_REFUSED(ringfx_world_shift_origin(world, NULL), "NULL");
    ASSERT_RESULT(ringfx_emitter_stop(NULL, emitter), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_effect_release(NULL, effect), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_world_update(NULL, FRAME), RINGFX_INVALID);
}

static Particles scene(bool with_refusals) {
    remake_world((ringfx_world_desc){0});
    const ringfx_effect ended = make_effect(world, &fountain, 1);
    const ringfx_emitter gone = play_effect(ended);
    step(0.25F);
    ASSERT_OK(ringfx_emitter_release(world, gone));
    ASSERT_OK(ringfx_effect_release(world, ended));
    const ringfx_effect effect = make_effect(world, &fountain, 1);
    const ringfx_emitter emitter = play_effect(effect);
    step(0.25F);
    if (with_refusals) {
        messages = gpu.log.count;
        refuse_numbers(effect, emitter);
        refuse_pointers(effect, emitter);
        refuse_emitter(gone);
        refuse_emitter((ringfx_emitter){0});
        refuse_emitter((ringfx_emitter){effect.id});
        refuse_effect(ended);
        refuse_effect((ringfx_effect){0});
        refuse_effect((ringfx_effect){emitter.id});
    }
    play_effect(effect);
    step(0.25F);
    ck_assert_uint_eq(read_stats(world).frame, 3);
    return living();
}

WORLD_TEST(refused_calls_change_nothing) {
    ASSERT_SAME(scene(true), scene(false));
}

WORLD_TEST(ids_end_with_their_rows_and_their_world) {
    const ringfx_effect foreign_effect = make_effect(world, &fountain, 1);
    const ringfx_emitter foreign = play_effect(foreign_effect);
    remake_world((ringfx_world_desc){0});
    const ringfx_effect stale_effect = make_effect(world, &fountain, 1);
    const ringfx_emitter stale = play_effect(stale_effect);
    refuse_emitter(foreign);
    refuse_effect(foreign_effect);

    ASSERT_OK(ringfx_emitter_release(world, stale));
    ASSERT_OK(ringfx_effect_release(world, stale_effect));
    run_frames(world, 3, 1);
    play(world, &fountain, 1);
    refuse_emitter(stale);
    refuse_effect(stale_effect);
}

WORLD_TEST(largest_numbers_allowed_are_counted_and_end) {
    const ringfx_burst flood = {.count = 1000000000, .interval = 0.001F};
    const ringfx_layer_desc layer = {
        .spawn = {.rate = 1e9F, .per_distance = 1e9F, .bursts = &flood, .burst_count = 1},
        .duration = 0.001F,
        .loop = true,
        .prewarm = 1e6F,
        .lifetime.min = 1e6F};
    remake_world((ringfx_world_desc){.capacity = 256});
    const ringfx_emitter emitter = play(world, &layer, 1);
    ASSERT_OK(ringfx_emitter_set_rate(world, emitter, 1e6F));
    ASSERT_OK(ringfx_emitter_set_time_scale(world, emitter, 1000));
    for (int i = 0; i < 3; i++) {
        ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, UINT32_MAX));
        ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, UINT32_MAX));
        move_to(emitter, i % 2 ? 1e9F : -1e9F, 0, 0);
        step(i ? 1e6F : FRAME);
        const Particles particles = living();
        ck_assert_uint_gt(read_stats(world).total.dropped_pool, 0);
        for (uint32_t k = 0; k < particles.count; k++)
            ck_assert(fabsf(particles.at[k].position[0]) <= 1e9F && particles.at[k].age <= 1e6F);
    }
}
