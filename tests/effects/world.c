/* What the world does for all its emitters: thinning, the origin, the fixed step and replay. */
#include "fixture.h"

WORLD_TEST(emission_thins_linearly_with_distance_from_the_viewer) {
    const ringfx_layer_desc layers[] = {
        {.spawn.rate = 400, .thinning = {10, 50}, .lifetime.min = 9},
        {.spawn = ONE_BURST(400), .thinning = {10, 50}, .lifetime.min = 9},
        {.spawn = ONE_BURST(400), .lifetime.min = 9}};
    const ringfx_effect effect = make_effect(world, layers, COUNT(layers));
    static const struct {
        float distance;
        uint32_t count;
    } places[] = {{0, 400}, {10, 400}, {20, 300}, {40, 100}, {50, 0}, {1000, 0}};
    ringfx_emitter emitters[COUNT(places)];
    for (uint32_t i = 0; i < COUNT(places); i++)
        emitters[i] = make_emitter(
            world, &(ringfx_emitter_desc){.effect = effect, .position = {100, places[i].distance}});
    ASSERT_OK(ringfx_world_set_viewer(world, (float[]){100, 0, 0}));
    run_frames(world, 64, 1.0F / 64);
    const Particles all = living();
    for (uint32_t i = 0; i < COUNT(places); i++) {
        const Particles particles = of_emitter(all, emitters[i]);
        ASSERT_NEAR(of_layer(particles, 0).count, places[i].count, 1.001);
        ASSERT_NEAR(of_layer(particles, 1).count, places[i].count, 1.001);
        ck_assert_uint_eq(of_layer(particles, 2).count, 400);
    }
    ck_assert_uint_eq(read_stats(world).total.requested, all.count);
}

WORLD_TEST(nothing_thins_until_there_is_a_viewer) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(50), .thinning = {1, 2}};
    make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1),
                                               .position = {1000, 0, 0}});
    step(FRAME);
    ck_assert_uint_eq(alive(), 50);
}

WORLD_TEST(thinned_single_bursts_keep_their_share) {
    const ringfx_burst flashes = {.count = 1, .interval = 0.01F, .cycles = 400};
    const ringfx_layer_desc layer = {
        .spawn = {.bursts = &flashes, .burst_count = 1}, .thinning = {0, 4}, .lifetime.min = 9};
    play(world, &layer, 1);
    ASSERT_OK(ringfx_world_set_viewer(world, (float[]){3, 0, 0}));
    run_frames(world, 250, FRAME);
    ASSERT_NEAR(alive(), 100, 30);
}

/* Plays a scene that uses every kind of place, and shifts the origin at one frame. */
static Particles flight_with_shift(float shift) {
    static const ringfx_force_desc attractor = {.position = {0, 3, 0}, .strength = 4};
    static const ringfx_layer_desc layers[] = {
        {.spawn = {.rate = 64, .per_distance = 3}, .velocity.inherit = 1, .thinning = {100, 200}},
        {.spawn.rate = 64, .space = RINGFX_SPACE_EMITTER, .offset = {0, 1, 0}},
        {.spawn.rate = 64, .forces = &attractor, .force_count = 1},
        {.spawn.rate = 64, .noise = {.strength = 1, .frequency = 0.37F, .scroll = 0.5F}}};
    remake_world((ringfx_world_desc){0});
    const ringfx_emitter emitter = play(world, layers, COUNT(layers));
    ASSERT_OK(ringfx_world_set_viewer(world, (float[]){0, 0, 0}));
    float origin = 0;
    for (int frame = 1; frame <= 16; frame++) {
        move_to(emitter, 0.25F * (float)frame - origin, 0, 0);
        const ringfx_explicit_particle given = {.position = {1 - origin, 2, 3}};
        ASSERT_OK(ringfx_emitter_spawn(world, emitter, 0, &given, 1));
        if (frame == 8) {
            origin = shift;
            ASSERT_OK(ringfx_world_shift_origin(world, (float[]){shift, 0, 0}));
        }
        step(1.0F / 32);
    }
    return living();
}

WORLD_TEST(shifting_the_origin_changes_coordinates_alone) {
    const float shift = 300.5F;
    const Particles expected = flight_with_shift(0), got = flight_with_shift(shift);
    ck_assert_uint_gt(expected.count, 140);
    ck_assert_uint_eq(got.count, expected.count);
    for (uint32_t i = 0; i < got.count; i++) {
        const float *p = expected.at[i].position, *v = expected.at[i].velocity;
        ASSERT_VECTOR(got.at[i].position, p[0] - shift, p[1], p[2], 2e-3);
        ASSERT_VECTOR(got.at[i].velocity, v[0], v[1], v[2], 2e-3);
    }
}

static const ringfx_layer_desc swirl = {.spawn.rate = 700,
                                        .shape = {.type = RINGFX_SHAPE_SPHERE, .radius = 1},
                                        .lifetime = {0.1F, 0.6F},
                                        .velocity = {.spread_degrees = 180, .speed = {1, 4}},
                                        .noise = {.strength = 2, .scroll = 1}};

static Particles one_fixed_second(uint32_t frames) {
    remake_world((ringfx_world_desc){.fixed_step = 1.0F / 32});
    play(world, &swirl, 1);
    run_frames(world, frames, 1.0F / (float)frames);
    return living();
}

WORLD_TEST(fixed_step_gives_the_same_bits_at_any_frame_rate) {
    const Particles expected = one_fixed_second(32);
    ASSERT_SAME(one_fixed_second(8), expected);
    ASSERT_SAME(one_fixed_second(128), expected);
}

WORLD_TEST(fixed_step_keeps_the_rest_of_a_frame_and_bounds_a_hitch) {
    remake_world((ringfx_world_desc){.fixed_step = 0.1F});
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.lifetime.min = 1e6F}, 1);
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 1));
    step(0.06F);
    ck_assert_uint_eq(alive(), 0);
    step(0.06F);
    ck_assert_float_eq(only(living()).age, 0);
    step(0.29F);
    ASSERT_NEAR(only(living()).age, 0.3, 1e-6);

    const uint64_t before = layer_counts().dispatches;
    step(1000);
    ck_assert_uint_lt(layer_counts().dispatches - before, 200);
}

WORLD_TEST(frame_of_one_fixed_step_always_takes_one) {
    remake_world((ringfx_world_desc){.fixed_step = FRAME});
    play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(1), .lifetime.min = 9}, 1);
    for (int frame = 1; frame <= 50; frame++) {
        step(FRAME);
        ASSERT_NEAR(only(living()).age, frame / 60.0, 1e-5);
    }
}

WORLD_TEST(move_is_spread_over_the_fixed_steps_of_an_update) {
    const ringfx_layer_desc layer = {.spawn.rate = 256, .lifetime.min = 9, .velocity.inherit = 1};
    static const uint32_t frame_counts[] = {4, 16, 24, 64};
    for (uint32_t k = 0; k < COUNT(frame_counts); k++) {
        remake_world((ringfx_world_desc){.fixed_step = 1.0F / 16});
        const ringfx_emitter emitter = play(world, &layer, 1);
        const float dt = 1.001F / (float)frame_counts[k];
        for (uint32_t frame = 1; frame <= frame_counts[k]; frame++) {
            move_to(emitter, 8 * dt * (float)frame, 0, 0);
            step(dt);
        }
        /* At the emitter's own velocity, they all keep up with it. */
        const Particles particles = living();
        ck_assert_uint_ge(particles.count, 256);
        for (uint32_t i = 0; i < particles.count; i++)
            ASSERT_VECTOR(particles.at[i].position, 8, 0, 0, 1e-3);
    }
}

static Particles script(ringfx_world_desc desc) {
    remake_world(desc);
    const ringfx_effect effect = make_effect(world, &swirl, 1);
    const ringfx_emitter first = play_effect(effect), second = play_effect(effect);
    for (int frame = 0; frame < 40; frame++) {
        move_to(first, (float)frame, 0, 0);
        ASSERT_OK(ringfx_emitter_burst(world, second, 0, (uint32_t)frame));
        step(0.005F * (float)(frame % 7));
    }
    return living();
}

WORLD_TEST(same_seed_and_calls_give_the_same_particles) {
    const Particles expected = script((ringfx_world_desc){.seed = 1});
    ASSERT_SAME(script((ringfx_world_desc){.seed = 1}), expected);
    ASSERT_SAME(script((ringfx_world_desc){.seed = 1, .capacity = 3000}), expected);
    ASSERT_SAME(script((ringfx_world_desc){.seed = 1, .spawn_budget = 20}),
                script((ringfx_world_desc){.seed = 1, .spawn_budget = 20}));
    ck_assert_uint_ne(script((ringfx_world_desc){.seed = 2}).at[0].seed, expected.at[0].seed);
}
