/* Cameras, clip conventions and targets. */
#include "studio.h"

static Color corners(float u, float v) {
    const Color colors[] = {{0, 0, 1, 1}, {1, 1, 1, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}};
    return colors[(u > 0) + 2 * (v > 0)];
}

/* A square of 16 pixels that shows which way up it is. */
static ringfx_emitter play_flag(void) {
    uint32_t texels[16 * 16];
    const uint32_t colors[] = {0xff0000ff, 0xff00ff00, 0xffff0000, 0xffffffff};
    for (int i = 0; i < 16 * 16; i++)
        texels[i] = colors[(i % 16 >= 8) + 2 * (i / 16 >= 8)];
    const ringfx_texture_desc desc = {.width = 16, .height = 16};
    return PLAY(
        {.size = {.min = 16}, .texture = make_texture(texels, desc), .blend = RINGFX_BLEND_ALPHA});
}

static Picture flag_at(float x, float y) {
    Picture picture = {0};
    PAINT(&picture, x, y, 16, .color = GREY(1, 1), .shade = corners);
    return picture;
}

static void describe_target(void) {
    memcpy(studio.view.viewport, (int32_t[]){0, 0, SIDE, SIDE}, sizeof studio.view.viewport);
    studio.view.target = (ringfx_target){
        .enabled = true, .framebuffer = studio.canvas.framebuffer, .has_depth = true};
}

DRAW_TEST(every_clip_convention_gives_the_same_picture) {
    put(play_flag(), 0, 20, 44, FOCUS);
    step(FRAME);
    const Picture expected = flag_at(20, 44);
    for (int lens = 0; lens < LENSES; lens++) {
        use_lens(lens);
        clear();
        /* With state queries, GL is asked and the view need not say. */
        ringfx_view view = studio.view;
        view.zero_to_one = view.upper_left = false;
        ASSERT_OK(ringfx_world_draw(studio.world, &view));
        ASSERT_CANVAS(&expected, 5e-3F);
    }
}

DRAW_TEST(view_says_everything_where_state_may_not_be_queried) {
    ringfx_world_destroy(studio.world);
    studio.world = NULL;
    gpu.desc.no_state_queries = true;
    gpu_recreate_context();
    use_world((ringfx_world_desc){0});
    put(play_flag(), 0, 20, 44, FOCUS);
    step(FRAME);
    ASSERT_RESULT(ringfx_world_draw(studio.world, &studio.view), RINGFX_INVALID);

    describe_target();
    const Picture expected = flag_at(20, 44);
    const uint64_t queries = layer_counts().state_queries;
    for (int lens = 0; lens < LENSES; lens++) {
        use_lens(lens);
        glDepthMask(GL_TRUE);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        ASSERT_SHOT(&expected, 5e-3F);
    }
    ck_assert_uint_eq(layer_counts().state_queries, queries);
}

DRAW_TEST(sprites_stay_upright_with_y_down) {
    put(play_flag(), 0, 20, 12, 0);
    step(FRAME);
    glm_mat4_identity(studio.eye);
    glm_ortho(0, SIDE, SIDE, 0, -1, 1, studio.projection);
    const Picture expected = flag_at(20, SIDE - 12);
    ASSERT_SHOT(&expected, 5e-3F);
}

DRAW_TEST(zoom_in_the_view_matrix_scales_sizes_too) {
    put(PLAY({SQUARES(4)}), 0, 10, 5, 2);
    step(FRAME);
    glm_scale_uni(studio.eye, 4);
    Picture expected = {0};
    PAINT(&expected, 40, 20, 16, .color = GREY(1, 0));
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(camera_may_look_down_positive_z) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(8), COLORED(1, 0, 0, 1), .blend = RINGFX_BLEND_ALPHA},
             {SQUARES(32), COLORED(0, 1, 0, 1), .blend = RINGFX_BLEND_ALPHA});
    put(emitter, 0, MIDDLE, MIDDLE, -FOCUS);
    put(emitter, 1, MIDDLE, MIDDLE, -2 * FOCUS);
    step(FRAME);
    for (int lens = 0; lens < LENS_UPPER_LEFT; lens++) {
        use_lens(lens);
        glm_scale(studio.projection, (vec3){1, 1, -1});
        Picture expected = {0};
        PAINT(&expected, MIDDLE, MIDDLE, lens & LENS_PERSPECTIVE ? 16 : 32, .color = {0, 1, 0, 1});
        PAINT(&expected, MIDDLE, MIDDLE, 8, .color = {1, 0, 0, 1});
        ASSERT_SHOT(&expected, CLOSE);
    }
}

DRAW_TEST(split_screen_draws_one_update_twice_each_in_its_own_order) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(16), COLORED(1, 0, 0, 1), .blend = RINGFX_BLEND_ALPHA},
             {SQUARES(16), COLORED(0, 1, 0, 1), .blend = RINGFX_BLEND_ALPHA});
    put(emitter, 0, 0, 0, -1);
    put(emitter, 1, 8, 0, 1);
    step(FRAME);

    for (int half = 0; half < 2; half++) {
        glm_lookat((vec3){0, 0, half ? -FOCUS : FOCUS}, GLM_VEC3_ZERO, GLM_YUP, studio.eye);
        memcpy(studio.view.viewport, (int32_t[]){32 * half, 0, 32, SIDE}, sizeof(int32_t[4]));
        draw();
    }
    Picture expected = {0};
    PAINT(&expected, 20, MIDDLE, 8, 16, .color = {0, 1, 0, 1});
    PAINT(&expected, 16, MIDDLE, 8, 16, .color = {1, 0, 0, 1});
    PAINT(&expected, 48, MIDDLE, 8, 16, .color = {1, 0, 0, 1});
    PAINT(&expected, 44, MIDDLE, 8, 16, .color = {0, 1, 0, 1});
    ASSERT_CANVAS(&expected, CLOSE);
}

/* Each eye is 4 to the side, with a frustum skewed so that both agree at the depth FOCUS. */
DRAW_TEST(stereo_pair_shows_parallax_through_skewed_frusta) {
    const ringfx_emitter emitter = PLAY({SQUARES(8)});
    put(emitter, 0, MIDDLE, 48, FOCUS);
    put(emitter, 0, MIDDLE, 16, 2 * FOCUS);
    step(FRAME);
    studio.view.depth_texture = studio.canvas.depth;
    for (int side = -1; side <= 1; side += 2) {
        const float skew = -4 * side / FOCUS;
        glm_translate_make(studio.eye, (vec3){-MIDDLE - 4 * side, -MIDDLE, 0});
        glm_frustum(skew - 1, skew + 1, -1, 1, NEAR_PLANE, FAR_PLANE, studio.projection);
        Picture expected = {0};
        PAINT(&expected, MIDDLE, 48, 8, .color = GREY(1, 0));
        PAINT(&expected, MIDDLE + 2 * side, 24, 4, .color = GREY(1, 0));
        ASSERT_SHOT(&expected, CLOSE);
    }
}

DRAW_TEST(reflection_shows_particles_in_their_mirrored_places) {
    put(PLAY({SQUARES(8)}), 0, 20, 50, FOCUS);
    step(FRAME);
    glm_translate_y(studio.eye, SIDE);
    glm_scale(studio.eye, (vec3){1, -1, 1});
    glEnable(GL_CULL_FACE);
    Picture expected = {0};
    PAINT(&expected, 20, SIDE - 50, 8, .color = GREY(1, 0));
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(view_mask_picks_layers) {
    const ringfx_emitter emitter = PLAY({SQUARES(8), COLORED(1, 0, 0, 1), .view_mask = 1},
                                        {SQUARES(8), COLORED(0, 1, 0, 1), .view_mask = 0x80000002},
                                        {SQUARES(8), COLORED(0, 0, 1, 1)});
    for (uint32_t layer = 0; layer < 3; layer++)
        put(emitter, layer, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    const struct {
        uint32_t mask;
        Color color;
    } rows[] = {
        {0, {1, 1, 1, 0}}, {1, {1, 0, 1, 0}}, {0x80000000, {0, 1, 1, 0}}, {4, {0, 0, 1, 0}}};
    for (uint32_t i = 0; i < COUNT(rows); i++) {
        studio.view.view_mask = rows[i].mask;
        ASSERT_COLOR(shoot().at[32][32], rows[i].color, CLOSE);
    }
}

DRAW_TEST(viewport_comes_from_gl_and_may_overhang_the_target) {
    const ringfx_emitter emitter = PLAY({SQUARES(16)});
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    put(emitter, 0, SIDE, 8, FOCUS);
    step(FRAME);
    glViewport(-8, 24, 48, 64);
    Picture expected = {0};
    PAINT(&expected, 16, 56, 12, 16, .color = GREY(1, 0));
    PAINT(&expected, 37, 32, 6, 16, .color = GREY(1, 0));
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(multisampled_edge_covers_half_a_pixel) {
    use_multisampling();
    put(PLAY({SQUARES(16), .blend = RINGFX_BLEND_ALPHA}), 0, MIDDLE + 0.5F, MIDDLE, FOCUS);
    step(FRAME);
    Picture expected = {0};
    PAINT(&expected, MIDDLE + 0.5F, MIDDLE, 17, 16, .color = GREY(0.5F, 0.5F));
    PAINT(&expected, MIDDLE + 0.5F, MIDDLE, 15, 16, .color = GREY(1, 1));
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(half_float_target_keeps_light_above_one) {
    use_canvas((CanvasDesc){.color_format = GL_RGBA16F, .no_depth = true});
    const ringfx_emitter emitter = PLAY({SQUARES(16), COLORED(1000, 20, 0.5F, 1)});
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    ASSERT_COLOR(shoot().at[32][32], RGBA(2000, 40, 1, 0), 1e-3F);
}

static float encode_srgb(float linear) {
    return 1.055F * powf(linear, 1 / 2.4F) - 0.055F;
}

DRAW_TEST(srgb_target_blends_linear_light_if_the_host_enabled_it) {
    use_canvas((CanvasDesc){.color_format = GL_SRGB8_ALPHA8});
    const ringfx_emitter emitter = PLAY({SQUARES(16), COLORED(0.1F, 0.2F, 0.4F, 1)});
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    const float two_steps = 2.0F / 255;
    ASSERT_COLOR(shoot().at[32][32], RGBA(0.2F, 0.4F, 0.8F, 0), two_steps);
    glEnable(GL_FRAMEBUFFER_SRGB);
    ASSERT_COLOR(shoot().at[32][32],
                 RGBA(encode_srgb(0.2F), encode_srgb(0.4F), encode_srgb(0.8F), 0), two_steps);
}
