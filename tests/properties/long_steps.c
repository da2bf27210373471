/* A long step leaves what playing would, and works only for that. */
#include "compare.h"

static void play_sparklers(ringfx_spawn spawn, float prewarm, float noise) {
    const ringfx_child child = {.on = RINGFX_ON_INTERVAL, .layer = "1", .interval = 0.01F};
    const ringfx_layer_desc layers[] = {{.spawn = spawn,
                                         .prewarm = prewarm,
                                         .lifetime.min = 3,
                                         .noise.strength = noise,
                                         .children = &child,
                                         .child_count = 1},
                                        {.lifetime.min = 0.3F}};
    play(world, layers, 2);
}

PROPERTY_TEST(firings_that_are_dead_by_the_end_leave_the_queue_to_the_living, 2) {
    remake_world((ringfx_world_desc){.capacity = 4096});
    play_sparklers((ringfx_spawn){.rate = 20}, 10, (float)_i);
    step(FRAME);
    ck_assert_uint_eq(of_layer(living(), 0).count, 60);
    ASSERT_NEAR(of_layer(living(), 1).count, 60 * 30, 10);
    ck_assert_uint_eq(read_stats(world).total.spawned, read_stats(world).total.requested);
}

/* Each that reached the queue would count as dropped, since it holds only 1,024. */
PROPERTY_TEST(parents_that_die_early_in_a_long_step_only_count_their_children, 2) {
    remake_world((ringfx_world_desc){.capacity = 20000, .child_capacity = 1024});
    play_sparklers((ringfx_spawn)ONE_BURST(20000), 0, (float)_i);
    step(0.005F);
    step(60);
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_eq(stats.alive, 0);
    ck_assert_uint_eq(stats.total.requested, 20000 * 301);
    ck_assert_uint_eq(stats.total.spawned, stats.total.requested);
}

WORLD_TEST(deaths_long_ago_leave_the_queue_to_recent_ones) {
    remake_world((ringfx_world_desc){.capacity = 10000, .child_capacity = 1024});
    const ringfx_child child = {.layer = "1"};
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(10000), .lifetime = {1, 11}, .children = &child, .child_count = 1},
        {.lifetime.min = 0.5F}};
    play(world, layers, 2);
    step(FRAME);
    step(10);
    ASSERT_NEAR(of_layer(living(), 1).count, 500, 70);
    ck_assert_uint_eq(read_stats(world).total.dropped_budget, 0);
}

WORLD_TEST(burst_that_repeats_and_loops_keeps_its_times_through_many_loops) {
    const ringfx_burst burst = {.count = 1, .interval = 0.01F, .cycles = 3};
    const ringfx_layer_desc layer = {.spawn = {.bursts = &burst, .burst_count = 1},
                                     .duration = 0.25F,
                                     .loop = true,
                                     .lifetime.min = 5.185F};
    play(world, &layer, 1);
    step(10.2F);
    const Particles particles = oldest_first(living());
    ck_assert_uint_eq(particles.count, 61);
    for (uint32_t i = 0; i < particles.count; i++) {
        const uint32_t firing = 62 + i, loops = firing / 3;
        ASSERT_NEAR(particles.at[i].age, 10.2 - 0.25 * loops - 0.01 * (firing % 3), 1e-5);
    }
}

WORLD_TEST(prewarm_feels_the_worlds_lasting_forces_and_not_its_passing_ones) {
    ringfx_force wind;
    ringfx_force_desc desc = {.type = RINGFX_FORCE_WIND, .direction = {1}, .strength = 2};
    ASSERT_OK(ringfx_force_create(world, &desc, &wind));
    desc = (ringfx_force_desc){.type = RINGFX_FORCE_WIND, .strength = 60, .duration = 1};
    ASSERT_OK(ringfx_force_create(world, &desc, NULL));
    play(world,
         &(ringfx_layer_desc){.spawn = ONE_BURST(1), .prewarm = 3 - FRAME, .lifetime.min = 9}, 1);
    step(FRAME);
    ASSERT_VECTOR(only(living()).velocity, 6, 1, 0, 1e-3);
    ASSERT_NEAR(only(living()).position[0], 9, 1e-3);
}
