/* The blends multiply and distort. */
#include "style.h"

static void add_draw_buffer(void) {
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1, GL_RGBA32F, SIDE, SIDE);
    glNamedFramebufferTexture(studio.canvas.framebuffer, GL_COLOR_ATTACHMENT1, texture, 0);
    glNamedFramebufferDrawBuffers(studio.canvas.framebuffer, 2,
                                  (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
}

DRAW_LOOP_TEST(multiplies_in_order_among_other_blends, 2) {
    if (_i)
        add_draw_buffer();
    studio.background = RGBA(2, 2, 2, 0.25F);
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_emitter emitter = PLAY(
        {SQUARES(SIDE), BLENDED(MULTIPLY), COLORED(0, 0.5F, 3, 0.5F)}, {SQUARES(8)}, {SQUARES(2)});
    for (uint32_t layer = 1; layer <= 2; layer++) {
        put(emitter, layer, 16.0F * (float)layer, 16, FOCUS + 1);
        put(emitter, layer, 16.0F * (float)layer, 48, FOCUS - 1);
    }
    show_one(emitter, 0);
    const Picture picture = shoot();
    ASSERT_COLOR(AT(picture, 1, 1), RGBA(1, 1.5F, 4, 0.25F), CLOSE);
    for (int x = 16; x <= 32; x += 16) {
        ASSERT_COLOR(AT(picture, x, 16), RGBA(1.5F, 2.25F, 6, 0.25F), 1e-3F);
        ASSERT_COLOR(AT(picture, x, 48), RGBA(2, 2.5F, 5, 0.25F), 1e-3F);
    }
    GLint second = 0;
    glGetIntegerv(GL_DRAW_BUFFER1, &second);
    ck_assert_int_eq(second, _i ? GL_COLOR_ATTACHMENT1 : GL_NONE);
}

DRAW_LOOP_TEST(deep_smoke_keeps_its_slices_on_either_side_of_what_multiplies, 2) {
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_emitter emitter = PLAY({SQUARES(32), BLENDED(MULTIPLY), COLORED(1, 0.5F, 0, 1)},
                                        {SQUARES(SIDE), BLENDED(ALPHA), COLORED(1, 1, 1, 0.5F)});
    for (int i = 0; i < 300; i++)
        put(emitter, 1, MIDDLE, MIDDLE, (_i ? 2 : 40) + 0.05F * (float)i);
    show_one(emitter, 0);
    Picture expected = filled(GREY(1, 1));
    if (!_i)
        PAINT(&expected, MIDDLE, MIDDLE, 32, .color = {1, 0.5F, 0, 1});
    ASSERT_SHOT(&expected, 0.01F);
    clear();
    ck_assert_uint_lt(count_fragments(), 60 * SIDE * SIDE);
}

/* Its red is the pixel's X, and its green the Y. */
static void give_scene(void) {
    static Picture scene;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            scene.at[y][x] = RGBA((float)x, (float)y, 0, 1);
    glCreateTextures(GL_TEXTURE_2D, 1, &studio.view.color_texture);
    glTextureStorage2D(studio.view.color_texture, 1, GL_RGBA32F, SIDE, SIDE);
    glTextureSubImage2D(studio.view.color_texture, 0, 0, 0, SIDE, SIDE, GL_RGBA, GL_FLOAT, &scene);
}

DRAW_LOOP_TEST(distort_shifts_the_scene_outwards_and_hides_no_particle, 2) {
    use_lens(_i);
    give_scene();
    const ringfx_emitter emitter =
        PLAY({SQUARES(32), BLENDED(DISTORT), COLORED(1, 1, 1, 0.5F), .distortion = 0.25F},
             {SQUARES(4), COLORED(0, 0, 1, 1)});
    put(emitter, 1, MIDDLE, MIDDLE, FOCUS + 1);
    show_one(emitter, 0);
    const Picture picture = shoot();
    ASSERT_COLOR(AT(picture, 40, 20), RGBA(40 + 4 * 8.5F / 16, 20 - 4 * 11.5F / 16, 0, 1), 1e-3F);
    ASSERT_COLOR(AT(picture, 50, 20), GREY(0, 0), 0);
    ck_assert_float_eq_tol(AT(picture, 32, 32).b, 1, CLOSE);
}

DRAW_TEST(distort_follows_its_normal_map_and_leaves_out_what_is_in_front) {
    give_scene();
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_texture right =
        make_texture(&(uint32_t){0xff8080ff},
                     (ringfx_texture_desc){.width = 1, .height = 1, .normal_map = true});
    show_one(PLAY({SQUARES(32), BLENDED(DISTORT), .normal_map = right, .distortion = 0.25F}), 0);
    clear();
    build_wall(40, 0, 8, SIDE, 5);
    draw();
    const Picture picture = take_picture();
    ck_assert_float_eq_tol(AT(picture, 20, 20).r, 28, 0.05F);
    ck_assert_float_eq_tol(AT(picture, 36, 20).r, 36, 0.05F);
}

DRAW_TEST(distort_without_the_scene_draws_nothing_and_says_so_once) {
    show_one(PLAY({SQUARES(32), BLENDED(DISTORT)}), 0);
    for (int i = 0; i < 3; i++)
        ASSERT_SHOT(&(Picture){0}, 0);
    ck_assert_uint_eq(gpu.log.count, 1);
    ASSERT_CONTAINS(gpu.log.last, "color_texture");
}
