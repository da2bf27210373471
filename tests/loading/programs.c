/* Programs are few, belong to the context, and do not depend on what else is loaded. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

LOADING_TEST(sixteen_effects_link_fifty_programs_at_most_and_a_second_world_none) {
    for (int round = 0; round < 2; round++) {
        const uint64_t before = layer_counts().links;
        use_world((ringfx_world_desc){.capacity = round ? 100000 : 65536});
        for (size_t i = 0; i < SIXTEEN; i++) {
            play_thinly(load(sixteen[round ? SIXTEEN - 1 - i : i]));
            frame();
        }
        ck_assert_uint_le(layer_counts().links - before, round ? 0 : 50);
    }
    ck_assert_uint_eq(layer_calls("glDeleteProgram"), 0);
}

LOADING_TEST(another_effect_of_the_same_kinds_compiles_nothing) {
    ringfx_layer_desc layers[] = {{.noise.strength = 1, .blend = RINGFX_BLEND_ALPHA},
                                  {.glsl.source = "void ringfx_update(float dt) {}"}};
    make_effect(world, layers, 2);
    const uint64_t compiles = layer_counts().compiles;
    layers[0] = (ringfx_layer_desc){.forces = &(ringfx_force_desc){.strength = 1},
                                    .force_count = 1,
                                    .shape.type = RINGFX_SHAPE_SPHERE,
                                    .blend = RINGFX_BLEND_PREMULTIPLIED};
    layers[1].drag = 3;
    make_effect(world, layers, 2);
    ck_assert_uint_eq(layer_counts().compiles, compiles);
}

static char used[1024];

static void GLAD_API_PTR note_program(GLuint program) {
    const size_t length = strlen(used);
    (void)snprintf(used + length, sizeof used - length, "%u ", program);
    ((PFNGLUSEPROGRAMPROC)layer_load("glUseProgram"))(program);
}

static ringfx_proc load_noting_programs(const char *name) {
    return strcmp(name, "glUseProgram") == 0 ? (ringfx_proc)note_program : layer_load(name);
}

LOADING_TEST(loading_other_effects_changes_no_program_of_a_frame) {
    gpu.desc.load = load_noting_programs;
    gpu_recreate_context();
    use_world((ringfx_world_desc){.capacity = 65536});
    play_thinly(load("fountain"));
    frame();
    used[0] = '\0';
    frame();
    char alone[sizeof used];
    memcpy(alone, used, sizeof used);
    ck_assert_uint_gt(strlen(alone), 10);

    for (size_t i = 0; i < SIXTEEN; i++)
        load(sixteen[i]);
    frame();
    used[0] = '\0';
    frame();
    ck_assert_str_eq(used, alone);
}

LOADING_TEST(trimming_deletes_only_the_programs_of_glsl_that_is_gone) {
    const ringfx_layer_desc custom = {.glsl.source = "void ringfx_update(float dt) {}"};
    ASSERT_OK(ringfx_effect_release(world, make_effect(world, &(ringfx_layer_desc){0}, 1)));
    ASSERT_OK(ringfx_effect_release(world, make_effect(world, &custom, 1)));
    const uint64_t links = layer_counts().links;
    ASSERT_OK(ringfx_effect_release(world, make_effect(world, &custom, 1)));
    ck_assert_uint_eq(layer_counts().links, links);

    ASSERT_OK(ringfx_world_trim(world));
    const uint64_t deleted = layer_calls("glDeleteProgram");
    ck_assert_uint_gt(deleted, 0);
    make_effect(world, &(ringfx_layer_desc){0}, 1);
    make_effect(world, &custom, 1);
    ck_assert_uint_eq(layer_counts().links - links, deleted);
}
