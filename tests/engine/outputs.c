/* Shadows and motion vectors. */
#include "engine.h"

static ringfx_emitter play_one_of_each(void) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(8), LASTING, BLENDED(OPAQUE)},
             {SQUARES(8), LASTING, BLENDED(ALPHA), COLORED(1, 1, 1, 0.25F)},
             {SQUARES(8), LASTING, COLORED(0.5F, 0.5F, 0.5F, 1)},
             {SQUARES(2), LASTING, COLORED(0.5F, 0.5F, 0.5F, 1)});
    for (uint32_t layer = 0; layer < 4; layer++)
        PUT_MOVING(emitter, layer, .position = {8 + 16 * (float)layer, MIDDLE, -FOCUS},
                   .velocity = {0, 16, 0});
    return emitter;
}

static float depth_at(int x, int y) {
    float depth = 0;
    glGetTextureSubImage(studio.canvas.depth, 0, x, y, 0, 1, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT,
                         sizeof depth, &depth);
    return depth;
}

DRAW_TEST(depth_output_has_the_solids_and_no_colour) {
    studio.background = GREY(0.5F, 1);
    play_one_of_each();
    step(0);
    studio.view.output = RINGFX_OUTPUT_DEPTH;
    const Picture untouched = filled(studio.background);
    ASSERT_SHOT(&untouched, 0);
    ASSERT_NEAR(depth_at(8, 32), (FOCUS - NEAR_PLANE) / (FAR_PLANE - NEAR_PLANE), 1e-5);
    for (int x = 24; x < SIDE; x += 16)
        ck_assert_float_eq(depth_at(x, 32), 1);
    glNamedFramebufferDrawBuffer(studio.canvas.framebuffer, GL_NONE);
    glClearNamedFramebufferfv(studio.canvas.framebuffer, GL_DEPTH, 0, &(float){1});
    draw();
    ck_assert(depth_at(8, 32) < 1);
}

DRAW_TEST(transmittance_is_the_product_of_what_smoke_lets_through) {
    studio.background = GREY(1, 1);
    const ringfx_emitter emitter = play_one_of_each();
    put(emitter, 1, 24, MIDDLE + 4, FOCUS + 1);
    put(emitter, 1, 24, 8, FOCUS + 9);
    step(0);
    studio.view.output = RINGFX_OUTPUT_TRANSMITTANCE;
    studio.view.fog.density = 1;
    clear();
    build_wall(0, 0, SIDE, 16, FOCUS);
    draw();
    const Picture picture = take_picture();
    ASSERT_COLOR(AT(picture, 24, 29), GREY(0.75F, 0.75F), CLOSE);
    ASSERT_COLOR(AT(picture, 24, 33), GREY(0.5625F, 0.5625F), CLOSE);
    ASSERT_NEAR(total(&picture).r, SIDE * SIDE - 64 * 0.25 - 32 * 0.4375, 1e-2);
}

DRAW_LOOP_TEST(motion_is_that_of_what_covers_a_pixel_and_the_mask_marks_what_blends, 2) {
    use_world((ringfx_world_desc){.motion_vectors = true});
    use_lens(_i ? LENS_PERSPECTIVE | LENS_REVERSED_Z | LENS_ZERO_TO_ONE | LENS_UPPER_LEFT : 0);
    studio.view.depth_texture = studio.canvas.depth;
    studio.background = RGBA(0.5F, 0, 0, 0);
    play_one_of_each();
    step(0);
    step(0.25F);
    mat4 previous;
    glm_mat4_mul(studio.projection, studio.eye, previous);
    glm_translate(previous, (vec3){-8, 0, 0});
    studio.view.output = RINGFX_OUTPUT_MOTION;
    studio.view.previous_view_projection = previous[0];
    /* As in a frame, the solids have been drawn into that depth before. */
    clear();
    draw();
    glClearNamedFramebufferfv(studio.canvas.framebuffer, GL_COLOR, 0, &studio.background.r);
    draw();
    const Picture picture = take_picture();
    const float x = 8.0F / SIDE, y = (_i ? -4.0F : 4.0F) / SIDE;
    ASSERT_COLOR(AT(picture, 8, 36), RGBA(x, y, 0, 1), 1e-3F);
    ASSERT_COLOR(AT(picture, 24, 36), RGBA(0.375F + x / 4, y / 4, 0.25F, 0.25F), 1e-3F);
    ASSERT_COLOR(AT(picture, 40, 36), RGBA(0.5F, 0, 0.5F, 0), 1e-3F);
    ASSERT_COLOR(AT(picture, 56, 36), RGBA(0.5F, 0, 0.5F, 0), 5e-3F);
    ASSERT_COLOR(AT(picture, 16, 36), studio.background, 0);
}

DRAW_TEST(outputs_that_a_world_or_target_cannot_give_are_refused) {
    studio.view.output = RINGFX_OUTPUT_MOTION;
    ASSERT_RESULT(ringfx_world_draw(studio.world, &studio.view), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "motion_vectors");
    studio.view.output = RINGFX_OUTPUT_MOTION + 1;
    ASSERT_RESULT(ringfx_world_draw(studio.world, &studio.view), RINGFX_INVALID);
    studio.view.output = RINGFX_OUTPUT_DEPTH;
    studio.view.target = (ringfx_target){.enabled = true, .framebuffer = studio.canvas.framebuffer};
    ASSERT_RESULT(ringfx_world_draw(studio.world, &studio.view), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "no depth");
}
