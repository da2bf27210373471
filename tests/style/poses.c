/* Sizes and turns by axis, pivots, and frames of birth. */
#include "style.h"

static void assert_rectangle(float x, float y, float width, float height, float degrees) {
    Picture expected = {0};
    PAINT(&expected, x, y, width, height, degrees, .color = LIGHT);
    ASSERT_SHOT(&expected, CLOSE);
}

/* As a quad, and as the built-in mesh of that shape. */
static ringfx_mesh body(int as_mesh) {
    return as_mesh ? builtin(RINGFX_MESH_QUAD) : (ringfx_mesh){0};
}

DRAW_LOOP_TEST(sizes_by_axis_and_their_curves_multiply, 2) {
    show_one(PLAY({SQUARES(8), LASTING, .mesh = body(_i), .aspect = 2, .size_by_axis = {2, 0.5F, 1},
                   .size_by_axis_over_life.x = CURVE({0, 1}, {1, 3}),
                   .aspect_over_life = CURVE({0, 1}, {1, 5})}),
             1);
    assert_rectangle(MIDDLE, MIDDLE, 8 * 2 * 1.5F, 8 * 2 * 0.5F * 2, 0);
}

DRAW_LOOP_TEST(pivot_is_the_point_that_it_turns_about, 2) {
    show_one(PLAY({SQUARES(8), LASTING, .mesh = body(_i), .aspect = 3, .pivot = {0, -0.5F},
                   .spin_by_axis_degrees.z = {90, 90}}),
             0);
    assert_rectangle(MIDDLE, MIDDLE + 12, 8, 24, 0);
    step(1);
    assert_rectangle(MIDDLE - 12, MIDDLE, 8, 24, 90);
}

DRAW_LOOP_TEST(turns_go_about_z_and_then_x_and_then_y, 2) {
    show_one(PLAY({SQUARES(16), LASTING, .mesh = body(_i), .aspect = 2,
                   .rotation_by_axis_degrees = {.x = {60, 60}, .z = {90, 90}}}),
             0);
    assert_rectangle(MIDDLE, MIDDLE, 32, 8, 0);
}

DRAW_TEST(spin_over_life_is_integrated) {
    show_one(PLAY({SQUARES(8), LASTING, .aspect = 5, .spin_degrees = {40, 40},
                   .spin_over_life = CURVE({0, 2}, {0.5F, 0})}),
             1);
    assert_rectangle(MIDDLE, MIDDLE, 8, 40, 40 * 1.5F);
    step(2);
    assert_rectangle(MIDDLE, MIDDLE, 8, 40, 40 * 2);
}

DRAW_LOOP_TEST(one_sided_shows_only_its_front, 6) {
    const bool solid = _i / 2 == 2;
    show_one(PLAY({SQUARES(16), LASTING, .mesh = body(_i / 2), .one_sided = true,
                   .blend = solid ? RINGFX_BLEND_OPAQUE : RINGFX_BLEND_ALPHA,
                   .spin_by_axis_degrees.y = {180, 180}}),
             0);
    use_lens(_i % 2 ? LENS_PERSPECTIVE | LENS_UPPER_LEFT : 0);
    Picture picture = shoot();
    ck_assert_float_eq_tol(total(&picture).r, 256, CLOSE);
    step(1);
    picture = shoot();
    ck_assert_float_eq(total(&picture).r, 0);
}

DRAW_TEST(quad_keeps_the_frame_of_its_birth_while_the_emitter_turns_on) {
    const ringfx_emitter emitter = PLAY(
        {SQUARES(8), LASTING, .aspect = 4, .facing = RINGFX_FACING_EMITTER, .axis = {0, 0, 1}});
    ringfx_transform pose = {.position = {MIDDLE, MIDDLE, -FOCUS},
                             .rotation = {0, 0, sinf(glm_rad(15)), cosf(glm_rad(15))}};
    ASSERT_OK(ringfx_emitter_teleport(studio.world, emitter, &pose));
    ASSERT_OK(ringfx_emitter_burst(studio.world, emitter, 0, 1));
    step(0);
    pose.rotation[2] = 5;
    ASSERT_OK(ringfx_emitter_move(studio.world, emitter, &pose));
    step(1);
    assert_rectangle(MIDDLE, MIDDLE, 8, 32, 30);
}

DRAW_TEST(mark_lies_on_the_wall_that_was_hit) {
    const ringfx_child mark = {.on = RINGFX_ON_COLLISION, .layer = "1"};
    const ringfx_emitter emitter =
        PLAY({.collision = {.enabled = true, .kill = true}, .children = &mark, .child_count = 1},
             {SQUARES(32), LASTING, .facing = RINGFX_FACING_HIT});
    ringfx_collider wall;
    ASSERT_OK(ringfx_collider_create(
        studio.world,
        &(ringfx_collider_desc){.position = {MIDDLE, MIDDLE, -FOCUS}, .normal = {0, sqrtf(3), 1}},
        &wall));
    PUT_MOVING(emitter, 0, {MIDDLE, MIDDLE, -10}, {0, 0, -100});
    run_frames(studio.world, 2, 0.5F);
    assert_rectangle(MIDDLE, MIDDLE, 32, 16, 0);
}
