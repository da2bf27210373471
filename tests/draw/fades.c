/* Soft particles, the fade near the camera, and the least size in pixels. */
#include "studio.h"

static void put_soft_smoke(void) {
    put(PLAY({SQUARES(32), .blend = RINGFX_BLEND_ALPHA, .softness = 8}), 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
}

/* Bands of 8 rows: a wall in front, then 2, 6 and 20 behind. The right half has none. */
static void assert_fade_into_walls(void) {
    const float gaps[] = {-1, 2, 6, 20}, shares[] = {0, 0.25F, 0.75F, 1};
    Picture expected = {0};
    PAINT(&expected, 40, MIDDLE, 16, 32, .color = GREY(1, 1));
    clear();
    for (int band = 0; band < 4; band++) {
        build_wall(0, 16 + 8 * band, 32, 8, FOCUS + gaps[band]);
        PAINT(&expected, 24, 20 + 8 * band, 16, 8, .color = scaled(GREY(1, 1), shares[band]));
    }
    draw();
    ASSERT_CANVAS(&expected, 1e-3F);
}

DRAW_LOOP_TEST(soft_particle_fades_by_its_distance_from_the_scene, 2) {
    if (_i == 1)
        use_multisampling();
    put_soft_smoke();
    studio.view.depth_texture = studio.canvas.depth;
    for (int lens = 0; lens < LENSES; lens++) {
        use_lens(lens);
        assert_fade_into_walls();
    }
}

DRAW_TEST(soft_particle_reads_a_copy_of_the_depth_under_its_viewport) {
    put_soft_smoke();
    use_lens(LENS_PERSPECTIVE);
    build_wall(40, 0, 24, SIDE, FOCUS + 4);
    /* A host's texture need not be complete, nor set up for plain reads. */
    glCreateTextures(GL_TEXTURE_2D, 1, &studio.view.depth_texture);
    glTextureStorage2D(studio.view.depth_texture, 1, GL_DEPTH32F_STENCIL8, SIDE, SIDE);
    glTextureParameteri(studio.view.depth_texture, GL_TEXTURE_COMPARE_MODE,
                        GL_COMPARE_REF_TO_TEXTURE);
    glCopyImageSubData(studio.canvas.depth, GL_TEXTURE_2D, 0, 0, 0, 0, studio.view.depth_texture,
                       GL_TEXTURE_2D, 0, 0, 0, 0, SIDE, SIDE, 1);
    use_canvas((CanvasDesc){.no_depth = true});
    glViewport(24, 8, 32, 32);
    Picture expected = {0};
    PAINT(&expected, 36, 24, 8, 16, .color = GREY(1, 1));
    PAINT(&expected, 44, 24, 8, 16, .color = GREY(0.5F, 0.5F));
    ASSERT_SHOT(&expected, 1e-3F);
}

DRAW_TEST(soft_particle_is_hard_without_a_depth_texture) {
    put_soft_smoke();
    build_wall(0, 0, SIDE, SIDE, FOCUS + 1);
    draw();
    ASSERT_COLOR(take_picture().at[32][32], GREY(1, 1), CLOSE);
}

DRAW_TEST(soft_particle_fades_into_solid_particles) {
    put(PLAY({SQUARES(8), COLORED(1, 0, 0, 1), .blend = RINGFX_BLEND_OPAQUE}), 0, MIDDLE, MIDDLE,
        FOCUS + 2);
    put_soft_smoke();
    studio.view.depth_texture = studio.canvas.depth;
    ASSERT_COLOR(shoot().at[32][32], RGBA(1, 0.25F, 0.25F, 1), 1e-3F);
}

DRAW_TEST(near_fade_is_linear_in_depth) {
    const ringfx_emitter emitter = PLAY({SQUARES(8), .blend = RINGFX_BLEND_ALPHA, .near_fade = 20});
    Picture expected = {0};
    for (int i = 1; i <= 5; i++) {
        put(emitter, 0, 10 * i, MIDDLE, 5 * i);
        PAINT(&expected, 10 * i, MIDDLE, 8, .color = scaled(GREY(1, 1), fminf(i / 4.0F, 1)));
    }
    step(FRAME);
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(min_pixels_widens_and_dims_only_what_is_smaller) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(1), .min_pixels = 8}, {SQUARES(12), .min_pixels = 8},
             {SQUARES(2), .aspect = 10, .min_pixels = 8});
    put(emitter, 0, MIDDLE - 40, MIDDLE, 2 * FOCUS);
    put(emitter, 1, MIDDLE, MIDDLE, FOCUS);
    put(emitter, 2, 52, MIDDLE, FOCUS);
    step(FRAME);
    use_lens(LENS_PERSPECTIVE);
    Picture expected = {0};
    PAINT(&expected, 12, MIDDLE, 8, .color = GREY(0.25F / 64, 0));
    PAINT(&expected, MIDDLE, MIDDLE, 12, .color = GREY(1, 0));
    PAINT(&expected, 52, MIDDLE, 8, 20, .color = GREY(0.25F, 0));
    ASSERT_SHOT(&expected, CLOSE);
}

/* The soft disc integrates to a third of its circle's area. */
DRAW_LOOP_TEST(distant_spark_keeps_its_energy_as_it_drifts, 2) {
    use_world((ringfx_world_desc){.tuning = {.quads_only = _i}});
    const ringfx_emitter emitter =
        PLAY({.size = {.min = 0.2F}, COLORED(100, 100, 100, 1), .min_pixels = 3.9F});
    PUT_MOVING(emitter, 0, {MIDDLE, MIDDLE, -FOCUS}, {7, 3, 0});
    studio.view.depth_texture = studio.canvas.depth;
    for (int frame = 0; frame < 20; frame++) {
        step(FRAME);
        const Picture picture = shoot();
        ASSERT_COLOR(total(&picture), GREY(100 * GLM_PIf * 0.1F * 0.1F / 3, 0), 0.05F);
    }
}
