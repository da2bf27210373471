/* Every program that a world can ask for compiles, with each way of reading and drawing. */
#include "particles/draw/lights.h"
#include "particles/draw/renderer.h"
#include "particles/step/step.h"
#include "support/stage.h"

static void compile(const ringfx_tuning *tuning, Features features) {
    const Device device = {
        .context = gpu.context, .tuning = *tuning, .motion_vectors = tuning->group_atomics};
    ProgramSet programs = {0};
    const Loading loading = {&device, &programs};
    List list = {0};
    ASSERT_OK(ringfx_step_require(&loading, &(Needs){.features = features, .kinds = UINT32_MAX},
                                  &(Stepper){.list = &list}));
    ASSERT_OK(ringfx_renderer_require(&loading, features, &(Renderer){.list = &list}));
    Lights lights = {0};
    ASSERT_OK(ringfx_lights_require(&loading, &lights));
    ringfx_buffer_destroy(gpu.context, &lights.words);
    ASSERT_OK(ringfx_atlas_require(&loading, &(Atlas){0}));
    ASSERT_OK(ringfx_programs_build(gpu.context, &programs, NO_DEADLINE));
    ck_assert_uint_gt(programs.count, 0);
    ringfx_programs_release(gpu.context, &programs);
}

/* One feature brings a pass in and another sets its level, so pairs reach every program. */
GPU_LOOP_TEST(every_variant_compiles, 2) {
    const ringfx_tuning tunings[] = {
        {256, 256, RINGFX_QUADS_TRIANGLES, .reads = RINGFX_READS_STORAGE},
        {64, 32, RINGFX_QUADS_INSTANCED, RINGFX_READS_TEXELS, .group_atomics = true}};
    for (uint32_t first = 0; first < FEATURE_COUNT; first++)
        for (uint32_t second = 0; second <= first; second++)
            compile(&tunings[_i], (Features)1 << first | (Features)1 << second);
}

GPU_LOOP_TEST(the_sort_compiles_for_each_group_size, 4) {
    Sort sort = {0};
    ASSERT_OK(ringfx_sort_create(gpu.context, 1, 32U << _i, &sort));
    ringfx_sort_destroy(gpu.context, &sort);
}

GPU_LOOP_TEST(custom_glsl_compiles_with_every_hook_at_each_level, 3) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 1, .debug_capacity = 1});
    const char *source = "void ringfx_spawn() { ringfx_debug(vec4(1)); }\n"
                         "void ringfx_update(float dt) { ringfx_set_velocity(vec3(dt)); }\n"
                         "vec4 ringfx_color(vec4 color) { return color; }\n";
    const ringfx_layer_desc layer = {
        .glsl.source = source, .noise.strength = (float)_i, .collision.enabled = _i == 2};
    make_effect(world, &layer, 1);
    ringfx_world_destroy(world);
}

GPU_LOOP_TEST(custom_glsl_compiles_with_all_steering_at_each_level, 3) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 1, .debug_capacity = 1});
    const char *source =
        "void ringfx_spawn() { ringfx_set_storage(vec4(ringfx_index(), ringfx_burst_size(), 0, "
        "0)); }\n"
        "void ringfx_update(float dt) {\n"
        "    ringfx_set_velocity((ringfx_emitter_transform() * ringfx_storage()).xyz * dt);\n"
        "    ringfx_set_size(ringfx_emitter_time());\n"
        "}\n"
        "vec4 ringfx_color(vec4 color) { return color * ringfx_storage(); }\n";
    const ringfx_curve curve = {&(ringfx_curve_key){0, 1}, 1};
    const ringfx_layer_desc layer = {.glsl.source = source,
                                     .noise.strength = (float)_i,
                                     .collision.enabled = _i == 2,
                                     .events.collision = _i == 2,
                                     .damping.min = 1,
                                     .orbit.degrees.min = 1,
                                     .force_over_life.x = curve,
                                     .gravity_max = {1},
                                     .hue_degrees.min = 1,
                                     .size_over_life_max = curve};
    make_effect(world, &layer, 1);
    ringfx_world_destroy(world);
}

GPU_TEST(pixel_hook_compiles) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 1});
    const ringfx_layer_desc layer = {.pixel_glsl.source =
                                         "vec4 ringfx_pixel(vec4 color) { return color * "
                                         "ringfx_image(0u, ringfx_uv()) * ringfx_scene_gap(); }"};
    make_effect(world, &layer, 1);
    ringfx_world_destroy(world);
}
