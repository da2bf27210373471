/* Shaders are compiled for the features in use, so each feature must stand alone and with all. */
#include "particles/programs.h"
#include "support/gpu.h"

enum {
    FEATURE_BITS = 32
};

static void compile(const ringfx_tuning *tuning, uint32_t features) {
    Programs programs = {0};
    ASSERT_OK(ringfx_programs_update(gpu.context, tuning, features | WORLD_EFFECTS, &programs));
    ck_assert_uint_ne(programs.names[PROGRAM_SIMULATE], 0);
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
