/* Which hooks a source has is the preprocessor's to say, and its errors are its author's alone. */
#include "gl/shader_source.h"
#include "rig.h"

#include <string.h>

/* After a second, the particle's X says whether it was spawned, and its Y whether it was updated.
 */
#define SPAWN_BODY "{ ringfx_set_position(vec3(0.25, 0, 0)); }\n"
#define UPDATE_BODY "{ ringfx_set_velocity(vec3(0, 0.25, 0)); }\n"
#define SPAWN "void ringfx_spawn() " SPAWN_BODY
#define UPDATE "void ringfx_update(float dt) " UPDATE_BODY
#define COLOR "vec4 ringfx_color(vec4 color) { return vec4(0, 1, 0, 1); }\n"
#define DEAD(code) "#if 0\n" code "#endif\n"

static ringfx_layer_desc layer_with(const char *source) {
    static const ringfx_burst one = {.count = 1};
    return (ringfx_layer_desc){.spawn = {.bursts = &one, .burst_count = 1},
                               .lifetime.min = LONG_LIFE,
                               .size.min = 2,
                               .color.min = {0.5F, 0, 0, 1},
                               .sprite = RINGFX_SPRITE_SQUARE,
                               .glsl = {.source = source, .file = "own.glsl"}};
}

static const struct {
    const char *source;
    bool spawns, updates, colors;
} sources[] = {
    {SPAWN DEAD(UPDATE), true, false, false},
    {DEAD(SPAWN COLOR) UPDATE, false, true, false},
    {"#define FAST\n#ifndef FAST\n" UPDATE "#else\n" COLOR "#endif\n", false, false, true},
    {"#define MODE 2\n#if MODE == 1\nvoid ringfx_update() {}\n#elif MODE == 2\n" UPDATE "#endif\n",
     false, true, false},
    {"void ringfx_update(float dt);\n" SPAWN, true, false, false},
    {"vec4 ringfx_color(vec4);\nvoid ringfx_spawn();\n" SPAWN DEAD(COLOR), true, false, false},
    {SPAWN "void unused() {\n" DEAD("ringfx_update(1.0);\n") "}", true, false, false},
    {"#define NEVER_USED void ringfx_spawn() {}\n#define HOOK void ringfx_update(float "
     "dt)\nHOOK " UPDATE_BODY,
     false, true, false},
    {"#define HOOK(name) void ringfx_##name\nHOOK(spawn)() " SPAWN_BODY "vec4 color;", true, false,
     false},
    {"void ringfx_up\\\ndate(float dt) " UPDATE_BODY "// off \\\n" SPAWN "/*\n" COLOR "*/", false,
     true, false},
};

GPU_LOOP_TEST(the_hooks_that_the_preprocessor_keeps_are_those_that_run, COUNT(sources)) {
    const ringfx_layer_desc layer = layer_with(sources[_i].source);
    const Rig rig = make_rig(NULL, &layer, 1);
    ck_assert_uint_eq(gpu.log.count, 0);
    run_frames(rig.world, 1, 1);
    ASSERT_VECTOR(only_particle(&rig).position,
                  VECTOR(0.25F * sources[_i].spawns, 0.25F * sources[_i].updates, 0), 1e-5F);
    float color[3];
    draw_centre(&rig, color);
    ASSERT_VECTOR(color, sources[_i].colors ? VECTOR(0, 1, 0) : VECTOR(0.5F, 0, 0), 0.01F);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_queued_effect_finds_its_hooks_too) {
    Rig rig = {.world = make_world(&(ringfx_world_desc){.capacity = 16})};
    const ringfx_layer_desc layer = layer_with(SPAWN DEAD(UPDATE COLOR));
    ASSERT_OK(ringfx_effect_queue(
        rig.world, &(ringfx_effect_desc){.layers = &layer, .layer_count = 1}, &rig.effect));
    ck_assert_uint_eq(layer_counts().compiles, 0);
    for (uint32_t remaining = 1; remaining > 0;)
        ASSERT_OK(ringfx_world_load_queued(rig.world, 0, &remaining));
    ASSERT_OK(ringfx_effect_get_status(rig.world, rig.effect));
    make_emitter(rig.world, &(ringfx_emitter_desc){.effect = rig.effect});
    run_frames(rig.world, 1, 1);
    ASSERT_VECTOR(only_particle(&rig).position, VECTOR(0.25F, 0, 0), 1e-5F);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_source_that_defines_what_it_names_is_compiled_once) {
    ringfx_layer_desc layer = layer_with(COLOR);
    const Rig rig = make_rig(NULL, &layer, 1);
    const uint64_t compiles = layer_counts().compiles;
    layer = layer_with("#define JOIN(a, b) a##b\n#if 1\n" SPAWN UPDATE COLOR "#endif\n");
    make_effect(rig.world, &layer, 1);
    ck_assert_uint_eq(layer_counts().compiles, compiles + 1);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_hook_with_wrong_types_or_none_at_all_is_told_the_right_ones) {
    static const char *const wrong[] = {
        SPAWN "void ringfx_update() {}",
        SPAWN "void ringfx_update();\nvoid ringfx_update() {}",
        DEAD(SPAWN) UPDATE "vec4 ringfx_color(vec3 color) { return vec4(1); }",
        "void ringfx_spawn(uint seed) {}",
        DEAD(SPAWN UPDATE),
        "void ringfx_spawn();",
        "void ringfx_Spawn() {}",
    };
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 16});
    for (uint32_t i = 0; i < COUNT(wrong); i++) {
        const ringfx_layer_desc layer = layer_with(wrong[i]);
        ASSERT_RESULT(
            ringfx_effect_create(world, &(ringfx_effect_desc){.layers = &layer, .layer_count = 1},
                                 &(ringfx_effect){0}),
            RINGFX_SHADER_ERROR);
        ck_assert_uint_eq(gpu.log.count, i + 1);
        ASSERT_CONTAINS(gpu.log.last, "own.glsl");
        ASSERT_CONTAINS(gpu.log.last,
                        "void ringfx_update(float dt) and vec4 ringfx_color(vec4 color)");
    }
    ringfx_world_destroy(world);
}

GPU_TEST(an_unknown_function_is_the_whole_message) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 16});
    ringfx_layer_desc layer = layer_with("void ringfx_spawn() {\n    nonsense();\n}");
    layer.collision.enabled = true;
    ASSERT_RESULT(ringfx_effect_create(world,
                                       &(ringfx_effect_desc){.layers = &layer, .layer_count = 1},
                                       &(ringfx_effect){0}),
                  RINGFX_SHADER_ERROR);
    ASSERT_CONTAINS(gpu.log.last, "own.glsl:2: error");
    ASSERT_CONTAINS(gpu.log.last, "nonsense");
    ck_assert_msg(!strchr(gpu.log.last, '\n') && !strstr(gpu.log.last, ".comp"), "%s",
                  gpu.log.last);
    ringfx_world_destroy(world);
}

TEST(each_drivers_log_is_cut_down_to_the_users_errors) {
    const ShaderSource source = {
        .has_users_text = true, .runs = {{"ours", 1, 1}, {"own", 11, 1}}, .run_count = 2};
    static const char *const logs[][2] = {
        {"0:3(1): warning: a\n0:12(5): error: b\n  candidate\n0:13(1): warning: c\n",
         "own:2: error: b\n  candidate"},
        {"0(3) : warning C7050: a\n0(12) : error C1503: b\n", "own:2: error C1503: b"},
        {"WARNING: 0:12: a\n  more\nERROR: 0:12: b\n", "ERROR: own:2: b"},
        {"0:3(1): warning: a\n0:0(0): error: recursion\nerror: b",
         "own: error: recursion\nerror: b"},
    };
    for (uint32_t i = 0; i < COUNT(logs); i++) {
        char explained[128];
        ringfx_source_explain(&source, logs[i][0], explained, sizeof explained);
        ck_assert_str_eq(explained, logs[i][1]);
    }
}
