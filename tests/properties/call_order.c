/* Calls take effect in the order in which they were made. */
#include "compare.h"

#include "support/dice.h"

static ringfx_result random_call(uint64_t *dice, ringfx_emitter emitter) {
    const float amount = between(dice, 0.5F, 1.5F);
    const bool on = one_in(dice, 2);
    const ringfx_transform place = {.position = {MIDDLE * amount, MIDDLE, 0},
                                    .rotation = {0, 0, amount - 1, 1},
                                    .scale = amount};
    switch (roll(dice, 17)) {
    case 0:
        return ringfx_emitter_clear(world, emitter);
    case 1:
        return ringfx_emitter_stop(world, emitter);
    case 2:
    case 3:
        return ringfx_emitter_restart(world, emitter);
    case 4:
        return ringfx_emitter_set_paused(world, emitter, on);
    case 5:
        return ringfx_emitter_set_tint(world, emitter, (float[]){amount, 1, 1, 1});
    case 6:
        return ringfx_emitter_set_size(world, emitter, amount);
    case 7:
        return ringfx_emitter_set_rate(world, emitter, on ? amount : 0);
    case 8:
    case 9:
    case 10:
        return ringfx_emitter_teleport(world, emitter, &place);
    case 11:
        return ringfx_emitter_set_layer_stopped(world, emitter, 0, on);
    case 12:
        return ringfx_emitter_set_opacity(world, emitter, amount - 0.5F);
    case 13:
        return ringfx_world_set_quality(world, on ? 1 : 0.5F);
    default:
        return ringfx_emitter_burst(world, emitter, on, 4);
    }
}

typedef enum Way {
    EACH_ALONE, /* an update of no time after every call: the order cannot be lost */
    TOGETHER,
    TOGETHER_FIXED,
    WAYS
} Way;

PROPERTY_TEST(calls_between_two_updates_do_what_they_would_one_by_one, 8) {
    static Picture pictures[WAYS];
    Particles particles[WAYS];
    Recipe recipe;
    make_recipe(400 + _i, WORLDLY | SMOOTH, &recipe);
    /* A burst that is asked for before a restart meets the pattern of the new run. */
    recipe.layers[0].noise.scroll = recipe.layers[1].noise.scroll = 0;
    for (int way = 0; way < WAYS; way++) {
        uint64_t dice = dice_for(_i);
        remake_world((ringfx_world_desc){.fixed_step = way == TOGETHER_FIXED ? FRAME : 0});
        const ringfx_emitter emitter = make_emitter(
            world,
            &(ringfx_emitter_desc){.effect = make_effect(world, recipe.layers, RECIPE_LAYERS),
                                   .position = {MIDDLE, MIDDLE, 0},
                                   .seed = 1});
        for (int round = 0; round < 4; round++) {
            run_frames(world, 5, FRAME);
            for (int call = 0; call < 6; call++) {
                ASSERT_OK(random_call(&dice, emitter));
                if (way == EACH_ALONE)
                    step(0);
            }
            ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 1));
            step(0);
        }
        particles[way] = living();
        take_picture(&pictures[way], 0);
        ck_assert_uint_eq(particles[way].count, particles[0].count);
        ck_assert_double_lt(furthest_apart(particles[0], particles[way], 1e-6), 1e-3 * UNIT);
        ck_assert_double_lt(share_changed(&pictures[0], &pictures[way]), 0.01);
    }
}

WORLD_TEST(clear_takes_explicit_particles_that_are_not_yet_born) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){0}, 1);
    ASSERT_OK(
        ringfx_emitter_spawn(world, emitter, 0, &(ringfx_explicit_particle){.position = {1}}, 1));
    ASSERT_OK(ringfx_emitter_clear(world, emitter));
    ASSERT_OK(
        ringfx_emitter_spawn(world, emitter, 0, &(ringfx_explicit_particle){.position = {2}}, 1));
    step(FRAME);
    ASSERT_VECTOR(only(living()).position, 2, 0, 0, 0);
    ck_assert_uint_eq(read_stats(world).total.requested, 2);
}

WORLD_TEST(one_emitter_bursts_at_many_places_in_a_frame) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){0}, 1);
    for (int i = 1; i <= 1000; i++) {
        move_to(emitter, (float)i, 0, 0);
        ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 2));
    }
    ASSERT_OK(ringfx_world_shift_origin(world, (float[]){1, 0, 0}));
    step(FRAME);
    const Particles particles = living();
    int counts[1000] = {0};
    for (uint32_t i = 0; i < particles.count; i++)
        counts[lroundf(particles.at[i].position[0])]++;
    for (int i = 0; i < 1000; i++)
        ck_assert_int_eq(counts[i], 2);
}

static void set_emitting(ringfx_emitter emitter, int way, bool on) {
    if (way == 0)
        ASSERT_OK((on ? ringfx_emitter_restart : ringfx_emitter_stop)(world, emitter));
    else if (way == 1)
        ASSERT_OK(ringfx_emitter_set_paused(world, emitter, !on));
    else
        ASSERT_OK((way == 2 ? ringfx_emitter_set_rate
                            : ringfx_emitter_set_time_scale)(world, emitter, on));
}

PROPERTY_TEST(only_a_move_made_while_emitting_leaves_a_streak, 8) {
    remake_world((ringfx_world_desc){.fixed_step = _i % 2 ? FRAME : 0});
    const ringfx_layer_desc layer = {.spawn.per_distance = 10, .velocity.inherit = 1};
    const ringfx_emitter emitter = play(world, &layer, 1);
    step(FRAME);
    set_emitting(emitter, _i / 2, false);
    move_to(emitter, 50, 0, 0);
    set_emitting(emitter, _i / 2, true);
    step(FRAME);
    ck_assert_uint_eq(alive(), 0);

    move_to(emitter, 52, 0, 0);
    set_emitting(emitter, _i / 2, false);
    move_to(emitter, 99, 0, 0);
    step(FRAME);
    const Particles particles = living();
    ck_assert_uint_eq(particles.count, 20);
    ASSERT_NEAR(spread_of(particles), 0.1 * sqrt((20 * 20 - 1) / 12.0), 1e-3);
    ASSERT_NEAR(particles.at[0].position[0], 51, 0.951);
}

WORLD_TEST(missile_released_at_its_target_leaves_no_gap) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.spawn.per_distance = 10}, 1);
    move_to(emitter, 3, 0, 0);
    ASSERT_OK(ringfx_emitter_release(world, emitter));
    step(FRAME);
    ck_assert_uint_eq(alive(), 30);
}

WORLD_TEST(gun_that_is_moved_and_then_restarted_keeps_its_velocity) {
    const ringfx_emitter emitter = play(
        world,
        &(ringfx_layer_desc){.spawn = ONE_BURST(1), .lifetime.min = 0.3F, .velocity.inherit = 1},
        1);
    move_to(emitter, 2, 0, 0);
    step(1);
    move_to(emitter, 2.5F, 0, 0);
    ASSERT_OK(ringfx_emitter_restart(world, emitter));
    step(0.25F);
    ASSERT_VECTOR(only(living()).velocity, 2, 0, 0, 1e-5);
}

WORLD_TEST(tint_and_clear_show_between_fixed_steps) {
    static Picture picture;
    remake_world((ringfx_world_desc){.fixed_step = 0.1F});
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .offset = {20, 20, 0},
                                     .space = RINGFX_SPACE_EMITTER,
                                     .sprite = RINGFX_SPRITE_SQUARE,
                                     .size.min = 10};
    const ringfx_emitter tinted = play(world, &layer, 1), cleared = play(world, &layer, 1);
    step(0.1F);
    move_to(tinted, 100, 0, 0);
    step(0.1F);
    ASSERT_OK(ringfx_emitter_set_tint(world, tinted, (float[]){3, 1, 1, 1}));
    step(0.01F);
    take_picture(&picture, 0);
    ASSERT_NEAR(light_in(&picture), 400, 1);

    ASSERT_OK(ringfx_emitter_clear(world, cleared));
    ASSERT_OK(ringfx_emitter_burst(world, cleared, 0, 2));
    step(0.01F);
    ASSERT_VECTOR(only(living()).position, 120, 20, 0, 0);
    step(0.08F);
    ck_assert_uint_eq(of_emitter(living(), cleared).count, 2);
    ASSERT_VECTOR(only(of_emitter(living(), tinted)).position, 120, 20, 0, 0);
}

WORLD_TEST(clear_takes_the_streak_of_a_move_before_it) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.spawn.per_distance = 10}, 1);
    move_to(emitter, 5, 0, 0);
    ASSERT_OK(ringfx_emitter_clear(world, emitter));
    ASSERT_OK(ringfx_emitter_release(world, emitter));
    step(FRAME);
    ck_assert_uint_eq(alive(), 0);
}

WORLD_TEST(gun_that_is_restarted_every_frame_inherits_its_velocity) {
    const ringfx_emitter emitter =
        play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(1), .velocity.inherit = 1}, 1);
    for (int frame = 1; frame <= 4; frame++) {
        move_to(emitter, (float)frame, 0, 0);
        ASSERT_OK(ringfx_emitter_restart(world, emitter));
        step(FRAME);
    }
    const Particles particles = living();
    ck_assert_uint_eq(particles.count, 4);
    for (uint32_t i = 0; i < particles.count; i++)
        ASSERT_VECTOR(particles.at[i].velocity, 60, 0, 0, 1e-3);
}

WORLD_TEST(tracer_that_draws_one_line_twice_spreads_it_both_times) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.spawn.per_distance = 10}, 1);
    for (int frame = 0; frame < 2; frame++) {
        ASSERT_OK(ringfx_emitter_teleport(world, emitter, &(ringfx_transform){0}));
        move_to(emitter, 10, 0, 0);
        step(FRAME);
    }
    ASSERT_NEAR(spread_of(living()), 10 / sqrt(12), 0.01);
}

WORLD_TEST(burst_after_a_move_is_at_its_end_however_many_fixed_steps_share_it) {
    remake_world((ringfx_world_desc){.fixed_step = FRAME});
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){0}, 1);
    move_to(emitter, 20, 0, 0);
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 1));
    step(4 * FRAME);
    ASSERT_VECTOR(only(living()).position, 20, 0, 0, 0);
}

WORLD_TEST(explicit_particle_in_emitter_space_takes_a_later_teleport) {
    remake_world((ringfx_world_desc){.explicit_capacity = 1});
    const ringfx_emitter emitter =
        play(world, &(ringfx_layer_desc){.space = RINGFX_SPACE_EMITTER}, 1);
    for (int i = 0; i < 2; i++) {
        ASSERT_OK(ringfx_emitter_clear(world, emitter));
        ASSERT_OK(ringfx_emitter_spawn(world, emitter, 0,
                                       &(ringfx_explicit_particle){.position = {1}}, 1));
    }
    ASSERT_OK(ringfx_emitter_teleport(
        world, emitter, &(ringfx_transform){.position = {50}, .rotation = QUARTER_TURN_ABOUT_Z}));
    step(FRAME);
    ASSERT_VECTOR(only(living()).position, 50, 1, 0, 1e-5);
}
