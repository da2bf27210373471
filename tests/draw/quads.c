/* A quad's shape: sprites, facings, rotation and aspect. */
#include "studio.h"

static const Color light = {1, 1, 1, 0};

/* Whether a quarter turn leaves it the same. */
static bool is_symmetric(const Picture *picture) {
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            if (fabsf(picture->at[y][x].a - picture->at[x][SIDE - 1 - y].a) > CLOSE)
                return false;
        }
    }
    return true;
}

static Picture sprite_picture(ringfx_sprite sprite) {
    const ringfx_emitter emitter =
        PLAY({.size = {.min = SIDE}, .sprite = sprite, .blend = RINGFX_BLEND_ALPHA});
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    const Picture picture = shoot();
    step(2);
    /* Nothing shows the quad's edge. */
    for (int i = 0; i < SIDE; i++) {
        const float rim = picture.at[0][i].a + picture.at[SIDE - 1][i].a + picture.at[i][0].a +
                          picture.at[i][SIDE - 1].a;
        ck_assert_float_lt(rim, 0.08F);
    }
    return picture;
}

DRAW_TEST(built_in_sprites_have_their_shapes) {
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, SIDE, .color = GREY(1, 1), .shade = soft_disc);
    const Picture disc = sprite_picture(RINGFX_SPRITE_DISC);
    ASSERT_PICTURE(&disc, &expected, CLOSE);

    const Picture ring = sprite_picture(RINGFX_SPRITE_RING);
    ck_assert(is_symmetric(&ring));
    ck_assert_float_eq(ring.at[32][32].a, 0);
    ck_assert_float_gt(ring.at[32][57].a, 0.95F);

    /* Pixels 46, 32 and 42, 42 are about as far from the centre, and only the first is on a ray. */
    const Picture spark = sprite_picture(RINGFX_SPRITE_SPARK);
    ck_assert(is_symmetric(&spark));
    ck_assert_float_gt(spark.at[32][32].a, 0.9F);
    ck_assert_float_gt(spark.at[32][46].a, 3 * spark.at[42][42].a);

    const Picture none = sprite_picture(RINGFX_SPRITE_NONE);
    ASSERT_PICTURE(&none, &(Picture){0}, 0);
}

DRAW_TEST(each_smoke_puff_is_ragged_and_its_own) {
    const Picture first = sprite_picture(RINGFX_SPRITE_SMOKE);
    const Picture second = sprite_picture(RINGFX_SPRITE_SMOKE);
    ck_assert(!is_symmetric(&first));
    ck_assert_float_gt(first.at[32][32].a, 0.3F);
    ck_assert_float_gt(second.at[32][32].a, 0.3F);
    ck_assert_float_gt(fabsf(total(&first).a - total(&second).a), 1);
}

DRAW_TEST(smoke_churns_slowly_as_it_ages) {
    put(PLAY({.size = {.min = SIDE}, .sprite = RINGFX_SPRITE_SMOKE}), 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    const Picture young = shoot();
    step(0.01F);
    const Picture next = shoot();
    step(0.8F);
    const Picture old = shoot();
    ck_assert_float_lt(share_that_differs(&next, &young), 0.02F);
    ck_assert_float_gt(share_that_differs(&old, &young), 0.1F);
}

DRAW_TEST(size_falls_with_distance_in_perspective) {
    const ringfx_emitter emitter = PLAY({SQUARES(8)});
    put(emitter, 0, MIDDLE - 8, MIDDLE, FOCUS / 2);
    put(emitter, 0, MIDDLE + 32, MIDDLE + 16, FOCUS * 2);
    step(FRAME);
    use_lens(LENS_PERSPECTIVE);
    Picture expected = {0};
    PAINT(&expected, 16, MIDDLE, 16, .color = light);
    PAINT(&expected, 48, 40, 4, .color = light);
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(rotation_and_spin_turn_a_tall_quad_counter_clockwise) {
    put(PLAY({SQUARES(10), .aspect = 4, .rotation_degrees = {.min = 20},
              .spin_degrees = {-100, -100}}),
        0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    for (int quarter = 0; quarter < 4; quarter++) {
        Picture expected = {0};
        PAINT(&expected, MIDDLE, MIDDLE, 10, 40, 20 - 25 * quarter, .color = light);
        ASSERT_SHOT(&expected, CLOSE);
        step(0.25F);
    }
}

DRAW_TEST(stretch_adds_the_travel_across_the_view_to_the_height) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(6), .aspect = 2, .facing = RINGFX_FACING_VELOCITY, .stretch = 0.5F});
    PUT_MOVING(emitter, 0, {24, 24, -FOCUS}, {-30, 40, 77});
    PUT_MOVING(emitter, 0, {56, 10, -FOCUS}, {0, 0, -50});
    put(emitter, 0, 56, 50, FOCUS);
    step(FRAME);
    Picture expected = {0};
    PAINT(&expected, 24, 24, 6, 12 + 25, glm_deg(atan2f(30, 40)), .color = light);
    PAINT(&expected, 56, 10, 6, 12, .color = light);
    PAINT(&expected, 56, 50, 6, 12, .color = light);
    ASSERT_SHOT(&expected, CLOSE);
}

static void look_from(float x, float y, float z) {
    glm_lookat((vec3){x, y, z}, GLM_VEC3_ZERO, GLM_YUP, studio.eye);
}

static void assert_centred(float width, float height) {
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, width, height, .color = light);
    ASSERT_SHOT(&expected, CLOSE);
}

/* From (0, 24, 18), the sine of the camera's elevation is 0.8 and its cosine 0.6. */
DRAW_TEST(facings_foreshorten_as_the_camera_moves) {
    const ringfx_emitter emitter = PLAY(
        {SQUARES(20), .view_mask = 1}, {SQUARES(20), .view_mask = 2, .facing = RINGFX_FACING_AXIS},
        {SQUARES(20), .view_mask = 4, .facing = RINGFX_FACING_PLANE},
        {SQUARES(20), .view_mask = 8, .facing = RINGFX_FACING_PLANE, .axis = {0, 0, 5}},
        {SQUARES(10), .view_mask = 16, .facing = RINGFX_FACING_AXIS, .axis = {1, 0, 0},
         .aspect = 3});
    for (uint32_t layer = 0; layer < 5; layer++)
        put(emitter, layer, 0, 0, 0);
    step(FRAME);
    const struct {
        uint32_t mask;
        float eye[3], width, height;
    } rows[] = {{1, {0, 24, 18}, 20, 20},  {2, {0, 24, 18}, 20, 12},  {2, {24, 0, -18}, 20, 20},
                {4, {0, 24, 18}, 20, 16},  {4, {0, -24, 18}, 20, 16}, {8, {24, 0, 18}, 12, 20},
                {16, {0, 24, 18}, 30, 10}, {16, {24, 0, 18}, 18, 10}};
    for (uint32_t i = 0; i < COUNT(rows); i++) {
        studio.view.view_mask = rows[i].mask;
        look_from(rows[i].eye[0], rows[i].eye[1], rows[i].eye[2]);
        assert_centred(rows[i].width, rows[i].height);
    }
}

DRAW_TEST(axis_turns_with_the_emitter_in_emitter_space) {
    const ringfx_emitter emitter = PLAY({SQUARES(10), .aspect = 3, .facing = RINGFX_FACING_AXIS,
                                         .space = RINGFX_SPACE_EMITTER, .spawn = ONE_BURST(1)});
    step(FRAME);
    look_from(0, 0, FOCUS);
    assert_centred(10, 30);
    const ringfx_transform turned = {.rotation = {0, 0, GLM_SQRT1_2f, GLM_SQRT1_2f}, .scale = 2};
    ASSERT_OK(ringfx_emitter_move(studio.world, emitter, &turned));
    step(FRAME);
    assert_centred(60, 20);
}
