#include "cache.h"
#include "outcome.h"

static void play_plainly(Scene *scene) {
    scene_load_plain(scene);
    scene_frames(scene, 3);
}

GPU_TEST(a_second_run_compiles_nothing_and_comes_out_the_same) {
    Cache cache = {0};
    use_cache(&cache);
    const Outcome compiled = easy_outcome(scene_play);
    const LayerCounts before = layer_counts();
    ck_assert_uint_eq(cache.stores, before.links);
    gpu_recreate_context();
    assert_same_outcome(easy_outcome(scene_play), compiled);
    ck_assert_uint_eq(layer_counts().compiles, before.compiles);
    free_cache(&cache);
}

static void damage(CacheEntry *entry, size_t way) {
    if (way == 0)
        entry->size = 2;
    else if (way == 1)
        entry->size /= 2;
    else
        entry->data[way == 2 ? 0 : entry->size - 1] ^= 0x55;
}

GPU_TEST(a_damaged_entry_is_compiled_and_stored_again) {
    Cache cache = {0};
    use_cache(&cache);
    const Outcome compiled = easy_outcome(play_plainly);
    const size_t programs = cache.count;
    ck_assert_uint_ge(programs, 4);
    for (size_t i = 0; i < programs; i++)
        damage(&cache.entries[i], i % 4);
    gpu_recreate_context();
    assert_same_outcome(easy_outcome(play_plainly), compiled);
    ck_assert_uint_eq(cache.count, programs);
    ck_assert_uint_eq(cache.stores, 2 * programs);
    free_cache(&cache);
}

static void load_once(void) {
    Scene scene;
    scene_begin(&scene);
    scene_load_plain(&scene);
    scene_end(&scene);
}

GPU_TEST(another_driver_has_other_keys) {
    Cache cache = {0};
    use_cache(&cache);
    load_once();
    const size_t programs = cache.count;
    layer_faults()->version = "4.5 A newer driver";
    gpu_recreate_context();
    load_once();
    ck_assert_uint_gt(programs, 0);
    ck_assert_uint_eq(cache.count, 2 * programs);
    free_cache(&cache);
}

static void queue_once(void) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 10});
    ringfx_effect effect = {0};
    ASSERT_OK(
        ringfx_effect_queue(world, &(ringfx_effect_desc){"", plain_layers, PLAIN_LAYERS}, &effect));
    for (uint32_t remaining = 1; remaining > 0;)
        ASSERT_OK(ringfx_world_load_queued(world, 0, &remaining));
    ASSERT_OK(ringfx_effect_get_status(world, effect));
    ringfx_world_destroy(world);
}

GPU_TEST(a_load_in_slices_fills_and_uses_the_cache) {
    Cache cache = {0};
    use_cache(&cache);
    queue_once();
    const LayerCounts before = layer_counts();
    ck_assert_uint_gt(cache.stores, 0);
    ck_assert_uint_eq(cache.stores, before.links);
    gpu_recreate_context();
    queue_once();
    ck_assert_uint_eq(layer_counts().compiles, before.compiles);
    free_cache(&cache);
}
