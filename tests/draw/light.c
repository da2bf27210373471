/* Lights, normals and fog. */
#include "studio.h"

static const ringfx_point_light lamps[] = {{{20, 40, -22}, 40, {2, 0, 0}},
                                           {{44, 20, -27}, 20, {0, 0, 3}},
                                           {{32, 32, -60}, 100, {9, 9, 9}}};

static const ringfx_lighting lighting = {.ambient = {0.1F, 0.2F, 0.3F},
                                         .sun_direction = {-2, -1, -2},
                                         .sun_color = {0.5F, 1, 0.25F},
                                         .point_lights = lamps,
                                         .point_light_count = COUNT(lamps)};

static void add_light(vec3 sum, const float color[3], vec3 normal, vec3 to_light, float share) {
    glm_vec3_normalize(to_light);
    glm_vec3_muladds((float *)color, share * fmaxf(glm_vec3_dot(normal, to_light), 0), sum);
}

/* On a sprite 32 wide in the middle of the picture. */
static Color light_on(float u, float v, vec3 normal) {
    vec3 sum, to_light, position = {MIDDLE + 16 * u, MIDDLE + 16 * v, -FOCUS};
    glm_vec3_normalize(normal);
    glm_vec3_copy((float *)lighting.ambient, sum);
    glm_vec3_negate_to((float *)lighting.sun_direction, to_light);
    add_light(sum, lighting.sun_color, normal, to_light, 1);
    for (uint32_t i = 0; i < COUNT(lamps); i++) {
        glm_vec3_sub((float *)lamps[i].position, position, to_light);
        const float reach = fmaxf(1 - glm_vec3_norm(to_light) / lamps[i].radius, 0);
        add_light(sum, lamps[i].color, normal, to_light, reach * reach);
    }
    return RGBA(sum[0], sum[1], sum[2], 1);
}

static Color lit_ball(float u, float v) {
    const float height = sqrtf(fmaxf(1 - u * u - v * v, 0));
    return scaled(light_on(u, v, (vec3){u, v, height}), soft_disc(u, v).a);
}

DRAW_TEST(lit_sprite_is_shaded_like_a_ball_by_every_light) {
    const ringfx_emitter emitter = PLAY(
        {.size = {.min = 32}, COLORED(1, 0.5F, 1, 1), .blend = RINGFX_BLEND_ALPHA, .lit = true},
        {SQUARES(8)});
    put(emitter, 0, MIDDLE, MIDDLE, FOCUS);
    put(emitter, 1, 6, 6, FOCUS);
    step(FRAME);

    for (int lit = 0; lit < 2; lit++) {
        studio.view.lighting = lit ? &lighting : NULL;
        Picture expected = {0};
        PAINT(&expected, 6, 6, 8, .color = GREY(1, 0));
        PAINT(&expected, MIDDLE, MIDDLE, 32, .color = {1, 0.5F, 1, 1},
              .shade = lit ? lit_ball : soft_disc);
        ASSERT_SHOT(&expected, 1e-3F);
    }
}

DRAW_TEST(lights_stay_in_the_world_when_the_camera_rolls) {
    put(PLAY({.size = {.min = 32}, .blend = RINGFX_BLEND_ALPHA, .lit = true}), 0, MIDDLE, MIDDLE,
        FOCUS);
    step(FRAME);
    studio.view.lighting = &lighting;
    glm_lookat((vec3){MIDDLE, MIDDLE, 0}, (vec3){MIDDLE, MIDDLE, -1}, GLM_XUP, studio.eye);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 32, .degrees = 90, .color = GREY(1, 1), .shade = lit_ball);
    ASSERT_SHOT(&expected, 1e-3F);
}

/* The texel 204, 153, 230 is (0.6, 0.2, 0.804), here turned by a quarter. */
static Color lit_slope(float u, float v) {
    return light_on(u, v, (vec3){-0.2F, 0.6F, 0.804F});
}

DRAW_TEST(normal_map_turns_with_its_quad) {
    const ringfx_texture slope =
        make_texture(&(uint32_t){0xffe699cc},
                     (ringfx_texture_desc){.width = 1, .height = 1, .normal_map = true});
    put(PLAY({SQUARES(32), .blend = RINGFX_BLEND_ALPHA, .lit = true, .normal_map = slope,
              .rotation_degrees = {.min = 90}}),
        0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    studio.view.lighting = &lighting;
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 32, .color = GREY(1, 1), .shade = lit_slope);
    ASSERT_SHOT(&expected, 3e-3F);
}

/* Of a ball lit from the left, the right half would get nothing. */
DRAW_TEST(smoke_is_brightest_towards_the_sun_and_scatters_some_beyond) {
    PLAY({.size = {.min = SIDE},
          .sprite = RINGFX_SPRITE_SMOKE,
          .lit = true,
          .spawn = ONE_BURST(20),
          .offset = {MIDDLE, MIDDLE, -FOCUS}});
    step(FRAME);
    const Picture unlit = shoot();
    studio.view.lighting = &(ringfx_lighting){.sun_direction = {1, 0, 0}, .sun_color = {1, 1, 1}};
    const Picture lit = shoot();
    ck_assert_float_gt(lit.at[32][14].r, 0.4F * unlit.at[32][14].r);
    ck_assert_float_gt(lit.at[32][40].r, 0.03F * unlit.at[32][40].r);
    ck_assert_float_lt(lit.at[32][50].r, 0.1F * unlit.at[32][50].r);
}

DRAW_TEST(fog_takes_over_smoke_and_only_dims_added_light) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(8), COLORED(1, 0, 0, 0.5F), .blend = RINGFX_BLEND_ALPHA},
             {SQUARES(8), COLORED(1, 0, 0, 1)},
             {SQUARES(8), COLORED(1, 0, 0, 1), .blend = RINGFX_BLEND_OPAQUE});
    const float alphas[] = {0.5F, 0, 1}, reds[] = {0.5F, 1, 1};
    studio.view.fog = (ringfx_fog){.color = {0, 0.5F, 1}, .density = 0.05F, .start = 20};
    Picture expected = {0};
    for (int i = 0; i < 9; i++) {
        const int layer = i % 3;
        const float x = 10 + 10 * layer, y = 10 + 10 * (i / 3), depth = 10 + 20 * (i / 3);
        const float left = expf(-0.05F * fmaxf(depth - 20, 0)), fog = (1 - left) * alphas[layer];
        put(emitter, layer, x, y, depth);
        PAINT(&expected, x, y, 8, .color = {reds[layer] * left, 0.5F * fog, fog, alphas[layer]});
    }
    step(FRAME);
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(fog_in_perspective_goes_by_distance_from_the_eye) {
    put(PLAY({SQUARES(6)}), 0, MIDDLE + 24.5F, MIDDLE + 0.5F, FOCUS);
    step(FRAME);
    use_lens(LENS_PERSPECTIVE);
    studio.view.fog.density = 0.02F;
    ASSERT_COLOR(shoot().at[32][56], GREY(expf(-0.02F * hypotf(24.5F, FOCUS)), 0), 3e-3F);
}
