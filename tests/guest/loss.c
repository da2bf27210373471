/* The context is lost at one GL call after another. The layer fails a test that writes to a mapping
 * after it could have known, or that leaks. */
#include "cache.h"
#include "scene.h"

static bool told;

static bool needs_the_gpu(const char *call) {
    static const char *const starts[] = {
        "ringfx_world_update", "ringfx_world_draw", "ringfx_world_prepare", "ringfx_world_poll",
        "ringfx_world_gather", "ringfx_world_save", "ringfx_world_res"};
    for (size_t i = 0; i < COUNT(starts); i++) {
        if (strncmp(call, starts[i], strlen(starts[i])) == 0)
            return true;
    }
    return false;
}

/* Once told, a host may lack the ids that it goes on to use. */
static bool expect_success_until_told(const char *call, ringfx_result result) {
    if (!told && result != RINGFX_DEVICE_LOST)
        assert_result(result, RINGFX_OK, call, __FILE__, __LINE__);
    else if (!told)
        ASSERT_CONTAINS(gpu.log.last, "lost");
    else if (needs_the_gpu(call))
        assert_result(result, RINGFX_DEVICE_LOST, call, __FILE__, __LINE__);
    told |= result == RINGFX_DEVICE_LOST;
    return false;
}

typedef void (*Act)(Scene *scene);

/* Loses the context at that call of `during`. False if it has fewer calls. */
static bool survive_loss(Act before, Act during, uint32_t call) {
    gpu_recreate_context();
    Scene scene;
    scene_begin(&scene);
    observer.after = NULL;
    before(&scene);
    told = false;
    observer.after = expect_success_until_told;
    layer_faults()->lose_context_in = call;
    during(&scene);
    const bool lost = layer_faults()->lose_context_in == 0;
    if (lost) {
        scene_frames(&scene, 2);
        ck_assert_msg(told, "a loss at call %u went unnoticed for two frames", call);
    }
    layer_faults()->lose_context_in = 0;
    scene_end(&scene);
    /* The programs are the context's. */
    ringfx_context_destroy(gpu.context);
    gpu.context = NULL;
    layer_restore_context();
    layer_check_leaks();
    const char *problems = layer_take_problems();
    ck_assert_msg(!problems[0], "after a loss at call %u:\n%s", call, problems);
    return lost;
}

/* A quick run takes every so many calls. */
static void survive_each_loss(Act before, Act during, uint32_t quick_stride) {
    Cache cache = {0};
    layer_faults()->reports_resets = true;
    use_cache(&cache);
    uint32_t call = 1;
    while (survive_loss(before, during, call))
        call += is_long_run() ? 1 : quick_stride;
    ck_assert_uint_gt(call, 2 * quick_stride);
    free_cache(&cache);
}

static void one_frame(Scene *scene) {
    scene_frames(scene, 1);
}

static void start_plain(Scene *scene) {
    scene_load_plain(scene);
    scene_frames(scene, 1);
}

static void start_rich(Scene *scene) {
    scene_load_plain(scene);
    scene_load_rich(scene);
    scene_frames(scene, 1);
}

static void load_and_edit(Scene *scene) {
    scene_load_rich(scene);
    scene_edit(scene);
    scene_direct(scene);
    scene_save_and_restore(scene, true);
    CALL(ringfx_world_read_stats_blocking(scene->world, &scene->stats));
}

GPU_TEST(the_context_may_be_lost_at_every_call_of_a_plain_frame_without_queries) {
    gpu.desc.no_state_queries = true;
    survive_each_loss(start_plain, one_frame, 1);
}

GPU_TEST(the_context_may_be_lost_all_through_a_rich_frame) {
    gpu.desc.debug_groups = true;
    survive_each_loss(start_rich, one_frame, 37);
}

GPU_TEST(the_context_may_be_lost_all_through_loading) {
    survive_each_loss(start_plain, load_and_edit, 37);
}
