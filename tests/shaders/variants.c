/* Shaders are compiled for the features in use, so each feature must stand alone and with all. */
#include "particles/programs.h"
#include "particles/sort.h"
#include "support/stage.h"

enum {
    FEATURE_BITS = 32
};

static void compile(const ringfx_tuning *tuning, uint32_t features) {
    Programs programs = {0};
    ASSERT_OK(ringfx_programs_update(gpu.context, tuning, features | WORLD_EFFECTS, &programs));
    ck_assert_uint_ne(programs.names[PROGRAM_SIMULATE_COASTING], 0);
    ringfx_programs_destroy(gpu.context, &programs);
}

GPU_LOOP_TEST(each_feature_compiles_alone, FEATURE_BITS) {
    compile(&(ringfx_tuning){64, 64, RINGFX_QUADS_TRIANGLES, RINGFX_READS_STORAGE, false, false},
            1U << _i);
}

GPU_TEST(all_features_compile_together) {
    compile(&(ringfx_tuning){64, 64, RINGFX_QUADS_TRIANGLES, RINGFX_READS_STORAGE, false, false},
            UINT32_MAX);
    compile(&(ringfx_tuning){256, 256, RINGFX_QUADS_INSTANCED, RINGFX_READS_TEXELS, true, false},
            UINT32_MAX);
}

GPU_LOOP_TEST(the_sort_compiles_for_each_group_size, 4) {
    Sort sort = {0};
    ASSERT_OK(ringfx_sort_create(gpu.context, 1, 32U << _i, &sort));
    ringfx_sort_destroy(gpu.context, &sort);
}

GPU_TEST(custom_glsl_compiles_with_every_hook) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 1, .debug_capacity = 1});
    const char *source = "void ringfx_spawn() { ringfx_debug(vec4(1)); }\n"
                         "void ringfx_update(float dt) { ringfx_set_velocity(vec3(dt)); }\n"
                         "vec4 ringfx_color(vec4 color) { return color; }\n";
    make_effect(world, &(ringfx_layer_desc){.glsl = {.source = source}}, 1);
    ringfx_world_destroy(world);
}
