/* Each allocation, compile and link of a scene fails in turn. The call that failed is made again,
 * and the scene has to end as if nothing had happened. */
#include "cache.h"
#include "gl_state.h"
#include "outcome.h"

typedef struct Fault {
    uint32_t *countdown;
    ringfx_result result;
    uint32_t turn, failures, logged;
    GlState state;
} Fault;

static Fault fault;

static void arm(void) {
    *fault.countdown = fault.turn + 1;
    fault.logged = gpu.log.count;
    read_gl_state(&fault.state);
}

static bool repeat_until_it_gets_through(const char *call, ringfx_result result) {
    const bool reached = *fault.countdown == 0;
    *fault.countdown = 0;
    /* A draw without memory for its fast path takes the slow one. */
    const bool fails =
        reached && !strstr(call, "ringfx_world_draw(") && !strstr(call, "ringfx_world_prepare(");
    assert_result(result, fails ? fault.result : RINGFX_OK, call, __FILE__, __LINE__);
    ck_assert_msg(reached == (gpu.log.count > fault.logged), "%s and its log disagree", call);
    assert_gl_state(&fault.state, call, NULL);
    fault.turn = fails ? fault.turn + 1 : 0;
    fault.failures += fails;
    return fails;
}

static void play_at_full_resolution(Scene *scene) {
    scene->full_resolution = true;
    scene_play(scene);
}

static void fail_in_turn(uint32_t *countdown, ringfx_result result) {
    /* Half resolution needs a buffer and textures, and a view is drawn without it if they fail. */
    const bool half_fails = countdown == &layer_faults()->buffer_storage_in ||
                            countdown == &layer_faults()->texture_storage_in;
    const Outcome easy = easy_outcome(half_fails ? play_at_full_resolution : scene_play);
    fault = (Fault){.countdown = countdown, .result = result};
    observer = (Observer){arm, repeat_until_it_gets_through};
    ringfx_context_destroy(gpu.context);
    gpu.context = NULL;
    CALL(ringfx_context_create(&gpu.desc, &gpu.context));
    Scene scene;
    scene_begin(&scene);
    scene_play(&scene);
    assert_same_outcome(outcome_of(&scene), easy);
    scene_unload(&scene);
    scene_end(&scene);
    ck_assert_uint_gt(fault.failures, 0);
}

GPU_TEST(each_cpu_allocation_may_fail) {
    fail_in_turn(&gpu.allocator.fail_in, RINGFX_OUT_OF_MEMORY);
}

GPU_TEST(each_buffer_storage_may_fail) {
    fail_in_turn(&layer_faults()->buffer_storage_in, RINGFX_OUT_OF_MEMORY);
}

GPU_TEST(each_texture_storage_may_fail) {
    fail_in_turn(&layer_faults()->texture_storage_in, RINGFX_OUT_OF_MEMORY);
}

GPU_TEST(each_mapping_may_fail) {
    fail_in_turn(&layer_faults()->mapping_in, RINGFX_OUT_OF_MEMORY);
}

GPU_TEST(each_compile_may_fail) {
    fail_in_turn(&layer_faults()->compile_in, RINGFX_SHADER_ERROR);
}

GPU_TEST(each_link_may_fail) {
    fail_in_turn(&layer_faults()->link_in, RINGFX_SHADER_ERROR);
}

static const char *const gl_functions[] = {
#define PROCEDURE(name, parameters, arguments) "gl" #name,
#define FUNCTION(Result, name, parameters, arguments) "gl" #name,
#include "gl_prototypes.inc"
};

GPU_TEST(a_loader_without_any_function_that_is_called_is_refused_by_its_name) {
    Cache cache = {0};
    gpu.desc.debug_groups = true;
    use_cache(&cache);
    Scene scene;
    scene_begin(&scene);
    scene_play(&scene);
    scene_end(&scene);
    free_cache(&cache);
    for (size_t i = 0; i < COUNT(gl_functions); i++) {
        if (layer_calls(gl_functions[i]) == 0)
            continue;
        layer_faults()->hidden_function = gl_functions[i];
        ringfx_context *context = NULL;
        ASSERT_RESULT(ringfx_context_create(&gpu.desc, &context), RINGFX_UNSUPPORTED);
        ASSERT_CONTAINS(gpu.log.last, gl_functions[i]);
        ck_assert_ptr_null(context);
    }
}

GPU_TEST(an_old_driver_is_refused_by_its_version) {
    layer_faults()->version = "4.4 Old";
    ASSERT_RESULT(ringfx_context_create(&gpu.desc, &(ringfx_context *){NULL}), RINGFX_UNSUPPORTED);
    ASSERT_CONTAINS(gpu.log.last, "4.4 Old");
}

GPU_TEST(a_thread_without_a_gl_context_is_told_so) {
    headless_make_current(NULL);
    ASSERT_RESULT(ringfx_context_create(&gpu.desc, &(ringfx_context *){NULL}), RINGFX_UNSUPPORTED);
    ASSERT_CONTAINS(gpu.log.last, "no OpenGL context is current");
    headless_make_current(gpu.headless);
}

GPU_TEST(a_driver_without_vertex_storage_blocks_gets_a_stream_but_no_world) {
    layer_faults()->no_vertex_blocks = true;
    gpu_recreate_context();
    ringfx_stream *stream = NULL;
    ringfx_world *world = NULL;
    ASSERT_OK(ringfx_stream_create(gpu.context, &(ringfx_stream_desc){.capacity = 256}, &stream));
    ASSERT_RESULT(ringfx_world_create(gpu.context, &(ringfx_world_desc){.capacity = 1}, &world),
                  RINGFX_UNSUPPORTED);
    ASSERT_CONTAINS(gpu.log.last, "vertex");
    ringfx_stream_destroy(stream);
}
