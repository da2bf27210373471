/* The faults that users of particle systems meet most. */
#include "picture.h"

static void assert_spaced_along_x(Particles particles, double gap) {
    const Particles sorted = oldest_first(particles);
    for (uint32_t i = 1; i < sorted.count; i++)
        ASSERT_VECTOR(sorted.at[i].position, sorted.at[i - 1].position[0] + gap, 0, 0, 1e-3);
}

WORLD_TEST(fast_emitter_leaves_no_clumps_and_a_teleport_no_streak) {
    const ringfx_layer_desc layers[] = {{.spawn.rate = 2000}, {.spawn.per_distance = 10}};
    const ringfx_emitter emitter = play(world, layers, COUNT(layers));
    for (int frame = 1; frame <= 30; frame++) {
        move_to(emitter, 200 * FRAME * (float)frame, 0, 0);
        step(FRAME);
    }
    const Particles before = living();
    for (uint32_t layer = 0; layer < COUNT(layers); layer++) {
        ASSERT_NEAR(of_layer(before, layer).count, 1000, 1.001);
        assert_spaced_along_x(of_layer(before, layer), 0.1);
    }

    ASSERT_OK(ringfx_emitter_teleport(world, emitter, &(ringfx_transform){.position = {500}}));
    step(FRAME);
    const Particles after = oldest_first(living());
    ASSERT_NEAR(after.count - before.count, 2000 * FRAME, 1);
    for (uint32_t i = before.count; i < after.count; i++)
        ASSERT_VECTOR(after.at[i].position, 500, 0, 0, 0);
}

WORLD_TEST(move_after_a_teleport_starts_from_where_it_jumped_to) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.spawn.per_distance = 10}, 1);
    ASSERT_OK(ringfx_emitter_teleport(world, emitter, &(ringfx_transform){.position = {500}}));
    move_to(emitter, 502, 0, 0);
    step(FRAME);
    ASSERT_NEAR(alive(), 20, 1.001);
    assert_spaced_along_x(living(), 0.1);
    ASSERT_VECTOR(oldest_first(living()).at[0].position, 500, 0, 0, 0.101);
}

WORLD_TEST(one_path_gives_the_same_particles_at_any_speed) {
    const ringfx_layer_desc layer = {.spawn.per_distance = 3.3F, .lifetime.min = FOREVER};
    const ringfx_effect effect = make_effect(world, &layer, 1);
    static const int frame_counts[] = {2, 14, 400};
    for (uint32_t i = 0; i < COUNT(frame_counts); i++) {
        const ringfx_emitter emitter = play_effect(effect);
        /* Out along X for 6, and then up for 6. */
        for (int frame = 1; frame <= frame_counts[i]; frame++) {
            const float covered = 12.0F * (float)frame / (float)frame_counts[i];
            move_to(emitter, fminf(covered, 6), fmaxf(covered - 6, 0), 0);
            step(FRAME);
        }
        run_frames(world, 5, FRAME);
        const Particles particles = oldest_first(of_emitter(living(), emitter));
        ck_assert_uint_eq(particles.count, 40);
        for (uint32_t k = 0; k < particles.count; k++) {
            const double along = (k + 0.5) / 3.3;
            ASSERT_VECTOR(particles.at[k].position, fmin(along, 6), fmax(along - 6, 0), 0, 1e-3);
        }
    }
}

WORLD_TEST(count_and_path_do_not_depend_on_the_frame_rate) {
    const ringfx_burst burst = {.count = 3, .interval = 0.25F};
    const ringfx_layer_desc layer = {.spawn = {.rate = 100, .bursts = &burst, .burst_count = 1},
                                     .lifetime.min = FOREVER,
                                     .velocity = {.direction = {3, 4, 0}, .speed.min = 10},
                                     .gravity = {0, -9.81F, 0},
                                     .drag = 0.7F};
    const ringfx_effect effect = make_effect(world, &layer, 1);
    static const uint32_t rates[] = {30, 50, 60, 144, 300};
    for (uint32_t i = 0; i < COUNT(rates); i++) {
        const ringfx_emitter emitter = play_effect(effect);
        run_frames(world, rates[i], 1.0F / (float)rates[i]);
        const Particles particles = of_emitter(living(), emitter);
        ck_assert_uint_eq(particles.count, 100 + 4 * 3);
        for (uint32_t k = 0; k < particles.count; k++) {
            const double age = particles.at[k].age, terminal = -9.81 / 0.7;
            const double reach = (1 - exp(-0.7 * age)) / 0.7;
            ASSERT_VECTOR(particles.at[k].position, 6 * reach,
                          terminal * age + (8 - terminal) * reach, 0, 2e-4);
        }
    }
}

WORLD_TEST(steps_of_no_time_change_no_bit_and_still_draw) {
    static Picture before, after;
    const ringfx_force_desc vortex = {.type = RINGFX_FORCE_VORTEX, .strength = 5};
    const ringfx_layer_desc layer = {.spawn.rate = 300,
                                     .offset = {100, 100, 0},
                                     .lifetime = {0.2F, 0.6F},
                                     .velocity = {.spread_degrees = 180, .speed.min = 50},
                                     .space = RINGFX_SPACE_EMITTER,
                                     .gravity = {0, -9.81F, 0},
                                     .drag = 1,
                                     .noise = {.strength = 5, .scroll = 1},
                                     .forces = &vortex,
                                     .force_count = 1,
                                     .sprite = RINGFX_SPRITE_SQUARE,
                                     .size.min = 6};
    const ringfx_emitter emitter = play(world, &layer, 1);
    const ringfx_transform still = {.position = {0.1F, 0.7F, 0.3F}, .rotation = {0, 0, 0.1F, 1}};
    ASSERT_OK(ringfx_emitter_move(world, emitter, &still));
    run_frames(world, 30, FRAME);
    const Particles expected = living();
    take_picture(&before, 0);

    /* A paused game goes on telling its emitters where they are. */
    for (int frame = 0; frame < 1000; frame++) {
        ASSERT_OK(ringfx_emitter_move(world, emitter, &still));
        step(0);
    }
    ASSERT_SAME(living(), expected);
    take_picture(&after, 0);
    ck_assert_double_eq(picture_difference(&before, &after), 0);
}

WORLD_TEST(hitch_does_bounded_work_and_bears_nothing_dead) {
    const ringfx_burst burst = {.count = 10, .interval = 0.01F};
    const ringfx_layer_desc layers[] = {
        {.spawn.rate = 10000, .lifetime.min = 0.5F, .velocity.speed.min = 1},
        {.spawn = {.bursts = &burst, .burst_count = 1},
         .lifetime.min = 0.5F,
         .velocity.speed.min = 1}};
    play(world, layers, COUNT(layers));
    step(FRAME);
    const uint64_t start = layer_counts().dispatches;
    step(FRAME);
    const uint64_t before_hitch = layer_counts().dispatches;
    step(10);
    ck_assert_uint_eq(layer_counts().dispatches - before_hitch, before_hitch - start);

    const Particles particles = living();
    ASSERT_NEAR(of_layer(particles, 0).count, 5000, 1.001);
    ck_assert_uint_eq(of_layer(particles, 1).count, 500);
    for (uint32_t i = 0; i < particles.count; i++) {
        ck_assert_float_lt(particles.at[i].age, 0.5F);
        ASSERT_VECTOR(particles.at[i].position, 0, particles.at[i].age, 0, 1e-5);
    }
    const ringfx_spawn_counts counts = read_stats(world).total;
    ck_assert_uint_eq(counts.spawned, counts.requested);
}

WORLD_TEST(stop_release_and_clear_are_three_things) {
    const ringfx_effect effect =
        make_effect(world, &(ringfx_layer_desc){.spawn.rate = 64, .lifetime.min = 2}, 1);
    const ringfx_emitter stopped = play_effect(effect), released = play_effect(effect),
                         cleared = play_effect(effect), untouched = play_effect(effect);
    step(1);
    ASSERT_OK(ringfx_emitter_stop(world, stopped));
    ASSERT_OK(ringfx_emitter_release(world, released));
    ASSERT_OK(ringfx_emitter_clear(world, cleared));
    run_frames(world, 2, 0.25F);
    ck_assert_uint_eq(of_emitter(living(), stopped).count, 64);
    ck_assert_uint_eq(of_emitter(living(), released).count, 64);
    ck_assert_uint_eq(of_emitter(living(), cleared).count, 32);
    ck_assert_uint_eq(of_emitter(living(), untouched).count, 96);
    ck_assert_int_eq(state_of(stopped), RINGFX_EMITTER_ENDING);
    ck_assert_int_eq(state_of(cleared), RINGFX_EMITTER_PLAYING);
    ASSERT_RESULT(ringfx_emitter_restart(world, released), RINGFX_INVALID);

    ASSERT_OK(ringfx_emitter_clear(world, stopped));
    step(0);
    ck_assert_uint_eq(of_emitter(living(), stopped).count, 0);
    ck_assert_int_eq(state_of(stopped), RINGFX_EMITTER_FINISHED);
}

WORLD_TEST(ramping_the_rate_leaves_the_living_untouched) {
    const ringfx_layer_desc layer = {
        .spawn.rate = 128, .lifetime = {5, 9}, .velocity = {.spread_degrees = 90, .speed.min = 3}};
    const ringfx_emitter_desc desc = {.effect = make_effect(world, &layer, 1), .seed = 3};
    const ringfx_emitter ramped = make_emitter(world, &desc), stopped = make_emitter(world, &desc);
    step(0.5F);
    ASSERT_OK(ringfx_emitter_stop(world, stopped));
    for (int frame = 1; frame <= 16; frame++) {
        ASSERT_OK(ringfx_emitter_set_rate(world, ramped, 0.25F * (float)frame));
        step(1.0F / 32);
    }
    Particles old = oldest_first(of_emitter(living(), ramped));
    ck_assert_uint_eq(old.count, 64 + 16 * 17 / 2);
    old.count = 64;
    ASSERT_SAME(old, oldest_first(of_emitter(living(), stopped)));
}

WORLD_TEST(shifting_the_origin_in_flight_keeps_the_picture) {
    static Picture before, after;
    const float far_away = 8192;
    const ringfx_layer_desc layer = {.spawn.rate = 100,
                                     .velocity = {.spread_degrees = 180, .speed.min = 90},
                                     .size.min = 24,
                                     .color.min = {0.1F, 0.1F, 0.1F, 1}};
    make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1),
                                               .position = {far_away + 128, 128, 0}});
    run_frames(world, 30, FRAME);
    take_picture(&before, far_away);
    ASSERT_OK(ringfx_world_shift_origin(world, (float[]){far_away, 0, 0}));
    take_picture(&after, 0);
    ck_assert_double_lt(picture_difference(&before, &after), 0.002);
}

WORLD_TEST(first_play_of_a_loaded_effect_compiles_nothing) {
    static Picture picture;
    static const ringfx_curve_key fade[] = {{0, 1}, {1, 0}};
    static const ringfx_force_desc attractor = {.strength = 1};
    static const ringfx_child child = {.layer = "smoke"};
    const ringfx_layer_desc layers[] = {{.spawn = ONE_BURST(20),
                                         .shape = {.type = RINGFX_SHAPE_SPHERE, .radius = 20},
                                         .lifetime.min = 0.1F,
                                         .forces = &attractor,
                                         .force_count = 1,
                                         .children = &child,
                                         .child_count = 1},
                                        {.name = "smoke",
                                         .blend = RINGFX_BLEND_ALPHA,
                                         .size.min = 30,
                                         .opacity_over_life = {fade, COUNT(fade)}}};
    const ringfx_effect effect = make_effect(world, layers, COUNT(layers));
    const LayerCounts loaded = layer_counts();
    play_effect(effect);
    layer_steady_begin();
    run_frames(world, 10, FRAME);
    ASSERT_OK(ringfx_world_shift_origin(world, (float[]){-50, -50, 0}));
    layer_steady_end();
    take_picture(&picture, 0);
    ck_assert_double_gt(mark_in(&picture, 0, 0, PICTURE_SIDE).area, 0);
    ck_assert_uint_eq(layer_counts().compiles, loaded.compiles);
    ck_assert_uint_eq(layer_counts().links, loaded.links);
}
