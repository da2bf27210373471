/* Half resolution, against full. */
#include "scenes.h"

#include <stdlib.h>

#define SHEET(r, g, b, a) SQUARES(200), COLORED(r, g, b, a), .blend = RINGFX_BLEND_ALPHA

DRAW_TEST(soft_smoke_at_half_resolution_takes_a_third_of_the_fragments_and_looks_alike) {
    use_wide_canvas(GL_RGBA16F);
    use_tuning((ringfx_tuning){0});
    PLAY({SMOKE(200, 40, 24), .softness = 3});
    step(FRAME);
    for (int lens = 0; lens < LENSES; lens += 5) {
        use_lens(lens);
        glViewport(lens - 3, 1, WIDE - lens, HIGH - 4);
        Shot shots[2];
        uint32_t fragments[2];
        for (int half = 0; half < 2; half++) {
            studio.view.half_resolution = half;
            clear();
            build_wall(101, 0, 50, SIDE - 1, FOCUS);
            fragments[half] = count_fragments();
            shots[half] = read_shot();
        }
        ck_assert_uint_lt(fragments[1], fragments[0] / 3);
        const Difference difference = compare_shots(shots[1], shots[0]);
        ck_assert_float_lt(difference.worst, 0.08F);
        ck_assert_float_lt(difference.light, 0.01F);
    }
}

/* Posts one, two and three pixels wide, at even and odd places, stand in front of the smoke. */
DRAW_LOOP_TEST(half_resolution_leaves_no_halo_at_the_scenes_edges, 2) {
    if (_i)
        use_multisampling();
    studio.view.depth_texture = studio.canvas.depth;
    put(PLAY({SHEET(1, 1, 1, 0.75F), .resolution = RINGFX_RESOLUTION_HALF}), 0, MIDDLE, MIDDLE,
        FOCUS);
    step(FRAME);
    for (int lens = 0; lens < LENSES; lens += 3) {
        use_lens(lens);
        clear();
        Picture expected = filled(GREY(0.75F, 0.75F));
        for (int i = 0; i < 6; i++) {
            const int x = 5 + 9 * i, width = 1 + i / 2;
            build_wall(x, 7, width, 40, 10);
            for (int pixel = 0; pixel < 40 * width; pixel++)
                expected.at[7 + pixel / width][x + pixel % width] = GREY(0, 0);
        }
        draw();
        const Picture picture = take_picture();
        /* The very ends of a post of one pixel may have no neighbour with their depth. */
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE && abs(y - 7) > 1 && abs(y - 46) > 1; x++)
                ASSERT_COLOR(picture.at[y][x], expected.at[y][x], 2e-3F);
    }
}

/* Behind, between and in front of two sheets of half resolution lie a quad and a spark of full. */
DRAW_LOOP_TEST(order_against_full_resolution_is_kept, 2) {
    use_tuning((ringfx_tuning){.quads_only = _i});
    studio.view.depth_texture = studio.canvas.depth;
    studio.view.half_resolution = true;
    const ringfx_emitter emitter =
        PLAY({SHEET(0, 0, 1, 0.5F)},
             {SQUARES(12), COLORED(1, 0, 0, 1), .blend = RINGFX_BLEND_ALPHA,
              .resolution = RINGFX_RESOLUTION_FULL},
             {SQUARES(2), COLORED(0, 1, 0, 1)});
    Picture expected = {0};
    for (int i = 0; i < 3; i++) {
        const float x = 11 + 20 * (float)i, depth = 30 - 10 * (float)i;
        put(emitter, 1, x, 15, depth);
        put(emitter, 2, x, 45, depth);
        PAINT(&expected, x, 15, 12, .color = {1, 0, 0, 1});
        PAINT(&expected, x, 45, 2, .color = {0, 1, 0, 0});
        if (i < 2) {
            put(emitter, 0, MIDDLE, MIDDLE, depth - 5);
            PAINT(&expected, MIDDLE, MIDDLE, 200, .color = {0, 0, 0.5F, 0.5F});
        }
    }
    step(FRAME);
    Picture picture = shoot();
    ASSERT_COLOR(total(&picture), total(&expected), 0.01F);
    ASSERT_COLOR(picture.at[15][31], expected.at[15][31], 1e-3F);
    /* Those between the sheets share their resolution. All others stay sharp. */
    for (int i = 0; i < SIDE * 18; i++)
        picture.at[i / 18][22 + i % 18] = expected.at[i / 18][22 + i % 18];
    ASSERT_PICTURE(&picture, &expected, 1e-3F);
}

/* A small puff puts one tile of a large glow at half resolution. */
DRAW_TEST(no_seam_shows_where_a_particle_changes_resolution) {
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_emitter emitter =
        PLAY({.size.min = 4, COLORED(0, 0, 0, 1e-6F), .resolution = RINGFX_RESOLUTION_HALF},
             {SQUARES(200), COLORED(1, 1, 1, 1)});
    put(emitter, 0, 16, 16, 10);
    put(emitter, 0, 16, 16, 30);
    put(emitter, 1, MIDDLE, MIDDLE, 20);
    step(FRAME);
    const Picture expected = filled(GREY(1, 0));
    ASSERT_SHOT(&expected, 2e-3F);
}

/* Its depth changes by up to a half from row to row. */
DRAW_TEST(a_steep_surface_behind_the_smoke_does_not_fray_it) {
    studio.view.depth_texture = studio.canvas.depth;
    put(PLAY({.size.min = 60, .resolution = RINGFX_RESOLUTION_HALF}), 0, MIDDLE, MIDDLE, 2);
    step(FRAME);
    const Picture before_nothing = shoot();
    clear();
    for (int y = 0; y < SIDE; y++)
        build_wall(0, y, SIDE, 1, 3 + 1.5F * (float)y);
    draw();
    const Picture picture = take_picture();
    for (int i = 2 * SIDE; i < (SIDE - 2) * SIDE; i++)
        ASSERT_COLOR(picture.at[i / SIDE][i % SIDE], before_nothing.at[i / SIDE][i % SIDE], 2e-3F);
}

DRAW_TEST(half_resolution_keeps_to_the_scissor_and_leaves_it_on) {
    studio.view.depth_texture = studio.canvas.depth;
    put(PLAY({SHEET(1, 1, 1, 1), .resolution = RINGFX_RESOLUTION_HALF}), 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    clear();
    glEnable(GL_SCISSOR_TEST);
    glScissor(41, 33, 20, 10);
    draw();
    ck_assert(glIsEnabled(GL_SCISSOR_TEST));
    glDisable(GL_SCISSOR_TEST);
    Picture expected = {0};
    PAINT(&expected, 51, 38, 20, 10, .color = GREY(1, 1));
    ASSERT_CANVAS(&expected, 1e-3F);
}

DRAW_LOOP_TEST(a_range_follows_the_scissor_and_the_framebuffer_of_its_own_call, 2) {
    studio.view.depth_texture = studio.canvas.depth;
    put(PLAY({SHEET(1, 1, 1, 1), .resolution = RINGFX_RESOLUTION_HALF}), 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    clear();
    Canvas other;
    canvas_create(&(CanvasDesc){SIDE, SIDE, .color_format = GL_RGBA32F}, &other);
    glBindFramebuffer(GL_FRAMEBUFFER, other.framebuffer);
    glScissor(41, 33, 20, 10);
    (_i ? glDisable : glEnable)(GL_SCISSOR_TEST);
    ASSERT_OK(ringfx_world_prepare(studio.world, &studio.view));
    glBindFramebuffer(GL_FRAMEBUFFER, studio.canvas.framebuffer);
    (_i ? glEnable : glDisable)(GL_SCISSOR_TEST);
    ASSERT_OK(ringfx_world_draw_range(studio.world, -INFINITY, INFINITY));
    ck_assert_int_eq(glIsEnabled(GL_SCISSOR_TEST), _i);
    glDisable(GL_SCISSOR_TEST);
    Picture expected = filled(GREY(!_i, !_i));
    if (_i)
        PAINT(&expected, 51, 38, 20, 10, .color = GREY(1, 1));
    ASSERT_CANVAS(&expected, 1e-3F);
    canvas_destroy(&other);
}

DRAW_TEST(without_the_scenes_depth_it_is_drawn_at_full_resolution) {
    put(PLAY({SQUARES(6), .resolution = RINGFX_RESOLUTION_HALF}), 0, 20, 20, FOCUS);
    step(FRAME);
    Picture expected = {0};
    PAINT(&expected, 20, 20, 6, .color = GREY(1, 0));
    ASSERT_SHOT(&expected, CLOSE);
}
