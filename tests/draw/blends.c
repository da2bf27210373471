/* How one particle's colour meets what is behind it. */
#include "studio.h"

/* (0.8, 0.4, 0.2) at an alpha of 0.75, over (0.1, 0.2, 0.4) at 0.5. */
static const Color blended[] = {
    [RINGFX_BLEND_ADDITIVE] = {0.7F, 0.5F, 0.55F, 0.5F},
    [RINGFX_BLEND_ALPHA] = {0.625F, 0.35F, 0.25F, 0.875F},
    [RINGFX_BLEND_PREMULTIPLIED] = {0.825F, 0.45F, 0.3F, 0.875F},
    [RINGFX_BLEND_OPAQUE] = {0.8F, 0.4F, 0.2F, 1},
    [RINGFX_BLEND_CUTOUT] = {0.8F, 0.4F, 0.2F, 1},
};

static float depth_value_at(int x, int y) {
    float value = -1;
    glGetTextureSubImage(studio.canvas.depth, 0, x, y, 0, 1, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT,
                         sizeof value, &value);
    return value;
}

DRAW_LOOP_TEST(each_blend_gives_its_sum_and_only_solids_write_depth, COUNT(blended)) {
    studio.background = RGBA(0.1F, 0.2F, 0.4F, 0.5F);
    put(PLAY({SQUARES(16), COLORED(0.8F, 0.4F, 0.2F, 0.75F), .blend = _i}), 0, 20, 40, 34);
    step(FRAME);

    Picture expected = filled(studio.background);
    for (int i = 0; i < 16 * 16; i++)
        expected.at[32 + i / 16][12 + i % 16] = blended[_i];
    ASSERT_SHOT(&expected, CLOSE);
    ck_assert_float_eq_tol(depth_value_at(20, 40), _i >= RINGFX_BLEND_OPAQUE ? 1.0F / 3 : 1, CLOSE);
}

DRAW_TEST(world_with_nothing_alive_leaves_the_canvas_alone) {
    studio.background = RGBA(0.1F, 0.2F, 0.3F, 0.4F);
    const Picture expected = filled(studio.background);
    ASSERT_SHOT(&expected, 0);
    const ringfx_emitter emitter = PLAY({SQUARES(16), .blend = RINGFX_BLEND_ALPHA});
    ASSERT_SHOT(&expected, 0);
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    ASSERT_COLOR(shoot().at[32][32], GREY(1, 1), CLOSE);
    step(2);
    ASSERT_SHOT(&expected, 0);
}

/* The soft disc's alpha, (1 - r^2)^2, is 0.25 where r^2 is 0.5. */
static Color hard_disc(float u, float v) {
    return scaled(GREY(1, 1), u * u + v * v < 0.5F);
}

static Color whole_disc(float u, float v) {
    return scaled(GREY(1, 1), u * u + v * v < 1);
}

DRAW_TEST(cutout_has_holes_that_show_what_is_behind) {
    const ringfx_emitter emitter =
        PLAY({.size = {.min = 32},
              COLORED(1, 0, 0, 1),
              .blend = RINGFX_BLEND_CUTOUT,
              .alpha_cutoff = 0.25F},
             {SQUARES(40), COLORED(0, 0, 1, 1)},
             {SQUARES(8), COLORED(1, 1, 1, 0.49F), .blend = RINGFX_BLEND_CUTOUT});
    put(emitter, 0, MIDDLE, MIDDLE, 20);
    put(emitter, 1, MIDDLE, MIDDLE, 30);
    put(emitter, 2, MIDDLE, MIDDLE, 10);
    step(FRAME);

    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 40, .color = {0, 0, 1, 0});
    PAINT(&expected, MIDDLE, MIDDLE, 32, .color = {1, 0, 0, 1}, .shade = hard_disc);
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(opaque_disc_is_round_and_keeps_its_colour_to_the_rim) {
    put(PLAY({.size = {.min = 32}, COLORED(1, 0.5F, 0, 0), .blend = RINGFX_BLEND_OPAQUE}), 0,
        MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 32, .color = {1, 0.5F, 0, 1}, .shade = whole_disc);
    ASSERT_SHOT(&expected, 1e-3F);
}

DRAW_TEST(solids_and_the_scene_hide_what_is_behind_them) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(16), COLORED(1, 0, 0, 1), .blend = RINGFX_BLEND_OPAQUE},
             {SQUARES(24), COLORED(0, 1, 0, 1), .blend = RINGFX_BLEND_OPAQUE},
             {SQUARES(32), COLORED(0, 0, 1, 0.5F), .blend = RINGFX_BLEND_ALPHA});
    put(emitter, 0, MIDDLE, MIDDLE, 20);
    put(emitter, 1, MIDDLE, MIDDLE, 40);
    put(emitter, 2, MIDDLE, MIDDLE, 30);
    step(FRAME);

    for (int lens = 0; lens < LENSES; lens += LENS_REVERSED_Z) {
        use_lens(lens);
        clear();
        build_wall(0, 0, SIDE, 28, 10);
        draw();
        Picture expected = {0};
        PAINT(&expected, MIDDLE, MIDDLE, 24, .color = {0, 1, 0, 1});
        PAINT(&expected, MIDDLE, MIDDLE, 32, .color = {0, 0, 0.5F, 0.5F});
        PAINT(&expected, MIDDLE, MIDDLE, 16, .color = {1, 0, 0, 1});
        memset(expected.at, 0, 28 * sizeof expected.at[0]);
        ASSERT_CANVAS(&expected, CLOSE);
    }
}

DRAW_TEST(curves_tint_and_size_multiply) {
    const ringfx_emitter emitter = PLAY(
        {SQUARES(8), COLORED(1, 0.5F, 2, 0.8F), .blend = RINGFX_BLEND_ALPHA, .lifetime = {.min = 2},
         .size_over_life = CURVE({0, 1}, {1, 3}), .opacity_over_life = CURVE({0, 1}, {1, 0}),
         .color_over_life = GRADIENT({0, {1, 1, 1, 1}}, {1, {0, 1, 3, 1}})});
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    ASSERT_OK(ringfx_emitter_set_size(studio.world, emitter, 2));
    ASSERT_OK(ringfx_emitter_set_tint(studio.world, emitter, (float[]){2, 1, 0.5F, 0.5F}));
    step(0.5F);

    const float alpha = 0.8F * 0.75F * 0.5F;
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 8 * 1.5F * 2,
          .color = scaled(RGBA(0.75F * 2, 0.5F, 2 * 1.5F * 0.5F, 1), alpha));
    ASSERT_SHOT(&expected, CLOSE);
}
