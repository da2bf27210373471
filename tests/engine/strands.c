/* Beams, blades, and the path of an offset layer. */
#include "engine.h"

#define BEAM(...)                                                                                  \
    .spawn = ONE_BURST(1), LASTING, .space = RINGFX_SPACE_EMITTER, .sprite = RINGFX_SPRITE_NONE,   \
    .strand = {.type = RINGFX_STRAND_BEAM, __VA_ARGS__}

static float light_in_column(const Picture *picture, int x, float *middle) {
    float light = 0, moment = 0;
    for (int y = 0; y < SIDE; y++) {
        light += AT(*picture, x, y).r;
        moment += AT(*picture, x, y).r * ((float)y + 0.5F);
    }
    *middle = moment / light;
    return light;
}

static void assert_line(int left, float left_y, int right, float right_y) {
    const Picture picture = shoot();
    float middle;
    for (int x = 0; x < SIDE; x++) {
        const float light = light_in_column(&picture, x, &middle);
        const float along = ((float)(x - left) + 0.5F) / (float)(right - left);
        if (x < left - 2 || x > right + 2)
            ck_assert_float_eq(light, 0);
        if (x > left + 2 && x < right - 2)
            ASSERT_NEAR(middle, glm_lerp(left_y, right_y, along), 0.2);
    }
}

DRAW_TEST(beam_runs_from_its_emitter_to_the_end_as_both_move) {
    const ringfx_emitter emitter = emitter_at(EFFECT({BEAM(.width = 4, .end = {40})}), 8, 20);
    step(FRAME);
    assert_line(8, 20, 48, 20);
    ASSERT_OK(ringfx_emitter_set_end(studio.world, emitter, VALUE(56, 40, -FOCUS)));
    ASSERT_OK(ringfx_emitter_set_position(studio.world, emitter, VALUE(16, 10, -FOCUS)));
    step(FRAME);
    assert_line(16, 10, 56, 40);
    ASSERT_OK(ringfx_emitter_set_end(studio.world, emitter, VALUE(50, 12, -FOCUS)));
    step(FRAME);
    assert_line(16, 10, 50, 12);
    ASSERT_OK(ringfx_world_shift_origin(studio.world, VALUE(4, -8)));
    assert_line(12, 18, 46, 20);
    ASSERT_OK(ringfx_emitter_set_end(studio.world, emitter, NULL));
    step(FRAME);
    assert_line(12, 18, 52, 18);
    step(4);
    ck_assert_uint_eq(read_stats(studio.world).trails, 0);
}

DRAW_TEST(beam_tapers_along_its_length) {
    emitter_at(
        EFFECT({BEAM(.width = 16, .end = {SIDE}, .width_over_length = CURVE({0, 1}, {1, 0}))}), 0,
        MIDDLE);
    step(FRAME);
    const Picture picture = shoot();
    float middle;
    ASSERT_NEAR(light_in_column(&picture, 47, &middle) / light_in_column(&picture, 15, &middle),
                16.5 / 48.5, 0.03);
}

DRAW_TEST(beam_strays_within_its_jitter_keeps_its_ends_and_changes_with_time) {
    emitter_at(EFFECT({BEAM(.width = 3, .end = {SIDE}, .jitter = 10, .jitter_waves = 5,
                            .jitter_speed = 10, .segments = 30)}),
               0, MIDDLE);
    float last[SIDE] = {0};
    for (int moment = 0; moment < 3; moment++) {
        step(0.3F);
        const Picture picture = shoot();
        float farthest = 0, change = 0, middle;
        for (int x = 0; x < SIDE; x++) {
            ck_assert(light_in_column(&picture, x, &middle) > 0);
            ck_assert(fabsf(middle - MIDDLE) < (x == 0 || x == SIDE - 1 ? 1.5F : 10.5F));
            farthest = fmaxf(farthest, fabsf(middle - MIDDLE));
            change = fmaxf(change, fabsf(middle - last[x]));
            last[x] = middle;
        }
        ck_assert(farthest > 2 && change > 2);
    }
}

/* A quarter turn in one step, with the end from the layer or from the host. */
DRAW_LOOP_TEST(blade_sweeps_an_arc_and_not_a_chord, 2) {
    const ringfx_emitter sword = emitter_at(
        EFFECT(
            {.spawn = {.per_distance = 0.5F},
             LASTING,
             .offset = {20},
             .sprite = RINGFX_SPRITE_NONE,
             .strand = {.type = RINGFX_STRAND_BLADE,
                        .end = {_i ? 0 : 56},
                        .texture = make_texture((uint32_t[]){UINT32_MAX},
                                                (ringfx_texture_desc){.width = 1, .height = 1})}}),
        0, 0);
    if (_i)
        ASSERT_OK(ringfx_emitter_set_end(studio.world, sword, VALUE(56, 0, -FOCUS)));
    step(FRAME);
    ASSERT_OK(ringfx_emitter_set_rotation(studio.world, sword, VALUE(0, 0, 1, 1)));
    if (_i)
        ASSERT_OK(ringfx_emitter_set_end(studio.world, sword, VALUE(0, 56, -FOCUS)));
    step(FRAME);
    const Picture picture = shoot();
    for (int y = 3; y < SIDE; y++)
        for (int x = 3; x < SIDE; x++) {
            const float radius = hypotf((float)x + 0.5F, (float)y + 0.5F);
            if (fabsf(radius - 20) > 1 && fabsf(radius - 56) > 1)
                ASSERT_NEAR(AT(picture, x, y).r, radius > 20 && radius < 56, 1e-3);
        }
}

DRAW_LOOP_TEST(per_distance_counts_the_arc_of_an_offset_layer, 2) {
    const int steps = _i ? 60 : 4;
    const ringfx_emitter emitter = PLAY({.spawn = {.per_distance = 10}, LASTING, .offset = {2}});
    for (int i = 1; i <= steps; i++) {
        const float half = GLM_PIf * (float)i / (float)steps;
        ASSERT_OK(ringfx_emitter_set_rotation(studio.world, emitter,
                                              VALUE(0, 0, sinf(half), cosf(half))));
        step(FRAME);
    }
    const Particles particles = read_particles(studio.world);
    ASSERT_NEAR(particles.count, 10 * 2 * GLM_PI * 2, 1);
    for (uint32_t i = 0; i < particles.count; i++)
        ASSERT_NEAR(glm_vec3_norm(particles.at[i].position), 2, 1e-3);
    free(particles.at);
}
