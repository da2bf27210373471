/* Moving, turning or scaling the emitter does so to the whole effect. */
#include "compare.h"

#include <cglm/cglm.h>

typedef struct Frame {
    vec3 position;
    versor rotation;
    float scale;
} Frame;

static void to_world(Frame frame, const float local[3], float point[3]) {
    vec3 scaled = {local[0] * frame.scale, local[1] * frame.scale, local[2] * frame.scale};
    glm_quat_rotatev(frame.rotation, scaled, point);
    glm_vec3_add(point, frame.position, point);
}

/* The emitter slides and turns within the frame. */
static ringfx_transform pose_in(Frame frame, float time) {
    ringfx_transform pose = {.scale = frame.scale};
    to_world(frame, (float[]){UNIT * time, 0, 0}, pose.position);
    versor turn;
    glm_quat(turn, time, 0, 1, 0);
    glm_quat_mul(frame.rotation, turn, turn);
    for (int i = 0; i < 4; i++)
        pose.rotation[i] = turn[i];
    return pose;
}

/* The floor and the camera are in the frame too. */
static Particles run_in(const Recipe *recipe, Frame frame, Picture *picture) {
    remake_world((ringfx_world_desc){0});
    ringfx_collider floor;
    ringfx_collider_desc plane = {0};
    to_world(frame, (float[]){0, -UNIT, 0}, plane.position);
    glm_quat_rotatev(frame.rotation, GLM_YUP, plane.normal);
    ASSERT_OK(ringfx_collider_create(world, &plane, &floor));
    const ringfx_emitter emitter = make_emitter(
        world, &(ringfx_emitter_desc){.effect = make_effect(world, recipe->layers, RECIPE_LAYERS),
                                      .seed = 1});
    for (int i = 0; i <= 45; i++) {
        const ringfx_transform pose = pose_in(frame, (float)i * FRAME);
        ASSERT_OK((i ? ringfx_emitter_move : ringfx_emitter_teleport)(world, emitter, &pose));
        step(i ? FRAME : 0);
    }
    mat4 view;
    glm_translate_make(view, (vec3){MIDDLE, MIDDLE, -100});
    glm_scale_uni(view, 1 / frame.scale);
    glm_quat_conjugate(frame.rotation, frame.rotation);
    glm_quat_rotate(view, frame.rotation, view);
    glm_translate(view, (vec3){-frame.position[0], -frame.position[1], -frame.position[2]});
    take_picture_through(picture, (const float *)view);
    return living();
}

PROPERTY_TEST(effect_in_another_frame_is_the_same_effect, 6) {
    static Picture expected_picture, picture;
    Recipe recipe;
    make_recipe(300 + _i, SMOOTH | (_i % 2 ? BOUNCES : FLOCKS), &recipe);
    uint64_t dice = dice_for(_i);
    Frame frame = {.scale = _i % 3 ? 4 : 0.25F};
    for (int i = 0; i < 3; i++)
        frame.position[i] = between(&dice, -100, 100);
    for (int i = 0; i < 4; i++)
        frame.rotation[i] = between(&dice, -1, 1);
    glm_quat_normalize(frame.rotation);

    const Particles expected =
        run_in(&recipe, (Frame){.rotation = {0, 0, 0, 1}, .scale = 1}, &expected_picture);
    for (uint32_t i = 0; i < expected.count; i++)
        to_world(frame, expected.at[i].position, expected.at[i].position);
    const Particles particles = run_in(&recipe, frame, &picture);
    ck_assert_double_lt(furthest_apart(expected, particles, 1e-3), 0.01 * UNIT * frame.scale);
    ck_assert_double_lt(share_changed(&expected_picture, &picture), 0.01);
}

WORLD_TEST(collision_radius_grows_with_the_emitter) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .offset = {0, 1, 0},
                                     .lifetime.min = 9,
                                     .gravity = {0, -10, 0},
                                     .collision = {.enabled = true, .radius = 0.25F}};
    ringfx_collider floor;
    ASSERT_OK(ringfx_collider_create(world, &(ringfx_collider_desc){0}, &floor));
    make_emitter(world,
                 &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1), .scale = 4});
    step(2);
    ASSERT_VECTOR(only(living()).position, 0, 1, 0, 1e-3);
}
