/* The counts, read at once and polled late. */
#include "fixture.h"

#include <stdlib.h>

static ringfx_world_stats poll_stats(void) {
    ringfx_world_stats stats;
    ASSERT_OK(ringfx_world_poll_stats(world, &stats));
    return stats;
}

POOL_TEST(world_with_no_effect_has_counts_of_zero) {
    world = make_world(&(ringfx_world_desc){.capacity = 10});
    ck_assert_uint_eq(read_stats(world).frame, 0);
    step(3);
    const ringfx_world_stats stats = read_stats(world);
    ASSERT_COUNTS(stats.total, .spawned = 0);
    ck_assert(stats.frame == 3 && stats.capacity == 10 && stats.alive == 0 && stats.emitters == 0);
}

/* Without a budget, it is the GPU's own counters that pass 2^32. */
POOL_LOOP_TEST(counts_of_each_class_pass_32_bits, 2) {
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = 100, .spawn_budget = _i ? 0 : 5});
    const uint64_t steps = 20, asked = steps * 2 * UINT32_MAX;
    for (uint64_t i = 0; i < steps; i++) {
        for (uint32_t call = 0; call < 2 * RINGFX_PRIORITY_COUNT; call++)
            ask(emitter, call % RINGFX_PRIORITY_COUNT, UINT32_MAX);
        step(1);
    }
    const ringfx_world_stats stats = read_stats(world);
    for (uint32_t id = 0; id < RINGFX_PRIORITY_COUNT; id++) {
        const uint64_t spawned = id == CRITICAL ? 100 : 0;
        ASSERT_COUNTS(stats.classes[id], .spawned = spawned,
                      .dropped_pool = _i ? asked - spawned : 0,
                      .dropped_budget = _i ? 0 : asked - spawned);
    }
    ck_assert_uint_eq(stats.total.requested, RINGFX_PRIORITY_COUNT * asked);
}

POOL_TEST(peak_is_kept_between_reads_and_doubled_for_the_recommendation) {
    world = make_world(&(ringfx_world_desc){.capacity = 1000});
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.lifetime.min = 2 * STEP}, 1);
    ask(emitter, 0, 100);
    step(1);
    ck_assert_uint_eq(read_stats(world).peak_alive, 100);
    ask(emitter, 0, 600);
    step(4);
    const ringfx_world_stats stats = read_stats(world);
    ck_assert(stats.alive == 0 && stats.peak_alive == 700 && stats.recommended_capacity == 1400);
}

POOL_TEST(requests_count_from_the_update_that_settles_them) {
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = 10, .explicit_capacity = 1});
    ask(emitter, NORMAL, 5);
    ASSERT_OK(ringfx_emitter_spawn(world, emitter, NORMAL, (ringfx_explicit_particle[2]){0}, 2));
    ASSERT_COUNTS(read_stats(world).total, .spawned = 0);
    step(1);
    ASSERT_COUNTS(read_stats(world).total, .spawned = 6, .dropped_stream = 1);
}

POOL_TEST(blocking_read_writes_no_more_particles_than_it_has_room_for) {
    ask(start_world(&(ringfx_world_desc){.capacity = 1000}), HIGH, 700);
    step(1);
    ringfx_particle particles[4] = {0};
    uint32_t count = 0;
    ASSERT_OK(ringfx_world_read_particles_blocking(world, particles, 3, &count));
    ck_assert(count == 700 && particles[2].layer == HIGH && particles[3].emitter.id == 0);
    count = 0;
    ASSERT_OK(ringfx_world_read_particles_blocking(world, NULL, 0, &count));
    ck_assert_uint_eq(count, 700);
}

/* Each frame asks for 10 under a budget of 7, into a pool of 100. */
static void assert_as_of_its_frame(ringfx_world_stats stats) {
    const uint64_t admitted = 7 * stats.frame, spawned = admitted < 100 ? admitted : 100;
    ASSERT_COUNTS(stats.classes[HIGH], .spawned = spawned, .dropped_budget = 3 * stats.frame,
                  .dropped_pool = admitted - spawned);
    ck_assert_uint_eq(stats.alive, spawned);
}

/* The GPU is let through once in six frames, so the CPU's counts run ahead of what arrives. */
POOL_TEST(polled_counts_are_late_and_all_of_one_frame) {
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = 100, .spawn_budget = 7});
    layer_faults()->hold_fences = true;
    ck_assert_uint_eq(poll_stats().frame, 0);
    uint64_t finished = 0, seen = 0;
    for (uint64_t frame = 1; frame <= 36; frame++) {
        layer_steady_begin();
        ask(emitter, HIGH, 10);
        step(1);
        const ringfx_world_stats stats = poll_stats();
        layer_steady_end();
        assert_as_of_its_frame(stats);
        ck_assert_uint_le(stats.frame, finished);
        ck_assert_uint_ge(stats.frame, seen);
        ck_assert_uint_ge(stats.frame + 5, finished);
        seen = stats.frame;
        if (frame % 6 == 0) {
            layer_release_fences(UINT32_MAX);
            finished = frame;
        }
    }
}

POOL_TEST(polling_catches_up_with_a_world_that_has_stopped) {
    const ringfx_emitter emitter =
        start_world(&(ringfx_world_desc){.capacity = 100, .spawn_budget = 7});
    for (int frame = 0; frame < 20; frame++) {
        ask(emitter, HIGH, 10);
        step(1);
    }
    ck_assert_uint_eq(poll_stats().frame, 0);
    layer_release_fences(0);
    ck_assert_uint_eq(poll_stats().frame, 20);
    assert_as_of_its_frame(poll_stats());
}
