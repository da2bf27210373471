/* Mesh particles. */
#include "studio.h"

static const ringfx_lighting sun_from_the_camera = {.sun_direction = {0, 0, -1},
                                                    .sun_color = {1, 1, 1}};

static ringfx_mesh builtin(ringfx_builtin_mesh which) {
    ringfx_mesh mesh = {0};
    ASSERT_OK(ringfx_mesh_get_builtin(studio.world, which, &mesh));
    return mesh;
}

/* A square in the XY plane, one unit wide, that faces +Z. */
static ringfx_mesh make_card(const float *normals) {
    const ringfx_mesh_desc desc = {
        .positions = (float[]){-0.5F, -0.5F, 0, 0.5F, -0.5F, 0, 0.5F, 0.5F, 0, -0.5F, 0.5F, 0},
        .normals = normals,
        .uvs = (float[]){0, 0, 1, 0, 1, 1, 0, 1},
        .vertex_count = 4,
        .indices = (uint32_t[]){0, 1, 2, 0, 2, 3},
        .index_count = 6};
    ringfx_mesh mesh = {0};
    ASSERT_OK(ringfx_mesh_create(studio.world, &desc, &mesh));
    return mesh;
}

#define UPRIGHT(which, width)                                                                      \
    .mesh = (which), .size = {.min = width}, .blend = RINGFX_BLEND_OPAQUE,                         \
    .facing = RINGFX_FACING_AXIS

DRAW_TEST(cube_has_its_size_and_depth_among_other_particles) {
    const ringfx_emitter emitter =
        PLAY({UPRIGHT(builtin(RINGFX_MESH_CUBE), 16), .aspect = 2, COLORED(1, 0, 0, 1)},
             {SQUARES(24), .aspect = 0.25F, COLORED(0, 0, 1, 0.5F), .blend = RINGFX_BLEND_ALPHA});
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    put(emitter, 0, -7, MIDDLE, FOCUS);
    put(emitter, 0, -100, MIDDLE, FOCUS);
    put(emitter, 1, MIDDLE, 24, FOCUS - 7.9F);
    put(emitter, 1, MIDDLE, 40, FOCUS - 8.1F);
    step(FRAME);

    Picture expected = {0};
    PAINT(&expected, MIDDLE, 24, 24, 6, .color = {0, 0, 0.5F, 0.5F});
    PAINT(&expected, MIDDLE, MIDDLE, 16, 32, .color = {1, 0, 0, 1});
    PAINT(&expected, -7, MIDDLE, 16, 32, .color = {1, 0, 0, 1});
    PAINT(&expected, MIDDLE, 40, 24, 6, .color = {0, 0, 0.5F, 0.5F});
    for (int lens = 0; lens < LENSES; lens += LENS_REVERSED_Z) {
        use_lens(lens);
        ASSERT_SHOT(&expected, CLOSE);
    }
    ck_assert_uint_eq(count_triangles(), 2 * 12 + 2 * 2);
}

DRAW_TEST(cube_turns_about_its_axis_and_its_faces_take_light) {
    put(PLAY({UPRIGHT(builtin(RINGFX_MESH_CUBE), 20), .lit = true,
              .spin_degrees = {.min = 2 * glm_deg(asinf(0.6F))}}),
        0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    step(0.5F);
    studio.view.lighting = &sun_from_the_camera;
    Picture expected = {0};
    PAINT(&expected, MIDDLE - 8, MIDDLE, 12, 20, .color = GREY(0.6F, 1));
    PAINT(&expected, MIDDLE + 6, MIDDLE, 16, 20, .color = GREY(0.8F, 1));
    ASSERT_SHOT(&expected, 1e-3F);
}

DRAW_TEST(mesh_points_along_its_velocity) {
    const ringfx_emitter emitter = PLAY({.mesh = builtin(RINGFX_MESH_CUBE),
                                         .size = {.min = 8},
                                         .aspect = 4,
                                         .blend = RINGFX_BLEND_OPAQUE,
                                         .facing = RINGFX_FACING_VELOCITY});
    PUT_MOVING(emitter, 0, {MIDDLE, MIDDLE, -FOCUS}, {-3, 4, 0});
    step(FRAME);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 8, 32, glm_deg(atan2f(3, 4)), .color = GREY(1, 1));
    ASSERT_SHOT(&expected, CLOSE);
}

/* Over all directions, a convex body's shadow averages a quarter of its surface: for a cube, 1.5
 * faces. Turned about Z alone it would be 1, and about Y 1.27. */
DRAW_TEST(debris_tumbles_in_three_dimensions) {
    const ringfx_emitter emitter = PLAY({.mesh = builtin(RINGFX_MESH_CUBE),
                                         .size = {.min = 4},
                                         .blend = RINGFX_BLEND_OPAQUE,
                                         .rotation_degrees = {60, 300}});
    for (int i = 0; i < 64; i++)
        put(emitter, 0, 4 + i % 8 * 8, 4 + i / 8 * 8, FOCUS);
    step(FRAME);
    const Picture picture = shoot();
    ck_assert_float_eq_tol(total(&picture).a / (64 * 4 * 4), 1.5F, 0.1F);
}

DRAW_TEST(sphere_is_round_and_smooth_and_the_shard_is_closed) {
    const ringfx_emitter emitter =
        PLAY({UPRIGHT(builtin(RINGFX_MESH_SPHERE), 40), .lit = true, .view_mask = 1},
             {UPRIGHT(builtin(RINGFX_MESH_SHARD), 40), .lit = true, .view_mask = 2});
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    put(emitter, 1, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    studio.view.lighting = &sun_from_the_camera;
    studio.view.view_mask = 1;
    const Picture sphere = shoot();
    ck_assert_float_eq_tol(total(&sphere).a / (GLM_PIf * 20 * 20), 1, 0.06F);
    ASSERT_COLOR(sphere.at[32][44], GREY(sqrtf(1 - 0.625F * 0.625F), 1), 0.03F);

    /* Every face that shows is turned towards the camera, and so towards this sun. */
    studio.view.view_mask = 2;
    const Picture shard = shoot();
    ck_assert_float_gt(total(&shard).a, 100);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert(shard.at[i / SIDE][i % SIDE].a == 0 || shard.at[i / SIDE][i % SIDE].r > 0);
}

DRAW_TEST(host_mesh_has_its_normals_and_a_cutout_texture) {
    uint32_t texels[16 * 16] = {0};
    for (int i = 0; i < 8 * 8; i++)
        texels[i / 8 * 16 + i % 8] = 0xff00ff00;
    const ringfx_mesh card =
        make_card((float[]){0.6F, 0, 0.8F, 0.6F, 0, 0.8F, 0.6F, 0, 0.8F, 0.6F, 0, 0.8F});
    const ringfx_texture top_left =
        make_texture(texels, (ringfx_texture_desc){.width = 16, .height = 16});
    put(PLAY({.mesh = card,
              .size = {.min = 16},
              .facing = RINGFX_FACING_AXIS,
              .lit = true,
              .blend = RINGFX_BLEND_CUTOUT,
              .texture = top_left}),
        0, MIDDLE, MIDDLE, FOCUS);
    ASSERT_OK(ringfx_mesh_release(studio.world, card));
    put(PLAY({UPRIGHT(make_card(NULL), 8), .lit = true}), 0, 8, 8, FOCUS);
    step(FRAME);

    studio.view.lighting = &sun_from_the_camera;
    Picture expected = {0};
    PAINT(&expected, 28, 36, 8, .color = {0, 0.8F, 0, 1});
    PAINT(&expected, 8, 8, 8, .color = GREY(1, 1));
    ASSERT_SHOT(&expected, 1e-3F);
}

/* The texel 204, 153, 230 is (0.6, 0.2, 0.804). A mirror must not turn it over. */
DRAW_TEST(normal_map_on_a_mesh_follows_its_uvs) {
    const ringfx_texture slope =
        make_texture(&(uint32_t){0xffe699cc},
                     (ringfx_texture_desc){.width = 1, .height = 1, .normal_map = true});
    put(PLAY({UPRIGHT(make_card(NULL), 16), .lit = true, .normal_map = slope}), 0, MIDDLE, MIDDLE,
        FOCUS);
    step(FRAME);
    studio.view.lighting = &(ringfx_lighting){.sun_direction = {-4, -3, 0}, .sun_color = {1, 1, 1}};
    const float light = (0.6F * 0.8F + 0.2F * 0.6F) / glm_vec3_norm((vec3){0.6F, 0.2F, 0.804F});
    for (int lens = 0; lens < LENSES; lens++) {
        use_lens(lens);
        ASSERT_COLOR(shoot().at[32][32], GREY(light, 1), 5e-3F);
    }
    glm_translate_x(studio.eye, SIDE);
    glm_scale(studio.eye, (vec3){-1, 1, 1});
    ASSERT_COLOR(shoot().at[32][32], GREY(light, 1), 5e-3F);
}

/* It lies along the line of sight, with its centre far behind the camera. */
DRAW_TEST(long_mesh_reaches_in_from_outside_the_view) {
    put(PLAY({.mesh = builtin(RINGFX_MESH_CUBE),
              .size = {.min = 8},
              .blend = RINGFX_BLEND_OPAQUE,
              .aspect = 10,
              .axis = {0, 0, 1},
              .facing = RINGFX_FACING_PLANE}),
        0, MIDDLE, MIDDLE, -30);
    step(FRAME);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 8, .color = GREY(1, 1));
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(back_of_an_open_mesh_is_lit_as_its_own_side) {
    put(PLAY({UPRIGHT(make_card(NULL), 16), .lit = true, .rotation_degrees = {.min = 180}}), 0,
        MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    studio.view.lighting = &sun_from_the_camera;
    ASSERT_COLOR(shoot().at[32][32], GREY(1, 1), 1e-3F);
}
