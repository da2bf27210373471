/* Days of play: clocks that grow large, and counters and generations that reach their limits. */
#include "age.h"
#include "outcome.h"

#include <stdlib.h>

#define ALMOST_WRAPPED (UINT32_MAX - 3)

static int by_x(const void *a, const void *b) {
    const float first = ((const ringfx_particle *)a)->position[0];
    const float second = ((const ringfx_particle *)b)->position[0];
    return (first > second) - (first < second);
}

/* A float could not tell one frame from the next here. */
GPU_TEST(after_a_year_an_emitter_keeps_its_rate_its_spacing_and_its_bursts) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 1000});
    const ringfx_layer_desc layers[] = {
        {.spawn = {.rate = 600}, .lifetime = {0.5F}, .velocity = {{1, 0, 0}, .speed = {6}}},
        {.priority = RINGFX_PRIORITY_HIGH,
         .spawn = {.bursts = &(ringfx_burst){.time = 0.125F, .count = 7}, .burst_count = 1},
         .duration = 0.25F,
         .loop = true,
         .lifetime = {0.01F}}};
    play(world, layers, COUNT(layers));
    run_frames(world, 32, 1e6F);
    run_frames(world, 64, 1.0F / 64);

    const uint64_t seconds = 32000001;
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_eq(stats.classes[RINGFX_PRIORITY_NORMAL].spawned, 600 * seconds);
    ck_assert_uint_eq(stats.classes[RINGFX_PRIORITY_HIGH].spawned, seconds * 4 * 7);
    const Particles particles = read_particles(world);
    ck_assert_uint_eq(particles.count, 300);
    qsort(particles.at, particles.count, sizeof *particles.at, by_x);
    for (uint32_t i = 0; i < particles.count; i++)
        ck_assert_float_eq_tol(particles.at[i].position[0], 0.01F * ((float)i + 0.5F), 1e-4F);
    free(particles.at);
    ringfx_world_destroy(world);
}

static void play_richly(Scene *scene) {
    scene_load_rich(scene);
    scene_frames(scene, 8);
}

static void play_when_new(Scene *scene) {
    scene_load_plain(scene);
    play_richly(scene);
}

GPU_TEST(a_world_whose_frame_count_passes_32_bits_plays_as_a_new_one) {
    const Outcome young = easy_outcome(play_when_new);
    Scene scene;
    scene_begin(&scene);
    scene_load_plain(&scene);
    age_clocks(scene.world, ALMOST_WRAPPED);
    play_richly(&scene);
    ck_assert_uint_eq(read_stats(scene.world).frame, (uint64_t)ALMOST_WRAPPED + 8);
    assert_same_outcome(outcome_of(&scene), young);
    scene_end(&scene);
}

GPU_TEST(totals_and_the_frames_of_events_carry_past_32_bits) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 60});
    age_clocks(world, UINT32_MAX);
    age_totals(world, ALMOST_WRAPPED);
    const ringfx_layer_desc layer = {
        .spawn = ONE_BURST(100), .lifetime = {1.5F}, .events = {.death = true}};
    play(world, &layer, 1);
    run_frames(world, 2, 1);
    const ringfx_spawn_counts counts = read_stats(world).classes[RINGFX_PRIORITY_NORMAL];
    ck_assert_uint_eq(counts.spawned, (uint64_t)ALMOST_WRAPPED + 60);
    ck_assert_uint_eq(counts.dropped_pool, (uint64_t)ALMOST_WRAPPED + 40);

    ringfx_event event;
    uint32_t count = 0;
    for (int i = 0; i < 2; i++) {
        ASSERT_OK(ringfx_world_poll_events(world, &event, 1, &count));
        glFinish();
    }
    ck_assert_uint_eq(count, 1);
    ck_assert_uint_eq(event.frame, (uint64_t)UINT32_MAX + 2);
    ringfx_world_destroy(world);
}

static float *picture_of_a_ribbon(uint32_t births_left) {
    Props props;
    props_create(&props);
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 10});
    const ringfx_layer_desc layer = {.spawn = {.rate = 8},
                                     .velocity = {.speed = {3}},
                                     .sprite = RINGFX_SPRITE_NONE,
                                     .strand = {.type = RINGFX_STRAND_RIBBON, .width = 0.5F}};
    age_births(world, play(world, &layer, 1), births_left);
    run_frames(world, 6, 0.125F);
    const ringfx_view view = props_view(&props);
    ASSERT_OK(ringfx_world_draw(world, &view));
    float *pixels = canvas_read(&props.canvas);
    ringfx_world_destroy(world);
    props_destroy(&props);
    return pixels;
}

GPU_TEST(a_ribbon_stays_joined_where_its_births_wrap) {
    assert_same_picture(picture_of_a_ribbon(3), picture_of_a_ribbon(1000));
}

GPU_TEST(no_id_comes_back_to_life_when_generations_run_out) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 10});
    const ringfx_emitter_desc desc = {make_effect(world, plain_layers, PLAIN_LAYERS)};
    ringfx_emitter emitters[8];
    for (uint32_t i = 0; i < COUNT(emitters); i++) {
        emitters[i] = make_emitter(world, &desc);
        for (uint32_t old = 0; old < i; old++)
            ASSERT_RESULT(ringfx_emitter_stop(world, emitters[old]), RINGFX_INVALID);
        run_frames(world, 1, FRAME);
        ck_assert_uint_gt(read_stats(world).alive, 0);
        ASSERT_OK(ringfx_emitter_release(world, emitters[i]));
        run_frames(world, 2, 1);
        if (i == 0)
            age_emitter_ids(world, 3);
    }
    ringfx_world_destroy(world);
}

GPU_TEST(fields_that_run_out_of_ids_are_refused_and_take_no_other_texture_unit) {
    ringfx_world *world = make_world(&(ringfx_world_desc){.capacity = 10});
    ringfx_field_desc desc = {0};
    glCreateTextures(GL_TEXTURE_3D, 1, &desc.gl_texture);
    glTextureStorage3D(desc.gl_texture, 1, GL_RGBA16F, 2, 2, 2);
    ringfx_field field;
    for (uint32_t i = 0; i < 2 * RINGFX_MAX_FIELDS; i++) {
        ASSERT_OK(ringfx_field_create(world, &desc, &field));
        ASSERT_OK(ringfx_field_release(world, field));
        age_field_ids(world, 1);
    }
    ASSERT_RESULT(ringfx_field_create(world, &desc, &field), RINGFX_FULL);
    ASSERT_CONTAINS(test_log_latest(), "used up its ids");
    ringfx_world_destroy(world);
    glDeleteTextures(1, &desc.gl_texture);
}
