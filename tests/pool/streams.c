/* A world on a host's stream, and on a stream with no room. */
#include "fixture.h"

#include <stdlib.h>
#include <string.h>

enum {
    STREAM_SIZE = 1 << 16,
    SIDE = 16
};

static ringfx_stream *create_stream(ringfx_stream_desc desc) {
    ringfx_stream *stream = NULL;
    ASSERT_OK(ringfx_stream_create(gpu.context, &desc, &stream));
    return stream;
}

static ringfx_slice reserve(ringfx_stream *stream, size_t size) {
    ringfx_slice slice;
    glFinish();
    ASSERT_OK(ringfx_stream_reserve(stream, &(ringfx_reserve_desc){size, 0, UINT64_MAX}, &slice));
    return slice;
}

static ringfx_stream_stats stream_stats(const ringfx_stream *stream) {
    ringfx_stream_stats stats;
    ASSERT_OK(ringfx_stream_get_stats(stream, &stats));
    return stats;
}

/* The debug mode would see a write past a slice, after its submission, or with no flush. */
POOL_LOOP_TEST(world_shares_a_stream_and_submits_only_its_own_slices, 2) {
    ringfx_stream *stream = create_stream(
        (ringfx_stream_desc){.capacity = STREAM_SIZE, .explicit_flush = _i, .debug = true});
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = 999, .stream = stream});
    unsigned char bytes[5000];
    for (int frame = 0; frame < 50; frame++) {
        const ringfx_slice slice = reserve(stream, sizeof bytes);
        memset(bytes, frame, sizeof bytes);
        memcpy(slice.data, bytes, sizeof bytes);
        ask(emitter, NORMAL, 10);
        ASSERT_OK(ringfx_emitter_spawn(world, emitter, LOW, (ringfx_explicit_particle[3]){0}, 3));
        step(1);
        ck_assert_uint_eq(stream_stats(stream).open_slices, 1);
        ck_assert_uint_gt(stream_stats(stream).ring.slices_in_flight, 1);
        ck_assert_mem_eq(slice.data, bytes, sizeof bytes);
        ASSERT_OK(ringfx_stream_flush(stream, &slice));
        ASSERT_OK(ringfx_stream_submit(stream, &slice, 1));
    }
    ck_assert_uint_eq(stream_stats(stream).debug_faults, 0);

    ringfx_stream_destroy(stream);
    ask(emitter, NORMAL, 1);
    step(1);
    ASSERT_COUNTS(read_stats(world).total, .spawned = 50 * 13 + 1);
}

POOL_TEST(stream_of_another_context_is_refused) {
    ringfx_stream *stream = create_stream((ringfx_stream_desc){.capacity = STREAM_SIZE});
    gpu_recreate_context();
    const ringfx_world_desc desc = {.capacity = 1, .stream = stream};
    ASSERT_RESULT(ringfx_world_create(gpu.context, &desc, &world), RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "stream");
    ringfx_stream_destroy(stream);
}

static float red_at(const Canvas *canvas, int column, int row) {
    float *pixels = canvas_read(canvas);
    const float red = pixels[4 * (row * SIDE + column)];
    free(pixels);
    return red;
}

/* A square rises from the middle to y = 0.5 while the host holds the whole stream. */
POOL_TEST(full_stream_costs_spawns_but_no_step_draw_or_command) {
    Canvas canvas;
    ck_assert(canvas_create(&(CanvasDesc){.width = SIDE, .height = SIDE}, &canvas));
    ringfx_stream *stream = create_stream((ringfx_stream_desc){.capacity = STREAM_SIZE});
    world = make_world(&(ringfx_world_desc){.capacity = 100, .stream = stream});
    const ringfx_effect effect = make_classes((ringfx_layer_desc){
        .velocity.speed.min = 4, .size.min = 0.25F, .sprite = RINGFX_SPRITE_SQUARE});
    const ringfx_emitter kept = add_emitter(effect), cleared = add_emitter(effect);
    ask(kept, NORMAL, 1);
    ask(cleared, NORMAL, 20);
    step(1);

    const ringfx_slice everything = reserve(stream, STREAM_SIZE);
    ASSERT_OK(ringfx_emitter_clear(world, cleared));
    ASSERT_OK(ringfx_emitter_set_tint(world, kept, (float[]){0.25F, 1, 1, 1}));
    for (int frame = 0; frame < 8; frame++) {
        ask(kept, CRITICAL, 3);
        step(1);
    }
    draw_from_front();
    ck_assert_float_eq_tol(red_at(&canvas, SIDE / 2, SIDE * 3 / 4), 0.25F, 1e-3F);
    ck_assert_float_eq(red_at(&canvas, SIDE / 2, SIDE / 2), 0);
    ASSERT_COUNTS(read_stats(world).classes[CRITICAL], .dropped_stream = 24);
    ck_assert_uint_eq(read_stats(world).alive, 1);

    ASSERT_OK(ringfx_stream_cancel(stream, &everything));
    ask(kept, CRITICAL, 3);
    step(1);
    ASSERT_COUNTS(read_stats(world).classes[CRITICAL], .spawned = 3, .dropped_stream = 24);
    ringfx_stream_destroy(stream);
    canvas_destroy(&canvas);
}

POOL_TEST(stream_held_up_by_the_gpu_drops_without_waiting_and_recovers) {
    ringfx_stream *stream = create_stream((ringfx_stream_desc){.capacity = 4096});
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = 999, .stream = stream});
    ringfx_stream_destroy(stream);
    layer_faults()->hold_fences = true;
    layer_steady_begin();
    for (int frame = 0; frame < 40; frame++) {
        ask(emitter, NORMAL, 10);
        step(1);
    }
    layer_steady_end();
    const uint64_t spawned = read_stats(world).total.spawned;
    ck_assert(spawned > 0 && spawned < 200);

    layer_release_fences(UINT32_MAX);
    ask(emitter, NORMAL, 10);
    step(1);
    ASSERT_COUNTS(read_stats(world).total, .spawned = spawned + 10,
                  .dropped_stream = 400 - spawned);
    ck_assert_uint_eq(gpu.log.count, 0);
}

/* The low class's particles alone are larger than the stream. */
POOL_TEST(stream_too_small_for_a_step_sheds_the_worst_class) {
    ringfx_stream *stream = create_stream((ringfx_stream_desc){.capacity = 4096});
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = 999, .stream = stream});
    ringfx_stream_destroy(stream);
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, LOW, (ringfx_explicit_particle[500]){0}, 500));
    ask(emitter, HIGH, 10);
    step(1);
    const ringfx_world_stats stats = read_stats(world);
    ASSERT_COUNTS(stats.classes[HIGH], .spawned = 10);
    ck_assert_uint_gt(stats.classes[LOW].dropped_stream, 0);
}

POOL_TEST(own_stream_lets_a_busy_host_run_64_frames_ahead) {
    world = make_world(&(ringfx_world_desc){.capacity = 5000});
    const ringfx_effect effect =
        make_classes((ringfx_layer_desc){.spawn.rate = 1 / STEP, .lifetime.min = STEP});
    ringfx_emitter emitters[500];
    for (uint32_t i = 0; i < COUNT(emitters); i++)
        emitters[i] = add_emitter(effect);
    layer_faults()->hold_fences = true;
    for (int frame = 0; frame < 64; frame++) {
        const ringfx_transform transform = {.position = {(float)frame}};
        for (uint32_t i = 0; i < COUNT(emitters); i++)
            ASSERT_OK(ringfx_emitter_move(world, emitters[i], &transform));
        step(1);
    }
    const ringfx_spawn_counts total = read_stats(world).total;
    ck_assert_uint_ge(total.requested, 63 * 4 * COUNT(emitters));
    ASSERT_COUNTS(total, .spawned = total.requested);
}

/* A step's 200 records need 6,400 bytes. */
POOL_TEST(emitters_take_turns_on_a_stream_that_is_always_too_small) {
    ringfx_stream *stream = create_stream((ringfx_stream_desc){.capacity = 4096});
    world = make_world(&(ringfx_world_desc){.capacity = 4000, .stream = stream});
    ringfx_stream_destroy(stream);
    const ringfx_effect effect = make_classes((ringfx_layer_desc){.lifetime.min = LONG_LIFE});
    ringfx_emitter emitters[200];
    for (uint32_t i = 0; i < COUNT(emitters); i++)
        emitters[i] = add_emitter(effect);
    for (int frame = 0; frame < 20; frame++) {
        for (uint32_t i = 0; i < COUNT(emitters); i++)
            ask(emitters[i], NORMAL, 1);
        step(1);
        glFinish();
    }
    ck_assert_uint_gt(read_stats(world).total.dropped_stream, 1000);
    const Particles particles = read_particles(world);
    for (uint32_t i = 0; i < COUNT(emitters); i++)
        ck_assert_double_eq_tol(living_of(particles, emitters[i]), particles.count / 200.0, 2.5);
    ck_assert_uint_gt(particles.count, 1000);
    free(particles.at);
}
