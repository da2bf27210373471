/* Each particle is culled by its own quad, and goes on living unseen. */
#include "studio.h"

DRAW_LOOP_TEST(only_quads_that_reach_the_frustum_are_sent, 2) {
    const ringfx_emitter emitter = PLAY({SQUARES(16), .blend = _i});
    Picture expected = {0};
    const float sides[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (uint32_t i = 0; i < COUNT(sides); i++) {
        const float x = sides[i][0], y = sides[i][1];
        put(emitter, 0, MIDDLE + 39 * x, MIDDLE + 39 * y, FOCUS);
        put(emitter, 0, MIDDLE + 41 * x, MIDDLE + 41 * y, FOCUS);
        PAINT(&expected, MIDDLE + 39 * x, MIDDLE + 39 * y, 16, .color = GREY(1, _i));
    }
    put(emitter, 0, MIDDLE, MIDDLE, NEAR_PLANE - 0.1F);
    put(emitter, 0, MIDDLE, MIDDLE, FAR_PLANE + 1);
    put(emitter, 0, MIDDLE, MIDDLE, -FOCUS);
    step(FRAME);
    for (int lens = 0; lens < LENSES; lens++) {
        use_lens(lens);
        clear();
        ck_assert_uint_eq(count_triangles(), 2 * COUNT(sides));
        ASSERT_CANVAS(&expected, CLOSE);
    }
}

DRAW_TEST(stretch_rotation_and_growth_reach_in_from_outside) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(6), .facing = RINGFX_FACING_VELOCITY, .stretch = 1},
             {SQUARES(20), .rotation_degrees = {.min = 45}}, {SQUARES(2), .min_pixels = 20});
    PUT_MOVING(emitter, 0, {-40, 10, -FOCUS}, {100, 0, 0});
    PUT_MOVING(emitter, 0, {-40, 20, -FOCUS}, {0, 100, 0});
    put(emitter, 1, SIDE + 11, MIDDLE, FOCUS);
    put(emitter, 2, MIDDLE, SIDE + 8, FOCUS);
    step(FRAME);

    Picture expected = {0};
    PAINT(&expected, -40, 10, 106, 6, .color = GREY(1, 0));
    PAINT(&expected, SIDE + 11, MIDDLE, 20, .degrees = 45, .color = GREY(1, 0));
    PAINT(&expected, MIDDLE, SIDE + 8, 20, .color = GREY(0.01F, 0));
    ck_assert_uint_eq(count_triangles(), 2 * 3);
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(particles_have_aged_when_the_camera_looks_back) {
    const ringfx_emitter emitter = PLAY({SQUARES(8), .lifetime = {.min = 2}});
    PUT_MOVING(emitter, 0, {10, MIDDLE, -FOCUS}, {1000, 0, 0});
    step(FRAME);
    for (int frame = 0; frame < 8; frame++) {
        step(0.125F);
        ck_assert_uint_eq(count_triangles(), 0);
    }
    glm_translate_x(studio.eye, -1000);
    Picture expected = {0};
    PAINT(&expected, 10, MIDDLE, 8, .color = GREY(1, 0));
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(infinite_far_plane_culls_nothing_in_front) {
    put(PLAY({SQUARES(1e6F / 2), .blend = RINGFX_BLEND_ALPHA}), 0, MIDDLE, MIDDLE, 1e6F);
    step(FRAME);
    use_lens(LENS_PERSPECTIVE | LENS_REVERSED_Z | LENS_ZERO_TO_ONE);
    studio.projection[2][2] = 0;
    studio.projection[3][2] = NEAR_PLANE;
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 16, .color = GREY(1, 1));
    ASSERT_SHOT(&expected, CLOSE);
}
