/* Depth ranges, between which a host draws its own transparent surfaces. */
#include "studio.h"

static void prepare(void) {
    clear();
    ASSERT_OK(ringfx_world_prepare(studio.world, &studio.view));
}

static void draw_range(float near_depth, float far_depth) {
    ASSERT_OK(ringfx_world_draw_range(studio.world, near_depth, far_depth));
}

static const Patch glass = {MIDDLE, MIDDLE, 48, 8, .color = {0, 0, 0.5F, 0.5F}};

static void draw_glass(void) {
    Picture picture = take_picture();
    paint(&picture, glass);
    glTextureSubImage2D(studio.canvas.color, 0, 0, 0, SIDE, SIDE, GL_RGBA, GL_FLOAT, picture.at);
}

DRAW_LOOP_TEST(glass_goes_between_far_and_near_smoke, 2) {
    const ringfx_emitter emitter = PLAY({SQUARES(24), COLORED(1, 0, 0, 0.5F), .blend = _i},
                                        {SQUARES(16), COLORED(0, 1, 0, 0.5F), .blend = _i});
    put(emitter, 0, MIDDLE, MIDDLE, 20);
    put(emitter, 1, MIDDLE, MIDDLE, 40);
    step(FRAME);

    prepare();
    draw_range(30, INFINITY);
    draw_glass();
    draw_range(-INFINITY, 30);

    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 16, .color = {0, 0.5F, 0, 0.5F * _i});
    paint(&expected, glass);
    PAINT(&expected, MIDDLE, MIDDLE, 24, .color = {0.5F, 0, 0, 0.5F * _i});
    ASSERT_CANVAS(&expected, CLOSE);
}

/* Tiny, so that the additive ones would be splats in a whole draw. Sorted depths are told apart to
 * a millionth, and the others exactly. */
DRAW_LOOP_TEST(ranges_that_meet_draw_each_particle_once, 2) {
    const float border = 30.00001F;
    const float nearer = _i ? border * (1 - 1e-6F) : nextafterf(border, 0);
    const float depths[] = {50, nextafterf(border, 99), border, nearer, 10};
    const ringfx_emitter emitter = PLAY({SQUARES(2), COLORED(1, 1, 1, 0.5F), .blend = _i});
    for (uint32_t i = 0; i < COUNT(depths); i++)
        put(emitter, 0, 4 + 4 * i, MIDDLE, depths[i]);
    step(FRAME);
    studio.view.depth_texture = studio.canvas.depth;

    prepare();
    Picture expected = {0};
    draw_range(60, 90);
    draw_range(50, 50);
    ASSERT_CANVAS(&expected, 0);
    draw_range(border, 60);
    for (uint32_t i = 0; i < COUNT(depths); i++) {
        if (i == 3) {
            ASSERT_CANVAS(&expected, CLOSE);
            draw_range(0, border);
        }
        PAINT(&expected, 4 + 4 * i, MIDDLE, 2, .color = GREY(0.5F, 0.5F * _i));
    }
    ASSERT_CANVAS(&expected, CLOSE);
}

DRAW_TEST(sorted_particles_at_a_border_or_past_all_keys_are_drawn_once) {
    const float borders[] = {INFINITY, 3e7F, 1.2e7F, 30.00001F, -INFINITY};
    const float depths[] = {9e7F, 2e7F, 1.3e7F, 1.1e7F, 30.000012F, 30.00001F, 30.000008F, 30, -5};
    const ringfx_emitter emitter =
        PLAY({SQUARES(2), COLORED(1, 1, 1, 0.5F), .blend = RINGFX_BLEND_ALPHA});
    Picture expected = {0};
    for (uint32_t i = 0; i < COUNT(depths); i++) {
        put(emitter, 0, 4 + 4 * i, MIDDLE, depths[i]);
        PAINT(&expected, 4 + 4 * i, MIDDLE, 2, .color = GREY(0.5F, 0.5F));
    }
    step(FRAME);
    glm_ortho(-MIDDLE, MIDDLE, -MIDDLE, MIDDLE, -1e8F, 1e8F, studio.projection);
    prepare();
    for (uint32_t i = 1; i < COUNT(borders); i++)
        draw_range(borders[i], borders[i - 1]);
    ASSERT_CANVAS(&expected, CLOSE);
}

DRAW_TEST(first_range_draws_every_solid_and_later_ones_none) {
    const ringfx_emitter emitter = PLAY({SQUARES(16), .blend = RINGFX_BLEND_OPAQUE});
    put(emitter, 0, MIDDLE, MIDDLE, 10);
    step(FRAME);

    prepare();
    draw_range(30, INFINITY);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 16, .color = GREY(1, 1));
    ASSERT_CANVAS(&expected, CLOSE);
    clear();
    draw_range(0, 30);
    ASSERT_CANVAS(&(Picture){0}, 0);
}

DRAW_TEST(range_needs_a_view_that_is_still_prepared) {
    put(PLAY({SQUARES(16)}), 0, MIDDLE, MIDDLE, FOCUS);
    ASSERT_RESULT(ringfx_world_draw_range(studio.world, 0, 1), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "prepare");
    prepare();
    step(FRAME);
    ASSERT_RESULT(ringfx_world_draw_range(studio.world, 0, 1), RINGFX_INVALID);
    prepare();
    draw();
    ASSERT_RESULT(ringfx_world_draw_range(studio.world, 0, 1), RINGFX_INVALID);
    prepare();
    PLAY({SQUARES(8)});
    ASSERT_RESULT(ringfx_world_draw_range(studio.world, 0, 1), RINGFX_INVALID);
    prepare();
    ASSERT_RESULT(ringfx_world_draw_range(studio.world, NAN, 1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_world_draw_range(studio.world, 2, 1), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "near_depth");
    ASSERT_CANVAS(&(Picture){0}, 0);
}

DRAW_TEST(range_is_refused_once_a_failed_load_has_replaced_the_list) {
    put(PLAY({SQUARES(16)}), 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    prepare();
    const ringfx_effect_desc sorted = {.layers = &(ringfx_layer_desc){.blend = RINGFX_BLEND_ALPHA},
                                       .layer_count = 1};
    ringfx_effect effect;
    /* The sort's own programs link before this one. */
    layer_faults()->link_in = 5;
    ASSERT_RESULT(ringfx_effect_create(studio.world, &sorted, &effect), RINGFX_SHADER_ERROR);
    ASSERT_RESULT(ringfx_world_draw_range(studio.world, 0, INFINITY), RINGFX_INVALID);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 16, .color = GREY(1, 0));
    ASSERT_SHOT(&expected, CLOSE);
}
