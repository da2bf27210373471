/* The host's GL state: kept, and no hindrance. */
#include "hostile.h"
#include "outcome.h"

#include <fnmatch.h>
#include <stdlib.h>

static GlState saved;

static void save_state(void) {
    read_gl_state(&saved);
}

static bool expect_same_state(const char *call, ringfx_result result) {
    assert_result(result, RINGFX_OK, call, __FILE__, __LINE__);
    assert_gl_state(&saved, call, NULL);
    return false;
}

static void *debug_callback(void) {
    void *callback = NULL;
    glGetPointerv(GL_DEBUG_CALLBACK_FUNCTION, &callback);
    return callback;
}

static void play_under_hostile_state(bool (*after)(const char *call, ringfx_result result)) {
    observer = (Observer){save_state, after};
    const Outcome easy = easy_outcome(scene_play);
    /* Without queries it is left off, and the next canvas would not be cleared. */
    glDepthMask(GL_TRUE);
    Scene scene;
    scene_begin(&scene);
    set_hostile_state();
    scene_play(&scene);
    allow_reading_pixels();
    assert_same_outcome(outcome_of(&scene), easy);
    scene_unload(&scene);
    scene_end(&scene);
}

static void keep_state_errors_and_callback(void) {
    const void *callback = debug_callback();
    glEnable(GL_TRIANGLES);
    ASSERT_CONTAINS(layer_take_problems(), "GL_INVALID_ENUM");
    gpu.desc.debug_groups = true;
    gpu_recreate_context();
    play_under_hostile_state(expect_same_state);
    ck_assert_uint_eq(glGetError(), GL_INVALID_ENUM);
    ck_assert_uint_eq(glGetError(), GL_NO_ERROR);
    ck_assert_ptr_eq(debug_callback(), callback);
}

GPU_TEST(hostile_core_state_is_kept_and_changes_no_result) {
    keep_state_errors_and_callback();
}

FIXTURE_TEST(hostile_compatibility_state_is_kept_and_changes_no_result, 1, gpu_setup_compatibility,
             gpu_teardown) {
    keep_state_errors_and_callback();
}

/* The list in docs/embedding.md. */
static bool is_documented_as_touched(const StateValue *value) {
    static const struct {
        const char *pattern;
        int first, last;
    } touched[] = {{"CURRENT_PROGRAM", -1, -1},
                   {"VERTEX_ARRAY_BINDING", -1, -1},
                   {"ELEMENT_ARRAY_*", -1, -1},
                   {"DRAW_FRAMEBUFFER_BINDING", -1, -1},
                   {"*_INDIRECT_BUFFER_*", -1, -1},
                   {"QUERY_BUFFER_BINDING", -1, -1},
                   {"SHADER_STORAGE_*", -1, 7},
                   {"UNIFORM_BUFFER_*", -1, 2},
                   {"TEXTURE_BINDING_[23]D*", 0, 6},
                   {"TEXTURE_BINDING_BUFFER", 3, 3},
                   {"TEXTURE_BINDING_BUFFER", 7, 12},
                   {"TEXTURE_BINDING_BUFFER", 14, 14},
                   {"TEXTURE_BINDING_2D", 13, 13},
                   {"SAMPLER_BINDING", 13, 13},
                   {"SAMPLER_BINDING", 0, 6},
                   {"IMAGE_BINDING_*", 0, 1},
                   {"UNPACK_SKIP_[PR]*", -1, -1},
                   {"UNPACK_SWAP_BYTES", -1, -1},
                   {"VIEWPORT", 0, 0},
                   {"BLEND*", 0, 0},
                   {"COLOR_WRITEMASK", 0, 7},
                   {"DEPTH_TEST", -1, -1},
                   {"DEPTH_FUNC", -1, -1},
                   {"DEPTH_WRITEMASK", -1, -1},
                   {"DEPTH_CLAMP", -1, -1},
                   {"CULL_FACE", -1, -1},
                   {"POLYGON_MODE", -1, -1},
                   {"POLYGON_SMOOTH", -1, -1},
                   {"POLYGON_OFFSET_FILL", -1, -1},
                   {"RASTERIZER_DISCARD", -1, -1},
                   {"COLOR_LOGIC_OP", -1, -1},
                   {"CLIP_DISTANCE?", -1, -1},
                   {"SAMPLE_[ACM]*", -1, -1}};
    for (size_t i = 0; i < COUNT(touched); i++) {
        if (value->index >= touched[i].first && value->index <= touched[i].last &&
            fnmatch(touched[i].pattern, value->name, 0) == 0)
            return true;
    }
    return false;
}

static bool expect_documented_changes(const char *call, ringfx_result result) {
    assert_result(result, RINGFX_OK, call, __FILE__, __LINE__);
    assert_gl_state(&saved, call, is_documented_as_touched);
    return false;
}

static void forbid_queries(void) {
    gpu.desc.no_state_queries = true;
    layer_faults()->reports_resets = true;
    gpu_recreate_context();
}

GPU_TEST(without_queries_only_the_documented_state_is_touched) {
    forbid_queries();
    play_under_hostile_state(expect_documented_changes);
}

GPU_TEST(without_queries_a_frame_asks_nothing) {
    forbid_queries();
    Scene scene;
    scene_begin(&scene);
    scene_play(&scene);
    const uint64_t queries = layer_counts().state_queries;
    scene_frames(&scene, 3);
    ck_assert_uint_eq(layer_counts().state_queries, queries);
    scene_end(&scene);
}

GPU_TEST(a_bound_program_that_the_host_deleted_raises_no_error) {
    Scene scene;
    scene_begin(&scene);
    scene_load_plain(&scene);
    glDeleteProgram(set_hostile_state());
    scene_frames(&scene, 1);
    GLint program = -1;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    ck_assert_int_eq(program, 0);
    ck_assert_uint_eq(glGetError(), GL_NO_ERROR);
    scene_end(&scene);
}

static size_t lit_pixels(const float *pixels, int first_column, int end_column) {
    size_t count = 0;
    for (int i = 0; i < CANVAS_SIZE * CANVAS_SIZE; i++)
        count +=
            i % CANVAS_SIZE >= first_column && i % CANVAS_SIZE < end_column && pixels[4 * i] > 0;
    return count;
}

/* The stencil admits the columns from 14 on, and the scissor those before 20. */
GPU_TEST(scissor_and_stencil_are_honoured) {
    Scene scene;
    scene_begin(&scene);
    glEnable(GL_SCISSOR_TEST);
    glScissor(14, 0, CANVAS_SIZE, CANVAS_SIZE);
    glClearBufferiv(GL_STENCIL, 0, &(GLint){1});
    glScissor(0, 0, 20, CANVAS_SIZE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 1, 1);
    scene_load_plain(&scene);
    scene_frames(&scene, 6);
    float *pixels = canvas_read(&scene.props.canvas);
    ck_assert_uint_eq(lit_pixels(pixels, 0, 14) + lit_pixels(pixels, 20, CANVAS_SIZE), 0);
    ck_assert_uint_gt(lit_pixels(pixels, 14, 15), 0);
    ck_assert_uint_gt(lit_pixels(pixels, 19, 20), 0);
    free(pixels);
    scene_end(&scene);
}
