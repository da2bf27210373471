/* What a host is told when its driver, or a shader, will not do. */
#include "fixture.h"
#include "gl/program.h"
#include "gl/shader_source.h"

#include <stdio.h>
#include <string.h>

static void assert_context_refused(const char *reason) {
    ringfx_context *context = NULL;
    ASSERT_RESULT(ringfx_context_create(&gpu.desc, &context), RINGFX_UNSUPPORTED);
    ck_assert_ptr_null(context);
    ASSERT_CONTAINS(gpu.log.last, reason);
}

/* Loading for 2.1 asks for GL_EXTENSIONS, which is an error in a core profile. */
FIXTURE_TEST(older_context_is_refused_with_its_version, 1, gpu_setup_compatibility, gpu_teardown) {
    static const char *const versions[] = {"2.1 Antique", "3.3 Old", "4.4 Nearly"};
    for (uint32_t i = 0; i < COUNT(versions); i++) {
        layer_faults()->version = versions[i];
        assert_context_refused(versions[i]);
        ASSERT_CONTAINS(gpu.log.last, "4.5");
    }
}

POOL_TEST(missing_context_is_refused) {
    gpu.desc.load = headless_load;
    headless_make_current(NULL);
    assert_context_refused("current");
    headless_make_current(gpu.headless);
}

POOL_TEST(missing_function_is_named) {
    layer_faults()->hidden_function = "glDispatchComputeIndirect";
    assert_context_refused("glDispatchComputeIndirect");
}

POOL_TEST(world_is_refused_where_vertex_shaders_have_no_storage) {
    layer_faults()->no_vertex_blocks = true;
    gpu_recreate_context();
    ASSERT_RESULT(ringfx_world_create(gpu.context, &(ringfx_world_desc){.capacity = 1}, &world),
                  RINGFX_UNSUPPORTED);
    ASSERT_CONTAINS(gpu.log.last, "vertex");
}

POOL_TEST(unknown_group_size_is_refused) {
    const ringfx_world_desc descs[] = {{.capacity = 1, .tuning.group_size = 48},
                                       {.capacity = 1, .tuning.sort_group_size = 512}};
    for (uint32_t i = 0; i < COUNT(descs); i++) {
        ASSERT_RESULT(ringfx_world_create(gpu.context, &descs[i], &world), RINGFX_INVALID);
        ASSERT_CONTAINS(gpu.log.last, i ? "sort_group_size" : "group_size");
    }
}

static int first_line_with(const char *name, const char *words) {
    char text[FILENAME_MAX];
    (void)snprintf(text, sizeof text, "%s/glsl/%s", SOURCE_DIR, name);
    FILE *file = fopen(text, "r");
    ck_assert_ptr_nonnull(file);
    int line = 1;
    while (fgets(text, sizeof text, file) && !strstr(text, words))
        line++;
    (void)fclose(file);
    return line;
}

POOL_TEST(each_driver_s_position_in_a_log_becomes_a_file_and_a_line) {
    static const ShaderSource source = {.runs = {{"first", 1, 1}, {"second", 10, 7}},
                                        .run_count = 2};
    const char *logs[] = {"0:12(5): error", "0(12) : error", "0:12: error"};
    for (size_t i = 0; i < COUNT(logs); i++) {
        char explained[64];
        ringfx_source_explain(&source, logs[i], explained, sizeof explained);
        ck_assert_str_eq(explained, "second:9: error");
    }
}

/* A macro turns one name into a number, in a file two includes deep or in the main one. */
POOL_LOOP_TEST(compile_error_names_the_file_and_the_line, 2) {
    const char *file = _i ? "pool/patch_emitters.comp" : "common/dispatch.glsl";
    const char *name = _i ? "changed" : "invocation_index";
    char defines[64], place[64];
    (void)snprintf(defines, sizeof defines, "#define GROUP_SIZE 32u\n#define %s 1", name);
    (void)snprintf(place, sizeof place, "%s:%d:", file,
                   first_line_with(file, _i ? "changed[" : name));
    const ProgramDesc desc = {.file = "pool/patch_emitters.comp", .defines = defines};
    ProgramSet set = {0};
    ASSERT_OK(ringfx_programs_find(gpu.context, &desc, &set, &(Program *){NULL}));
    ASSERT_RESULT(ringfx_programs_build(gpu.context, &set, NO_DEADLINE), RINGFX_SHADER_ERROR);
    ringfx_programs_release(gpu.context, &set);
    ASSERT_CONTAINS(gpu.log.last, place);
}
