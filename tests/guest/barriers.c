/* Each of the library's barriers is needed, and the layer notices when it is gone. This program has
 * copies of the library's files without inlining, so that a return address stands for one line. */
#include "scene.h"
#include "sources.h"

#include <dlfcn.h>
#include <stdio.h>

/* In a whole frame, the draw's barriers would cover for those of the calls that follow it. */
static void load_and_read_straight_after_updates(const Scene *scene) {
    ringfx_world *world = scene->world;
    ringfx_mesh mesh;
    for (int into_a_gap = 0; into_a_gap < 2; into_a_gap++) {
        run_frames(world, 1, SCENE_STEP);
        ASSERT_OK(ringfx_mesh_create(world, &triangle, &mesh));
        ASSERT_OK(ringfx_mesh_release(world, mesh));
    }
    /* The second mesh moves into the place of the first. */
    ringfx_mesh second;
    ASSERT_OK(ringfx_mesh_create(world, &triangle, &mesh));
    ASSERT_OK(ringfx_mesh_create(world, &triangle, &second));
    ASSERT_OK(ringfx_mesh_release(world, mesh));
    run_frames(world, 1, SCENE_STEP);
    ASSERT_OK(ringfx_world_trim(world));
    ASSERT_OK(ringfx_mesh_release(world, second));
    ASSERT_OK(ringfx_world_trim(world));
    run_frames(world, 1, SCENE_STEP);
    ASSERT_OK(ringfx_world_shift_origin(world, (float[3]){0}));
    const ringfx_view view = props_view(&scene->props);
    ASSERT_OK(ringfx_world_warm_up(world, &view));
    run_frames(world, 1, SCENE_STEP);
    read_stats(world);
    run_frames(world, 1, SCENE_STEP);
    ASSERT_OK(ringfx_world_gather_lights(world, scene->props.buffer, LIGHTS_OFFSET, LIGHTS));
    static uint8_t bytes[1 << 19];
    size_t size = 0;
    ASSERT_OK(ringfx_world_save_blocking(world, bytes, sizeof bytes, &size));
    run_frames(world, 1, SCENE_STEP);
    ASSERT_OK(ringfx_world_reset(world));
    for (int i = 0; i < 2; i++) {
        ASSERT_OK(ringfx_world_restore(world, bytes, size));
        run_frames(world, 1, SCENE_STEP);
    }
}

/* The second texture fills a page, so the atlas grows. Where the pool is read through textures,
 * its barriers would cover for the atlas's. */
static void draw_new_textures(const Props *props) {
    static const uint8_t wide[4096][4];
    ringfx_world *world =
        make_world(&(ringfx_world_desc){.capacity = 10, .tuning.reads = RINGFX_READS_STORAGE});
    ringfx_layer_desc layer = {.spawn = ONE_BURST(1)};
    ASSERT_OK(ringfx_texture_create(world, &flipbook_pixels, &layer.texture));
    ASSERT_OK(ringfx_texture_create(world, &(ringfx_texture_desc){wide[0], COUNT(wide), 1},
                                    &layer.texture));
    play(world, &layer, 1);
    run_frames(world, 1, SCENE_STEP);
    const ringfx_view view = props_view(props);
    ASSERT_OK(ringfx_world_draw(world, &view));
    ringfx_world_destroy(world);
}

/* A layer that multiplies cuts the order into parts. */
static void draw_in_parts(const Props *props) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 10});
    play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(1), .blend = RINGFX_BLEND_MULTIPLY}, 1);
    run_frames(world, 1, SCENE_STEP);
    const ringfx_view view = props_view(props);
    ASSERT_OK(ringfx_world_draw(world, &view));
    ringfx_world_destroy(world);
}

/* It stops as soon as the layer misses a barrier. */
static bool is_missed(Scene *rich) {
    scene_frames(rich, 2);
    load_and_read_straight_after_updates(rich);
    if (strstr(layer_take_problems(), "is missing"))
        return true;
    Scene plain;
    scene_begin(&plain);
    scene_load_plain(&plain);
    run_frames(plain.world, 1, SCENE_STEP);
    make_emitter(plain.world, &(ringfx_emitter_desc){plain.plain});
    scene_frames(&plain, 2);
    draw_new_textures(&plain.props);
    draw_in_parts(&plain.props);
    scene_end(&plain);
    canvas_bind(&rich->props.canvas);
    return strstr(layer_take_problems(), "is missing") != NULL;
}

GPU_TEST(dropping_any_one_barrier_is_noticed) {
    Scene scene;
    scene_begin(&scene);
    scene.world_desc.tuning.reads = RINGFX_READS_TEXELS;
    scene_play(&scene);
    ck_assert(!is_missed(&scene));
    const void *const *sites = NULL;
    const size_t count = layer_barrier_sites(&sites);
    ck_assert_uint_eq(count, search_sources("src/*/*.c", "MemoryBarrier(", NULL) +
                                 search_sources("src/*/*/*.c", "MemoryBarrier(", NULL));

    uint32_t needless = 0;
    for (size_t i = 0; i < count; i++) {
        layer_faults()->dropped_barrier = sites[i];
        if (!is_missed(&scene)) {
            Dl_info place;
            dladdr(sites[i], &place);
            (void)fprintf(stderr, "needless: addr2line -e %s %#tx\n", place.dli_fname,
                          (const char *)sites[i] - (const char *)place.dli_fbase - 1);
            needless++;
        }
        /* So that what was left unordered is not laid to the next barrier. */
        layer_faults()->dropped_barrier = NULL;
        load_and_read_straight_after_updates(&scene);
        scene_frames(&scene, 1);
        (void)layer_take_problems();
    }
    ck_assert_uint_eq(needless, 0);
    scene_end(&scene);
}
