/* Custom GLSL for each pixel. One source serves most of these, since each takes seconds to compile.
 */
#include "style.h"

static const char source[] =
    "vec4 ringfx_pixel(vec4 color) {\n"
    "    if (mode.x == 1.0)\n"
    "        return vec4(ringfx_uv(), ringfx_image(1u, 2.0 * ringfx_uv()).a, 1);\n"
    "    if (mode.x == 2.0)\n"
    "        return vec4(ringfx_position().xy, ringfx_age() / ringfx_lifetime(), 1);\n"
    "    if (mode.x == 3.0)\n"
    "        return vec4(min(ringfx_scene_gap(), 99.0), dot(ringfx_normal(), ringfx_to_camera()),\n"
    "                    ringfx_emitter_position().y, 1);\n"
    "    return color.grba;\n"
    "}";
static const ringfx_parameter mode = {.name = "mode"};

#define HOOKED .pixel_glsl = {.source = source, .parameters = &mode, .parameter_count = 1}

static Color in_mode(ringfx_effect effect, float value) {
    ASSERT_OK(ringfx_effect_set_parameter(studio.world, effect, "mode", (float[4]){value}));
    clear();
    build_wall(0, 0, SIDE, SIDE, FOCUS + 7);
    draw();
    return AT(take_picture(), 40, 24);
}

DRAW_TEST(hook_has_its_images_its_place_and_the_scene) {
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_pixel_image images[] = {
        {make_texture(&(uint32_t){0}, (ringfx_texture_desc){.width = 1, .height = 1})},
        {make_wedge()}};
    const ringfx_layer_desc layer = {SQUARES(SIDE),          LASTING,
                                     COLORED(1, 2, 3, 0.5F), HOOKED,
                                     .pixel_images = images, .pixel_image_count = 2};
    const ringfx_effect effect = make_effect(studio.world, &layer, 1);
    show_one(
        make_emitter(studio.world, &(ringfx_emitter_desc){.effect = effect, .position = {0, 6, 0}}),
        1);
    ASSERT_COLOR(in_mode(effect, 0), RGBA(1, 0.5F, 1.5F, 0), CLOSE);
    ASSERT_COLOR(in_mode(effect, 1), RGBA(40.5F / 64, 24.5F / 64, 17.0F / 64, 0), 0.01F);
    ASSERT_COLOR(in_mode(effect, 2), RGBA(40.5F, 24.5F, 0.25F, 0), 1e-3F);
    ASSERT_COLOR(in_mode(effect, 3), RGBA(7, 1, 6, 0), 1e-3F);
}

DRAW_LOOP_TEST(hooked_layers_lie_in_order_among_the_rest, 2) {
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_emitter emitter =
        PLAY({SQUARES(SIDE), BLENDED(ALPHA), COLORED(1, 0, 0, 0.5F), HOOKED},
             {SQUARES(SIDE), BLENDED(ALPHA), COLORED(1, 0, 0, 0.5F)},
             {SQUARES(SIDE), BLENDED(ALPHA), COLORED(0, 0, 1, 0.5F), HOOKED});
    static const uint32_t layers[] = {1, 2, 1, 0, 1};
    static const Color colors[] = {{0, 0.5F, 0, 0.5F}, {0.5F, 0, 0, 0.5F}, {0, 0, 0.5F, 0.5F}};
    Picture expected = {0};
    for (uint32_t i = 0; i < COUNT(layers); i++) {
        put(emitter, layers[i], MIDDLE, MIDDLE, 60 - 10.0F * (float)i);
        PAINT(&expected, MIDDLE, MIDDLE, SIDE, .color = colors[layers[i]]);
    }
    step(0);
    if (_i == 0) {
        ASSERT_SHOT(&expected, CLOSE);
        return;
    }
    clear();
    ASSERT_OK(ringfx_world_prepare(studio.world, &studio.view));
    ASSERT_OK(ringfx_world_draw_range(studio.world, 35, INFINITY));
    ASSERT_OK(ringfx_world_draw_range(studio.world, -INFINITY, 35));
    ASSERT_CANVAS(&expected, CLOSE);
}

DRAW_TEST(fault_in_a_hook_names_its_file_and_line) {
    const ringfx_layer_desc layer = {
        .pixel_glsl = {.source = "vec4 ringfx_pixel(vec4 color) {\n return colour; }",
                       .file = "field.glsl"}};
    ringfx_effect effect;
    ASSERT_RESULT(ringfx_effect_create(studio.world,
                                       &(ringfx_effect_desc){.layers = &layer, .layer_count = 1},
                                       &effect),
                  RINGFX_SHADER_ERROR);
    ASSERT_CONTAINS(gpu.log.last, "field.glsl:2");
}

DRAW_TEST(one_hooked_layer_too_many_is_refused) {
    static ringfx_layer_desc layers[RINGFX_MAX_PIXEL_HOOKS];
    for (uint32_t i = 0; i < COUNT(layers); i++)
        layers[i] = (ringfx_layer_desc){HOOKED};
    const ringfx_effect_desc desc = {.layers = layers, .layer_count = COUNT(layers)};
    ringfx_effect effect = make_effect(studio.world, layers, COUNT(layers));
    ASSERT_OK(ringfx_effect_set(studio.world, effect, &desc));
    ASSERT_RESULT(ringfx_effect_create(studio.world,
                                       &(ringfx_effect_desc){.layers = layers, .layer_count = 1},
                                       &effect),
                  RINGFX_FULL);
}
