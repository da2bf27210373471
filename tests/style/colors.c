/* Palettes, hue, speed, and curves that are smooth or mixed. */
#include "style.h"

DRAW_TEST(each_particle_picks_one_colour_of_the_palette) {
    static const float palette[][4] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 0.5F}};
    show_grid(PLAY({SQUARES(4), COLORED(2, 2, 4, 1), .palette = palette, .palette_count = 3}));
    const Picture picture = shoot();
    for (int cell = 0; cell < 256; cell++) {
        const Color color = in_cell(&picture, cell, 1, 1);
        ck_assert_float_eq_tol(color.r + color.g + color.b, 2, 1e-3F);
        ck_assert_float_eq_tol(fmaxf(color.r, fmaxf(color.g, color.b)), 2, 1e-3F);
    }
    const Color sum = scaled(total(&picture), 1.0F / 32);
    ASSERT_COLOR(sum, GREY(256.0F / 3, 0), 0.25F);
}

DRAW_TEST(hue_of_120_degrees_takes_red_to_green) {
    show_one(PLAY({SQUARES(8), COLORED(3, 1, 0, 1), .hue_degrees = {120, 120}}), 0);
    ASSERT_COLOR(AT(shoot(), 32, 32), RGBA(0, 3, 1, 0), CLOSE);
}

DRAW_TEST(colour_and_size_follow_the_true_speed) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(8), LASTING, .speed_over_life = CURVE({0, 2}),
              .by_speed = {
                  {4, 20}, GRADIENT({0, {0, 0, 1, 1}}, {1, {4, 0, 1, 1}}), CURVE({0, 1}, {1, 5})}});
    PUT_MOVING(emitter, 0, {MIDDLE - 8, MIDDLE, -FOCUS}, {4, 0, 0});
    run_frames(studio.world, 2, 1);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 16, .color = {1, 0, 1, 0});
    ASSERT_SHOT(&expected, 2e-3F);
}

DRAW_TEST(smooth_curve_eases_between_its_keys) {
    show_one(PLAY({SQUARES(8), LASTING, .smooth_curves = true,
                   .opacity_over_life = CURVE({0, 0}, {0.5F, 1}, {1, 1})}),
             0);
    for (int i = 1; i < 16; i++) {
        const float share = fminf((float)i / 8, 1);
        step(0.25F);
        ck_assert_float_eq_tol(AT(shoot(), 32, 32).r, share * share * (3 - 2 * share), 2e-3F);
    }
}

DRAW_TEST(each_particle_draws_one_mix_of_two_curves) {
    show_grid(PLAY({SQUARES(4), LASTING, .color_over_life = GRADIENT({0, {0, 1, 0, 1}}),
                    .color_over_life_max = GRADIENT({0, {0, 1, 0, 1}}, {1, {2, 1, 0, 1}}),
                    .size_over_life_max = CURVE({0.5F, 1}, {0.6F, 0})}));
    step(2);
    const Picture before = shoot();
    ck_assert_float_eq_tol(total(&before).r / (256 * 16), 0.5F, 0.06F);
    step(1);
    const Picture after = shoot();
    for (int cell = 0; cell < 256; cell++) {
        const float mix = in_cell(&before, cell, 1, 1).r;
        /* The width is 4 (1 - mix), and reaches the cell's outer pixels from 3 on. */
        if (fabsf(mix - 0.25F) > 0.02F)
            ck_assert_float_eq_tol(in_cell(&after, cell, 0, 0).r, mix < 0.25F ? 1.5F * mix : 0,
                                   1e-3F);
    }
}
