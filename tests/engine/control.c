/* Resetting, stopping, muting, fading, single setters, user data and smooth steps. */
#include "engine.h"

DRAW_TEST(reset_leaves_effects_and_nothing_that_played) {
    const ringfx_effect effect = EFFECT({.spawn = {.rate = 600},
                                         .lifetime = {0.05F, 2},
                                         .velocity = {.spread_degrees = 180, .speed = {5, 9}},
                                         .events.death = true,
                                         .strand.type = RINGFX_STRAND_TRAIL});
    const ringfx_emitter_desc desc = {.effect = effect, .position = {MIDDLE, MIDDLE, -FOCUS}};
    const ringfx_emitter kept = make_emitter(studio.world, &desc);
    step(0.25F);
    const Particles first = read_particles(studio.world);
    const ringfx_emitter released = make_emitter(studio.world, &desc);
    step(0.25F);
    ASSERT_OK(ringfx_emitter_release(studio.world, released));
    ASSERT_OK(ringfx_emitter_burst(studio.world, kept, 0, 9));

    ASSERT_OK(ringfx_world_reset(studio.world));
    const ringfx_world_stats stats = read_stats(studio.world);
    ck_assert(stats.alive == 0 && stats.trails == 0 && stats.emitters == 0);
    ck_assert(!ringfx_emitter_is_alive(studio.world, kept));
    const Picture black = filled(GREY(0, 0));
    ASSERT_SHOT(&black, 0);
    ck_assert_uint_eq(await_events((ringfx_event[4]){0}, 4), 0);

    make_emitter(studio.world, &desc);
    step(0.25F);
    const Particles again = read_particles(studio.world);
    ck_assert_uint_eq(again.count, first.count);
    for (uint32_t i = 0; i < first.count; i++)
        ck_assert_mem_eq(again.at[i].position, first.at[i].position, sizeof(float[3]));
    free(first.at);
    free(again.at);
}

DRAW_TEST(stopped_layer_bears_nothing_and_the_others_go_on) {
    const ringfx_child child = {.on = RINGFX_ON_INTERVAL, .layer = "2", .interval = 0.25F};
    const ringfx_emitter emitter =
        PLAY({.spawn = {.rate = 10}, LASTING},
             {.spawn = ONE_BURST(1), LASTING, .children = &child, .child_count = 1}, {LASTING});
    step(0.6F);
    for (uint32_t layer = 0; layer <= 2; layer += 2)
        ASSERT_OK(ringfx_emitter_set_layer_stopped(studio.world, emitter, layer, true));
    step(1);
    ck_assert(count_layer(0) == 6 && count_layer(1) == 1 && count_layer(2) == 2);
    for (uint32_t layer = 0; layer <= 2; layer += 2)
        ASSERT_OK(ringfx_emitter_set_layer_stopped(studio.world, emitter, layer, false));
    step(1);
    ck_assert(count_layer(0) == 16 && count_layer(2) == 6);
    ASSERT_RESULT(ringfx_emitter_set_layer_stopped(studio.world, emitter, 3, true), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "no layer 3");
}

DRAW_LOOP_TEST(muted_layer_plays_on_unseen_in_one_emitter, 2) {
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_effect effect =
        EFFECT({.spawn = ONE_BURST(1), LASTING, SQUARES(_i ? 2 : 8), COLORED(1, 0, 0, 1)},
               {.spawn = ONE_BURST(1), LASTING, SQUARES(_i ? 2 : 8), COLORED(0, 1, 0, 1)});
    const ringfx_emitter left = emitter_at(effect, 16, MIDDLE);
    emitter_at(effect, 48, MIDDLE);
    ASSERT_OK(ringfx_emitter_set_layer_muted(studio.world, left, 0, true));
    step(0.1F);
    Picture picture = shoot();
    ASSERT_COLOR(AT(picture, 16, 32), RGBA(0, 1, 0, 0), 0.01F);
    ASSERT_COLOR(AT(picture, 48, 32), RGBA(1, 1, 0, 0), 0.01F);
    ASSERT_OK(ringfx_emitter_set_layer_muted(studio.world, left, 0, false));
    step(0);
    picture = shoot();
    ASSERT_COLOR(AT(picture, 16, 32), RGBA(1, 1, 0, 0), 0.01F);
}

DRAW_LOOP_TEST(layer_that_ends_with_its_emitter_goes_at_once_and_the_rest_finish, 2) {
    const ringfx_emitter missile = PLAY({.spawn = ONE_BURST(1), LASTING, .ends_with_emitter = true},
                                        {.spawn = ONE_BURST(5), .lifetime = {.min = 1}});
    step(0.1F);
    ASSERT_OK((_i ? ringfx_emitter_release : ringfx_emitter_stop)(studio.world, missile));
    step(0.1F);
    ck_assert(count_layer(0) == 0 && count_layer(1) == 5);
    run_frames(studio.world, 3, 0.5F);
    ringfx_emitter_state state = RINGFX_EMITTER_FINISHED;
    if (!_i)
        ASSERT_OK(ringfx_emitter_get_state(studio.world, missile, &state));
    ck_assert_int_eq(state, RINGFX_EMITTER_FINISHED);
    ck_assert_uint_eq(read_stats(studio.world).emitters, !_i);
}

DRAW_LOOP_TEST(opacity_mixes_every_blend_with_what_is_behind, RINGFX_BLEND_MULTIPLY + 1) {
    studio.background = GREY(0.5F, 0);
    const ringfx_emitter emitter =
        PLAY({SQUARES(SIDE), LASTING, .blend = (ringfx_blend)_i, COLORED(0.2F, 0.9F, 0, 0.8F)});
    show_one(emitter, 0.1F);
    Picture picture = shoot();
    const Color full = scaled(total(&picture), 1.0F / SIDE / SIDE);
    ck_assert(fabsf(full.g - 0.5F) > 0.03F);
    for (int quarters = 0; quarters < 4; quarters++) {
        const float opacity = (float)quarters / 4;
        ASSERT_OK(ringfx_emitter_set_opacity(studio.world, emitter, opacity));
        step(0);
        picture = shoot();
        const Color faded = scaled(total(&picture), 1.0F / SIDE / SIDE);
        ASSERT_NEAR(faded.r, glm_lerp(0.5F, full.r, opacity), 2e-3);
        ASSERT_NEAR(faded.g, glm_lerp(0.5F, full.g, opacity), 2e-3);
    }
    ASSERT_RESULT(ringfx_emitter_set_opacity(studio.world, emitter, 1.5F), RINGFX_INVALID);
}

DRAW_TEST(asking_whether_an_emitter_is_alive_logs_nothing) {
    const ringfx_emitter_desc desc = {
        .effect = EFFECT({.spawn = ONE_BURST(1), .lifetime = {.min = 1}}), .one_shot = true};
    const ringfx_emitter shot = make_emitter(studio.world, &desc);
    step(0.5F);
    ck_assert(ringfx_emitter_is_alive(studio.world, shot));
    run_frames(studio.world, 3, 0.5F);
    make_emitter(studio.world, &desc);
    ck_assert(!ringfx_emitter_is_alive(studio.world, shot));
    ck_assert(!ringfx_emitter_is_alive(studio.world, (ringfx_emitter){0}));
    ck_assert(!ringfx_emitter_is_alive(studio.world, (ringfx_emitter){UINT64_MAX}));
    ck_assert(!ringfx_emitter_is_alive(NULL, shot));
    ck_assert_uint_eq(gpu.log.count, 0);
}

static void assert_bears_at(ringfx_emitter emitter, float x, float y) {
    step(FRAME);
    ASSERT_OK(ringfx_emitter_clear(studio.world, emitter));
    ASSERT_OK(ringfx_emitter_burst(studio.world, emitter, 0, 1));
    step(FRAME);
    ASSERT_NEAR(particle_of(emitter).position[0], x, 1e-5);
    ASSERT_NEAR(particle_of(emitter).position[1], y, 1e-5);
}

DRAW_TEST(single_setters_keep_the_other_parts_and_take_zero_literally) {
    const ringfx_emitter emitter = PLAY({.offset = {1}, LASTING});
    ASSERT_OK(ringfx_emitter_set_scale(studio.world, emitter, 3));
    ASSERT_OK(ringfx_emitter_set_rotation(studio.world, emitter, VALUE(0, 0, 1, 1)));
    ASSERT_OK(ringfx_emitter_set_position(studio.world, emitter, VALUE(5)));
    assert_bears_at(emitter, 5, 3);
    ASSERT_OK(ringfx_emitter_set_scale(studio.world, emitter, 0));
    assert_bears_at(emitter, 5, 0);
    ASSERT_RESULT(ringfx_emitter_set_rotation(studio.world, emitter, VALUE(0)), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_emitter_set_position(studio.world, emitter, VALUE(NAN)), RINGFX_INVALID);
    ASSERT_OK(ringfx_emitter_set_scale(studio.world, emitter, 2));
    assert_bears_at(emitter, 5, 2);
}

DRAW_TEST(followers_come_back_from_a_scale_of_zero) {
    const ringfx_emitter emitter = emitter_at(EFFECT({.spawn = ONE_BURST(1),
                                                      .offset = {1},
                                                      LASTING,
                                                      SQUARES(8),
                                                      .gravity = {0, -2},
                                                      .space = RINGFX_SPACE_EMITTER}),
                                              MIDDLE, MIDDLE);
    for (int scale = 0; scale < 2; scale++) {
        ASSERT_OK(ringfx_emitter_set_scale(studio.world, emitter, (float)scale));
        step(0.5F);
        const Picture picture = shoot();
        ASSERT_NEAR(total(&picture).r, 64 * scale, 0.01);
    }
    ASSERT_NEAR(particle_of(emitter).position[0], MIDDLE + 1, 1e-4);
    ASSERT_NEAR(particle_of(emitter).position[1], MIDDLE - 1, 1e-4);
}

DRAW_TEST(user_word_comes_back_in_events_after_the_release) {
    const uint64_t words[] = {UINT64_C(0x0123456789abcdef), UINT64_C(0xfedcba9876543210)};
    const ringfx_effect effect =
        EFFECT({.spawn = ONE_BURST(1), .lifetime = {.min = 1}, .events.death = true});
    ringfx_emitter emitters[2];
    for (int i = 0; i < 2; i++)
        emitters[i] =
            make_emitter(studio.world, &(ringfx_emitter_desc){.effect = effect, .user = words[0]});
    step(0.5F);
    uint64_t user = 0;
    ASSERT_OK(ringfx_emitter_set_user(studio.world, emitters[1], words[1]));
    ASSERT_OK(ringfx_emitter_get_user(studio.world, emitters[1], &user));
    ck_assert_uint_eq(user, words[1]);
    ASSERT_OK(ringfx_emitter_release(studio.world, emitters[1]));
    step(1);
    ringfx_event events[4];
    ck_assert_uint_eq(await_events(events, COUNT(events)), 2);
    for (int i = 0; i < 2; i++)
        ck_assert_uint_eq(events[i].user, words[events[i].emitter.id == emitters[1].id]);
}

static float centre_along_x(void) {
    const Picture picture = shoot();
    float moment = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            moment += AT(picture, x, y).r * ((float)x + 0.5F);
    return moment / total(&picture).r;
}

/* It flies by its velocity, or is carried by its emitter. */
DRAW_LOOP_TEST(smooth_steps_show_an_even_motion_one_step_late, 2) {
    use_world((ringfx_world_desc){.fixed_step = 0.25F, .smooth_steps = true});
    const ringfx_emitter emitter =
        emitter_at(EFFECT({.spawn = ONE_BURST(1),
                           LASTING,
                           .size = {.min = 8},
                           .space = _i ? RINGFX_SPACE_EMITTER : RINGFX_SPACE_WORLD,
                           .velocity = {.direction = {1}, .speed = {.min = _i ? 0 : 40}}}),
                   8, MIDDLE);
    for (int frame = 1; frame <= 20; frame++) {
        const float time = (float)frame / 16;
        if (_i)
            ASSERT_OK(ringfx_emitter_set_position(studio.world, emitter,
                                                  VALUE(8 + 40 * time, MIDDLE, -FOCUS)));
        step(1.0F / 16);
        if (frame > 4)
            ASSERT_NEAR(centre_along_x(), 8 + 40 * (time - 0.25F), 0.05);
    }
}

DRAW_TEST(fixed_steps_are_not_smooth_unless_asked) {
    use_world((ringfx_world_desc){.fixed_step = 0.25F});
    emitter_at(EFFECT({.spawn = ONE_BURST(1),
                       LASTING,
                       .size = {.min = 8},
                       .velocity = {.direction = {1}, .speed = {.min = 40}}}),
               8, MIDDLE);
    step(0.4F);
    ASSERT_NEAR(centre_along_x(), 18, 0.05);
}
