/* Sums that must not drift, borders in time, and patterns that repeat. */
#include "compare.h"

WORLD_TEST(slow_clock_keeps_time_to_the_end_of_a_long_life) {
    const ringfx_child child = {.layer = "1"};
    const ringfx_layer_desc layers[] = {{.spawn = ONE_BURST(100),
                                         .offset = {1000, 0, 0},
                                         .lifetime.min = 24,
                                         .velocity = {.direction = {1}, .speed.min = 0.1F},
                                         .children = &child,
                                         .child_count = 1},
                                        {.lifetime.min = 0.1F}};
    const ringfx_emitter emitter = play(world, layers, 2);
    step(23.5F);
    /* A step is 87.4 of the age's last bits, and 0.27 of the position's. */
    ASSERT_OK(ringfx_emitter_set_time_scale(world, emitter, 0.01F));
    run_frames(world, 2994, FRAME);
    const ringfx_particle late = of_layer(living(), 0).at[0];
    ASSERT_NEAR(late.age, 23.999, 2e-4);
    ASSERT_NEAR(late.position[0], 1002.3999, 5e-3);
    run_frames(world, 8, FRAME);
    ck_assert_uint_eq(of_layer(living(), 0).count, 0);
    ck_assert_uint_eq(of_layer(living(), 1).count, 100);
}

WORLD_TEST(age_goes_on_in_steps_below_its_last_bit) {
    play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(1), .lifetime.min = 1e6F}, 1);
    step(6e5F);
    run_frames(world, 600, FRAME);
    ASSERT_NEAR(only(living()).age, 6e5 + 10, 1.5);
}

PROPERTY_TEST(particle_that_is_carried_far_from_the_origin_stays_put, 2) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .offset = {0.3F, 0, 0},
                                     .lifetime.min = FOREVER,
                                     .space = RINGFX_SPACE_EMITTER};
    const ringfx_emitter emitter =
        make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1),
                                                   .position = {1000, 0, 1000}});
    double angle = 0;
    for (int frame = 1; frame <= 3600; frame++) {
        angle = _i * frame / 60.0;
        const ringfx_transform to = {
            .position = {(float)(1000 + frame / 30.0), 0, 1000},
            .rotation = {0, (float)sin(angle / 2), 0, (float)cos(angle / 2)}};
        ASSERT_OK(ringfx_emitter_move(world, emitter, &to));
        step(FRAME);
    }
    ASSERT_VECTOR(only(living()).position, 1120 + 0.3 * cos(angle), 0, 1000 - 0.3 * sin(angle),
                  _i ? 0.01 : 1e-4);
}

PROPERTY_TEST(one_is_always_alive_where_a_birth_meets_a_death, 4) {
    static const uint32_t rates[] = {30, 50, 60, 240};
    const ringfx_burst once = {.count = 1}, again = {.count = 1, .interval = 0.5F};
    const ringfx_spawn burst = {.bursts = &once, .burst_count = 1};
    const ringfx_layer_desc looping = {.spawn = burst, .duration = 1, .loop = true};
    const ringfx_layer_desc repeating = {.spawn = {.bursts = &again, .burst_count = 1},
                                         .lifetime.min = 0.5F};
    const ringfx_layer_desc relay[] = {{.spawn = burst},
                                       {.spawn = burst, .delay = 1, .lifetime.min = FOREVER}};
    const ringfx_layer_desc flowing = {.spawn.rate = 1, .prewarm = 1};
    play(world, &looping, 1);
    play(world, &repeating, 1);
    play(world, relay, 2);
    play(world, &flowing, 1);
    /* The second time, the steps' rounding has added up for ten minutes. */
    for (int round = 0; round < 2; round++) {
        for (uint32_t frame = 0; frame < 3 * rates[_i]; frame++) {
            step(1.0F / (float)rates[_i]);
            ck_assert_msg(alive() == 4, "%u at frame %u of round %d", alive(), frame, round);
        }
        step(599);
        step((float)(1 + 600 * (rates[_i] * (double)(1.0F / (float)rates[_i]) - 1)));
        run_frames(world, 2 * rates[_i], 1.0F / (float)rates[_i]);
    }
}

static float brightness(void) {
    static Picture picture;
    take_picture(&picture, 0);
    return picture.pixels[PICTURE_SIDE / 2][PICTURE_SIDE / 2][0];
}

#define LAMP                                                                                       \
    .spawn = ONE_BURST(1), .offset = {MIDDLE, MIDDLE, 0}, .sprite = RINGFX_SPRITE_SQUARE,          \
    .size.min = 9

WORLD_TEST(flash_at_the_start_of_a_long_life_shows) {
    const ringfx_curve_key flash[] = {{0, 0}, {0.002F, 1}, {0.006F, 0}};
    play(world, &(ringfx_layer_desc){LAMP, .lifetime.min = 30, .opacity_over_life = {flash, 3}}, 1);
    for (int frame = 1; frame <= 20; frame++) {
        const double age = 0.01 * frame;
        step(0.01F);
        ASSERT_NEAR(brightness(), fmax(0, fmin(age / 0.06, (0.18 - age) / 0.12)), 2e-3);
    }
}

WORLD_TEST(curve_with_all_its_keys_keeps_every_step_sharp) {
    ringfx_curve_key stairs[RINGFX_MAX_CURVE_KEYS];
    for (int i = 0; i < RINGFX_MAX_CURVE_KEYS; i++) {
        const int stair = i / 2, edge = (i + 1) / 2;
        stairs[i] = (ringfx_curve_key){(float)edge / 33, (float)(stair % 2)};
    }
    const ringfx_gradient_key fade[] = {{0, {1, 1, 1, 1}}, {1, {0.5F, 1, 1, 1}}};
    play(world,
         &(ringfx_layer_desc){LAMP, .lifetime.min = 33,
                              .opacity_over_life = {stairs, COUNT(stairs)},
                              .color_over_life = {fade, 2}},
         1);
    step(0.999F);
    for (int edge = 1; edge < 32; edge++) {
        ASSERT_NEAR(brightness(), (edge - 1) % 2 * (1 - edge / 66.0), 2e-3);
        step(0.002F);
        ASSERT_NEAR(brightness(), edge % 2 * (1 - edge / 66.0), 2e-3);
        step(0.998F);
    }
}

WORLD_TEST(noise_moves_particles_at_every_point_of_its_lattice) {
    ringfx_explicit_particle points[125];
    for (int i = 0; i < 125; i++) {
        const int x = i % 5 - 2, y = i / 5 % 5 - 2, z = i / 25 - 2;
        points[i] = (ringfx_explicit_particle){.position = {(float)x, (float)y, (float)z}};
    }
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.noise.strength = 2}, 1);
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, 0, points, COUNT(points)));
    step(FRAME);
    const Particles before = living();
    step(FRAME);
    const Particles after = living();
    for (uint32_t i = 0; i < COUNT(points); i++) {
        const bool at_origin = length_of(before.at[i].position) == 0;
        ck_assert_double_gt(distance_between(before.at[i].position, after.at[i].position) / FRAME,
                            at_origin ? 1 : 0.2);
    }
}

WORLD_TEST(restart_repeats_scrolling_noise_and_leaves_the_living_alone) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(8),
                                     .shape = {.type = RINGFX_SHAPE_SPHERE, .radius = 1},
                                     .lifetime.min = 9,
                                     .noise = {.strength = 2, .scroll = 1}};
    const ringfx_emitter_desc desc = {.effect = make_effect(world, &layer, 1), .seed = 1};
    const ringfx_emitter restarted = make_emitter(world, &desc), twin = make_emitter(world, &desc);
    run_frames(world, 25, FRAME);
    const Particles first_run = oldest_first(of_emitter(living(), restarted));
    ASSERT_OK(ringfx_emitter_restart(world, restarted));
    run_frames(world, 25, FRAME);
    const Particles both = oldest_first(of_emitter(living(), restarted));
    ck_assert_uint_eq(both.count, 16);
    ASSERT_SAME(((Particles){both.at, 8}), of_emitter(living(), twin));
    ASSERT_SAME(((Particles){both.at + 8, 8}), first_run);
}

WORLD_TEST(loop_does_not_blink_wherever_a_step_ends_near_its_border) {
    play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(1), .duration = 1, .loop = true}, 1);
    step(400);
    for (int i = 0; i < 20; i++) {
        step(0.5F);
        step(0.500013F);
        ck_assert_uint_ge(alive(), 1);
    }
}

WORLD_TEST(dim_colours_after_a_bright_flash_keep_their_keys) {
    const ringfx_gradient_key keys[] = {{0, {1000, 1000, 1000, 1}},
                                        {0.01F, {0.9F, 1, 1, 1}},
                                        {0.6F, {0.1F, 0, 1, 1}},
                                        {1, {0.9F, 0, 0, 1}}};
    play(world, &(ringfx_layer_desc){LAMP, .color_over_life = {keys, COUNT(keys)}}, 1);
    step(0.6F);
    ASSERT_NEAR(brightness(), 0.1, 2e-3);
}

WORLD_TEST(birth_that_is_due_just_after_the_duration_is_not_made) {
    play(world, &(ringfx_layer_desc){.spawn.rate = 5, .duration = 0.7F}, 1);
    run_frames(world, 60, FRAME);
    ck_assert_uint_eq(read_stats(world).total.requested, 3);
}
