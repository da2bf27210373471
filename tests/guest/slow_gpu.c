/* A GPU that stays behind, and a stream that is too small: bounded memory, counted drops, and no
 * lost time. */
#include "outcome.h"

#include <stdlib.h>

static void play_64_frames(Scene *scene) {
    scene_load_plain(scene);
    scene_frames(scene, 64);
}

GPU_TEST(a_gpu_64_frames_behind_costs_a_world_with_its_own_stream_nothing) {
    const Outcome easy = easy_outcome(play_64_frames);
    Scene scene;
    scene_begin(&scene);
    layer_faults()->hold_fences = true;
    play_64_frames(&scene);
    ck_assert_uint_eq(scene.stats.frame, 0);
    assert_same_outcome(outcome_of(&scene), easy);
    scene_end(&scene);
}

typedef struct Witness {
    ringfx_emitter emitter;
    uint32_t born; /* the frame */
} Witness;

/* One particle that moves along X at one unit a second. */
static Witness add_witness(Scene *scene) {
    const ringfx_layer_desc layer = {
        .lifetime = {100}, .size = {1}, .velocity = {{1, 0, 0}, .speed = {1}}};
    const ringfx_emitter emitter = play(scene->world, &layer, 1);
    ASSERT_OK(ringfx_emitter_burst(scene->world, emitter, 0, 1));
    scene_frames(scene, 1);
    return (Witness){emitter, scene->frame};
}

static uint32_t count_particles_of(const Scene *scene, ringfx_emitter emitter, float *x) {
    const Particles particles = read_particles(scene->world);
    uint32_t count = 0;
    for (uint32_t i = 0; i < particles.count; i++) {
        if (particles.at[i].emitter.id == emitter.id) {
            *x = particles.at[i].position[0];
            count++;
        }
    }
    free(particles.at);
    return count;
}

static void assert_no_time_was_lost(const Scene *scene, Witness witness) {
    float x = 0;
    ck_assert_uint_eq(count_particles_of(scene, witness.emitter, &x), 1);
    ck_assert_float_eq_tol(x, (float)(scene->frame - witness.born) * SCENE_STEP, 1e-3F);
}

static void assert_a_frame_draws(Scene *scene) {
    canvas_clear(&scene->props.canvas, NULL);
    scene_frames(scene, 1);
    float *pixels = canvas_read(&scene->props.canvas);
    float sum = 0;
    for (int i = 0; i < CANVAS_SIZE * CANVAS_SIZE; i++)
        sum += pixels[4 * i];
    ck_assert_float_gt(sum, 0);
    free(pixels);
}

GPU_TEST(a_gpu_that_never_answers_costs_counted_spawns_and_nothing_else) {
    Scene scene;
    scene_begin(&scene);
    scene.stream_desc.capacity = 64 << 10;
    scene_load_plain(&scene);
    scene_load_rich(&scene);
    ASSERT_OK(ringfx_force_release(scene.world, scene.vortex));
    const Witness witness = add_witness(&scene), cleared = add_witness(&scene);

    layer_faults()->hold_fences = true;
    layer_steady_begin();
    scene_frames(&scene, 20);
    ASSERT_OK(ringfx_emitter_clear(scene.world, cleared.emitter));
    scene_frames(&scene, 10);
    const uint64_t fences = layer_counts().live_fences;
    scene_frames(&scene, 10);
    layer_steady_end();
    ck_assert_uint_eq(layer_counts().live_fences, fences);
    assert_a_frame_draws(&scene);
    assert_no_time_was_lost(&scene, witness);
    ck_assert_uint_eq(count_particles_of(&scene, cleared.emitter, &(float){0}), 0);
    const ringfx_spawn_counts stuck = read_stats(scene.world).total;
    ck_assert_uint_gt(stuck.dropped_stream, 0);

    layer_faults()->hold_fences = false;
    scene_frames(&scene, 1);
    const ringfx_spawn_counts freed = read_stats(scene.world).total;
    ck_assert_uint_eq(freed.dropped_stream, stuck.dropped_stream);
    ck_assert_uint_gt(freed.spawned, stuck.spawned);
    scene_end(&scene);
}

GPU_TEST(a_stream_smaller_than_one_frame_loses_no_time) {
    Scene scene;
    scene_begin(&scene);
    scene.stream_desc.capacity = 1024;
    scene_load_plain(&scene);
    glFinish();
    const Witness witness = add_witness(&scene);
    for (int i = 0; i < 100; i++)
        make_emitter(scene.world, &(ringfx_emitter_desc){.effect = scene.plain});
    layer_steady_begin();
    scene_frames(&scene, 10);
    layer_steady_end();
    assert_a_frame_draws(&scene);
    assert_no_time_was_lost(&scene, witness);
    ck_assert_uint_gt(read_stats(scene.world).total.dropped_stream, 0);
    ck_assert_str_eq(gpu.log.last, "");
    scene_end(&scene);
}

static void fail_the_next_fence(void) {
    layer_faults()->fence_in = 1;
}

static void play_eight_frames(Scene *scene) {
    scene_load_plain(scene);
    scene_frames(scene, 8);
}

GPU_TEST(a_driver_that_often_makes_no_fence_changes_no_result) {
    const Outcome easy = easy_outcome(play_eight_frames);
    Scene scene;
    scene_begin(&scene);
    observer.before = fail_the_next_fence;
    play_eight_frames(&scene);
    assert_same_outcome(outcome_of(&scene), easy);
    scene_end(&scene);
}
