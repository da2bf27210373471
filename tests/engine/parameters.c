/* An emitter's own parameters, in GLSL and in drives. */
#include "engine.h"

#define SET(emitter, name, value)                                                                  \
    ASSERT_OK(ringfx_emitter_set_parameter(studio.world, emitter, name, value))

static void assert_reds(float left, float right) {
    step(FRAME);
    const Picture picture = shoot();
    ASSERT_NEAR(AT(picture, 16, 32).r, left, 2e-3);
    ASSERT_NEAR(AT(picture, 48, 32).r, right, 2e-3);
}

DRAW_LOOP_TEST(parameter_of_an_emitter_goes_over_the_effects_and_outlasts_a_reload, 3) {
    const ringfx_parameter glow = {"glow", {1, 1, 1, 1}};
    const ringfx_drive drive = {.parameter = "glow", .target = RINGFX_DRIVE_COLOR};
    ringfx_layer_desc layers[2] = {{.name = "new"},
                                   {.name = "old", .spawn = ONE_BURST(1), LASTING, SQUARES(8)}};
    if (_i == 0)
        layers[1].glsl =
            (ringfx_glsl){"vec4 ringfx_color(vec4 c) { return c * glow; }", 0, &glow, 1};
    if (_i == 1)
        layers[1].pixel_glsl =
            (ringfx_glsl){"vec4 ringfx_pixel(vec4 c) { return c * glow; }", 0, &glow, 1};
    layers[0].drives = layers[1].drives = &drive;
    layers[0].drive_count = 1;
    layers[1].drive_count = _i == 2;
    const ringfx_effect effect = make_effect(studio.world, &layers[1], 1);
    const ringfx_emitter left = emitter_at(effect, 16, MIDDLE);
    emitter_at(effect, 48, MIDDLE);
    assert_reds(1, 1);
    SET(left, "glow", VALUE(0.25F, 0, 0, 1));
    assert_reds(0.25F, 1);
    ASSERT_OK(ringfx_effect_set_parameter(studio.world, effect, "glow", VALUE(0.5F, 0, 0, 1)));
    assert_reds(0.25F, 0.5F);
    SET(left, "glow", NULL);
    assert_reds(0.5F, 0.5F);
    SET(left, "glow", VALUE(0, 0, 0, 1));
    ASSERT_OK(ringfx_effect_set(studio.world, effect, &(ringfx_effect_desc){0, layers, 2}));
    assert_reds(0, 1);
    ASSERT_RESULT(ringfx_emitter_set_parameter(studio.world, left, "gloe", VALUE(1)),
                  RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "gloe");
}

DRAW_TEST(one_parameter_drives_a_weak_and_a_strong_hit) {
    const ringfx_drive drives[] = {
        {.parameter = "power", .target = RINGFX_DRIVE_RATE, .curve = CURVE({0, 1}, {1, 5})},
        {.parameter = "power", .target = RINGFX_DRIVE_SPEED},
        {.parameter = "power", .target = RINGFX_DRIVE_LIFETIME, .curve = CURVE({0, 1}, {1, 3})}};
    const ringfx_effect effect = EFFECT({.spawn = ONE_BURST(10),
                                         .lifetime = {.min = 1},
                                         .velocity = {.speed = {.min = 8}},
                                         .drives = drives,
                                         .drive_count = COUNT(drives)});
    const ringfx_emitter hits[] = {emitter_at(effect, 0, 0), emitter_at(effect, 0, 0),
                                   emitter_at(effect, 0, 0)};
    SET(hits[1], "power", VALUE(0.25F));
    SET(hits[2], "power", VALUE(1));
    step(0.5F);
    const float counts[] = {10, 20, 50}, speeds[] = {8, 2, 8}, lives[] = {1, 1.5F, 3};
    const Particles particles = read_particles(studio.world);
    for (int hit = 0; hit < 3; hit++) {
        uint32_t count = 0;
        for (const ringfx_particle *one = particles.at; one < particles.at + particles.count; one++)
            if (one->emitter.id == hits[hit].id) {
                count++;
                ASSERT_NEAR(one->velocity[1], speeds[hit], 1e-4);
                ASSERT_NEAR(one->lifetime, lives[hit], 2e-3);
            }
        ASSERT_NEAR(count, counts[hit], 0.5);
    }
    free(particles.at);
    step(1.5F);
    ck_assert_uint_eq(count_layer(0), 50);
}

DRAW_TEST(drives_change_the_size_and_colour_of_the_living) {
    const ringfx_drive drives[] = {
        {.parameter = "heat", .target = RINGFX_DRIVE_SIZE, .curve = CURVE({0, 1}, {1, 3})},
        {.parameter = "heat",
         .target = RINGFX_DRIVE_COLOR,
         .gradient = GRADIENT({0, {0, 0, 1, 1}}, {1, {1, 0, 0, 1}})}};
    const ringfx_emitter emitter = PLAY({SQUARES(8), LASTING, .drives = drives, .drive_count = 2});
    show_one(emitter, 0.1F);
    SET(emitter, "heat", VALUE(0.5F));
    step(0);
    Picture expected = filled(GREY(0, 0));
    PAINT(&expected, MIDDLE, MIDDLE, 16, .color = {0.5F, 0, 0.5F, 0});
    ASSERT_SHOT(&expected, 1e-3F);
}

DRAW_TEST(drive_of_a_rate_follows_its_parameter_from_step_to_step) {
    const ringfx_drive drive = {.parameter = "throttle"};
    const ringfx_emitter emitter =
        PLAY({.spawn = {.rate = 100}, LASTING, .drives = &drive, .drive_count = 1});
    for (int throttle = 0; throttle <= 2; throttle++) {
        SET(emitter, "throttle", VALUE((float)throttle));
        step(1);
    }
    ck_assert_uint_eq(count_layer(0), 300);
}
