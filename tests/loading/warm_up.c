/* Warming up uses every program, and leaves no trace. */
#include "fixture.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PROGRAMS = 256
};

static bool warming, warm[MOST_PROGRAMS];

static void GLAD_API_PTR expect_warm(GLuint program) {
    ck_assert_uint_lt(program, MOST_PROGRAMS);
    warm[program] |= warming;
    if (!warm[program]) {
        char label[128] = "";
        glGetObjectLabel(GL_PROGRAM, program, sizeof label, NULL, label);
        ck_abort_msg("%s was not warmed up", label);
    }
    ((PFNGLUSEPROGRAMPROC)layer_load("glUseProgram"))(program);
}

static ringfx_proc load_expecting_warmth(const char *name) {
    return strcmp(name, "glUseProgram") == 0 ? (ringfx_proc)expect_warm : layer_load(name);
}

static void warm_up(void) {
    const ringfx_view view = front_view();
    ASSERT_OK(ringfx_world_warm_up(world, &view));
}

LOADING_TEST(after_warming_up_the_first_frame_is_a_steady_one) {
    static const char *const names[] = {"fountain", "explosion", "shield"};
    warming = true;
    gpu.desc.load = load_expecting_warmth;
    gpu_recreate_context();
    use_world((ringfx_world_desc){.capacity = 65536});
    ringfx_effect effects[COUNT(names)];
    for (size_t i = 0; i < COUNT(names); i++)
        effects[i] = load(names[i]);
    memset(warm, 0, sizeof warm);
    warm_up();
    warming = false;
    for (size_t i = 0; i < COUNT(names); i++) {
        play_thinly(effects[i]);
        layer_steady_begin();
        frame();
        layer_steady_end();
    }
    ck_assert_uint_gt(read_stats(world).alive, 0);
}

LOADING_TEST(warming_up_changes_no_pixel_and_no_particle) {
    ringfx_layer_desc layers[] = {cover((ringfx_texture){0}), cover((ringfx_texture){0})};
    layers[0].velocity.speed.min = 1;
    layers[1].blend = RINGFX_BLEND_OPAQUE;
    play(world, layers, 2);
    run_frames(world, 2, FRAME);
    const Particles before = read_particles(world);
    const float light = middle_after_draw(0);

    canvas_clear(&canvas, NULL);
    warm_up();
    float *pixels = canvas_read(&canvas), depths[SIDE * SIDE];
    glGetTextureImage(canvas.depth, 0, GL_DEPTH_COMPONENT, GL_FLOAT, sizeof depths, depths);
    for (int i = 0; i < 4 * SIDE * SIDE; i++)
        ck_assert(pixels[i] == 0 && depths[i / 4] == 1);
    const Particles after = read_particles(world);
    ck_assert_uint_eq(after.count, 2);
    ck_assert_float_eq(after.at[0].position[1], before.at[0].position[1]);
    ck_assert_float_eq(after.at[0].age, before.at[0].age);
    ck_assert_float_eq(middle_after_draw(0), light);
    free(pixels);
    free(before.at);
    free(after.at);
}
