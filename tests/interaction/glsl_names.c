#include "particles/describe/glsl_names.h"

#include "support/callbacks.h"
#include "support/test.h"

static const char ours[] = "// A comment with a FALSE_LEAD and float misleading;\n"
                           "#define TWICE(v) \\\n    float continued = ((v) * 2\n"
                           "layout(local_size_x = GROUP_SIZE) in;\n"
                           "const float TAU = 6.28, quarter = 0.25 * sqrt(2.0);\n"
                           "struct Particle { vec3 position; };\n"
                           "layout(std430, binding = 0) readonly buffer Block { uint words[]; };\n"
                           "#if defined(GL_ES)\n"
                           "uint hash(uint seed) { float local; if (true) { return seed; } }\n"
                           "#endif\n"
                           "float ringfx_age();\n"
                           "void main() {}\n";

static Host make_host(TestAllocator *state) {
    Host host;
    const ringfx_allocator allocator = test_allocator(state);
    ASSERT_OK(ringfx_host_init(&host, &allocator, &(ringfx_log){0}));
    return host;
}

static const struct {
    const char *source;
    uint32_t hooks;
} hook_cases[] = {
    {NULL, 0},
    {"void ringfx_spawn() {}", 1},
    {"void\r\nringfx_update\r\n(float dt) {}", 2},
    {"vec4 ringfx_color(vec4 c) { return c; } void ringfx_spawn() {}", 5},
    {"// void ringfx_spawn() {}\n/* void ringfx_update(float dt) {}\n */ vec4 ringfx_color(", 4},
    {"// joined \\\r\nvoid ringfx_spawn() {}", 0},
    {"// an old Mac's line\rvoid ringfx_spawn() {}", 1},
    {"void ringfx_spawned(); void my_ringfx_update();", 0},
    {"/* never closed: ringfx_spawn", 0},
    {"/*/ ringfx_spawn */ ringfx_update // \\", 2},
    {"void ringfx_up\\\r\ndate(float dt) {} /\\\n/ ringfx_spawn\n/* *\\\n/ ringfx_color", 6},
    {"#define HOOK(name) ringfx_##name\nvoid HOOK(spawn)() {}", 1},
    {"#define JOIN(a, b) a##b\nvoid ringfx_spawn() { vec4 color; color.r = 1.0; }", 1},
};

LOOP_TEST(hooks_are_found_outside_comments, COUNT_OF(hook_cases)) {
    ck_assert_uint_eq(ringfx_glsl_hooks(hook_cases[_i].source), hook_cases[_i].hooks);
}

TEST(only_prototypes_with_the_right_types_count) {
    ck_assert_uint_eq(
        ringfx_glsl_prototypes("void ringfx_spawn(void); vec4 ringfx_color(in vec4);"), 5);
    ck_assert_uint_eq(ringfx_glsl_prototypes("void ringfx_spawn() { ringfx_spawn(); }\n"
                                             "void ringfx_update(); vec3 ringfx_color(vec4 c);"),
                      0);
}

static const char *const copy_cases[][2] = {
    {"", ""},
    {"float hash(vec2 p); void main()", "float ringfx_own_hash(vec2 p); void ringfx_own_main()"},
    {"#ifndef TAU\r\n#define TAU 6.\r\n",
     "#ifndef ringfx_own_TAU\r\n#define ringfx_own_TAU 6.\r\n"},
    {"TWICE+GROUP_SIZE", "ringfx_own_TWICE+ringfx_own_GROUP_SIZE"},
    {"Particle quarter", "ringfx_own_Particle ringfx_own_quarter"},
    {"ha\\\nsh re\\\nhash", "ringfx_own_ha\\\nsh re\\\nhash"},
    {"Block.words", "ringfx_own_Block.ringfx_own_words"},
    {"\xef\xbb\xbf"
     "float a;",
     "float a;"},
    {"hash2 rehash /* hash */ 1.TAU // hash", NULL},
    {"position seed local misleading FALSE_LEAD continued", NULL},
    {"layout in sqrt float const struct buffer readonly defined if return uint void", NULL},
    {"ringfx_age GL_ES", NULL},
};

LOOP_TEST(only_our_macros_and_globals_are_renamed, COUNT_OF(copy_cases)) {
    TestAllocator state = {0};
    Host host = make_host(&state);
    const char *source = copy_cases[_i][0], *expected = copy_cases[_i][1];
    char *copy = NULL;
    ASSERT_OK(ringfx_glsl_isolate(&host, ours, source, false, &copy));
    ck_assert_str_eq(copy, expected ? expected : source);
    ringfx_free(&host, copy);
    ck_assert_int_eq(state.live, 0);
}

TEST(prelude_declares_each_parameter_in_order) {
    TestAllocator state = {0};
    Host host = make_host(&state);
    const ringfx_parameter parameters[] = {{.name = "tint"}, {.name = "x"}};
    char *prelude = NULL;
    ASSERT_OK(ringfx_glsl_prelude(
        &host, &(ringfx_glsl){.parameters = parameters, .parameter_count = 2}, &prelude));
    ck_assert_str_eq(prelude, "vec4 tint = ringfx_parameters[0];\n"
                              "vec4 x = ringfx_parameters[1];\n"
                              "void ringfx_take_parameters() {\n"
                              "tint = ringfx_parameter(0u);\n"
                              "x = ringfx_parameter(1u);\n"
                              "}");
    ringfx_free(&host, prelude);
}

TEST(a_failed_allocation_leaves_nothing_behind) {
    TestAllocator state = {0};
    Host host = make_host(&state);
    char *copy = NULL;
    uint32_t failures = 0;
    for (ringfx_result result = RINGFX_OUT_OF_MEMORY; result != RINGFX_OK; failures++) {
        ck_assert_int_eq(result, RINGFX_OUT_OF_MEMORY);
        ck_assert_int_eq(state.live, 0);
        state.fail_in = failures + 1;
        result = ringfx_glsl_isolate(&host, ours, "hash", false, &copy);
    }
    ck_assert_uint_gt(failures, 2);
    ringfx_free(&host, copy);
}
