/* When particles are born. The time of a birth is the clock less the particle's age. */
#include "fixture.h"

typedef struct Volley {
    double time;
    uint32_t count;
} Volley;

static void assert_volleys(Particles particles, double now, const Volley *volleys, uint32_t count) {
    const Particles sorted = oldest_first(particles);
    uint32_t next = 0;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < volleys[i].count; k++) {
            ck_assert_uint_lt(next, sorted.count);
            ASSERT_NEAR(now - sorted.at[next++].age, volleys[i].time, 1e-4);
        }
    ck_assert_uint_eq(next, sorted.count);
}

#define ASSERT_VOLLEYS(particles, now, ...)                                                        \
    assert_volleys((particles), (now), (Volley[]){__VA_ARGS__}, COUNT(((Volley[]){__VA_ARGS__})))

/* Evenly spaced between the two times, with no room for one more at either end. */
static void assert_steady(Particles particles, double now, double from, double to, double rate) {
    const Particles sorted = oldest_first(particles);
    ASSERT_NEAR(sorted.count, (to - from) * rate, 1.001);
    const double first = now - sorted.at[0].age, slack = 1e-4;
    ASSERT_NEAR(first, from + 0.5 / rate, 0.5 / rate + slack);
    for (uint32_t i = 0; i < sorted.count; i++)
        ASSERT_NEAR(now - sorted.at[i].age, first + i / rate, slack);
    ASSERT_NEAR(now - sorted.at[sorted.count - 1].age, to - 0.5 / rate, 0.5 / rate + slack);
}

/* None of these but the first divides the times in the tests below. */
static const uint32_t frames_in_three_seconds[] = {60, 47, 7, 1};

/* Plays the layers for three seconds at each frame rate in turn. */
static void at_each_frame_rate(const ringfx_layer_desc *layers, uint32_t count,
                               void (*check)(Particles)) {
    const ringfx_effect effect = make_effect(world, layers, count);
    for (uint32_t i = 0; i < COUNT(frames_in_three_seconds); i++) {
        const ringfx_emitter emitter = play_effect(effect);
        run_frames(world, frames_in_three_seconds[i], 3.0F / (float)frames_in_three_seconds[i]);
        check(of_emitter(living(), emitter));
    }
}

static void check_rates(Particles all) {
    assert_steady(of_layer(all, 0), 3, 0, 3, 100);
    assert_steady(of_layer(all, 1), 3, 0, 3, 1.5);
    assert_steady(of_layer(all, 2), 3, 0.5, 3, 100);
    assert_steady(of_layer(all, 3), 3, 0.5, 1.75, 100);
    ck_assert_uint_eq(of_layer(all, 3).count, 125);
    assert_steady(of_layer(all, 4), 3, 0.5, 3, 10);
    ck_assert_uint_eq(of_layer(all, 5).count, 0);
}

WORLD_TEST(rate_is_steady_from_the_delay_to_the_end_of_the_duration) {
    const ringfx_layer_desc layers[] = {
        {.spawn.rate = 100, .lifetime.min = FOREVER},
        {.spawn.rate = 1.5F, .lifetime.min = FOREVER},
        {.spawn.rate = 100, .delay = 0.5F, .lifetime.min = FOREVER},
        {.spawn.rate = 100, .delay = 0.5F, .duration = 1.25F, .lifetime.min = FOREVER},
        {.spawn.rate = 10, .delay = 0.5F, .duration = 0.25F, .loop = true, .lifetime.min = FOREVER},
        {.spawn.rate = 100, .delay = 3.5F, .lifetime.min = FOREVER}};
    at_each_frame_rate(layers, COUNT(layers), check_rates);
}

static void check_bursts(Particles all) {
    ASSERT_VOLLEYS(of_layer(all, 0), 3, {0, 3}, {1, 5});
    ASSERT_VOLLEYS(of_layer(all, 1), 3, {0.25, 3}, {1.25, 5});
    ASSERT_VOLLEYS(of_layer(all, 2), 3, {0.1, 2}, {0.4, 2}, {0.7, 2});
    ASSERT_VOLLEYS(of_layer(all, 3), 3, {0.2, 4}, {1.1, 4}, {2, 4}, {2.9, 4});
    ASSERT_VOLLEYS(of_layer(all, 4), 3, {0.2, 4}, {1.1, 4});
}

static const ringfx_burst timed[] = {{.time = 1, .count = 5}, {.count = 3}};
static const ringfx_burst thrice = {.time = 0.1F, .count = 2, .interval = 0.3F, .cycles = 3};
static const ringfx_burst repeating = {.time = 0.2F, .count = 4, .interval = 0.9F};

#define BURSTS(first, count) .spawn = {.bursts = (first), .burst_count = (count)}

WORLD_TEST(bursts_fire_once_at_each_of_their_times) {
    const ringfx_layer_desc layers[] = {
        {BURSTS(timed, 2), .lifetime.min = FOREVER},
        {BURSTS(timed, 2), .delay = 0.25F, .duration = 1, .lifetime.min = FOREVER},
        {BURSTS(&thrice, 1), .lifetime.min = FOREVER},
        {BURSTS(&repeating, 1), .lifetime.min = FOREVER},
        {BURSTS(&repeating, 1), .duration = 1.5F, .lifetime.min = FOREVER}};
    at_each_frame_rate(layers, COUNT(layers), check_bursts);
}

static void check_loops(Particles all) {
    ASSERT_VOLLEYS(of_layer(all, 0), 3, {0.5, 3}, {1.5, 5}, {1.7, 3}, {2.7, 5}, {2.9, 3});
    ASSERT_VOLLEYS(of_layer(all, 1), 3, {0.1, 2}, {0.4, 2}, {0.7, 2}, {2.1, 2}, {2.4, 2}, {2.7, 2});
    ASSERT_VOLLEYS(of_layer(all, 2), 3, {0.2, 4}, {1.1, 4}, {1.7, 4}, {2.6, 4});
    assert_steady(of_layer(all, 3), 3, 0, 3, 1 / 0.007);
}

WORLD_TEST(loop_repeats_the_bursts_and_not_the_delay) {
    const ringfx_layer_desc layers[] = {
        {BURSTS(timed, 2), .delay = 0.5F, .duration = 1.2F, .loop = true, .lifetime.min = FOREVER},
        {BURSTS(&thrice, 1), .duration = 2, .loop = true, .lifetime.min = FOREVER},
        {BURSTS(&repeating, 1), .duration = 1.5F, .loop = true, .lifetime.min = FOREVER},
        {.spawn = ONE_BURST(1), .duration = 0.007F, .loop = true, .lifetime.min = FOREVER}};
    at_each_frame_rate(layers, COUNT(layers), check_loops);
}

WORLD_TEST(repeating_burst_does_not_double_where_a_loop_starts_again) {
    const ringfx_burst tenths = {.count = 1, .interval = 0.1F},
                       halves = {.count = 1, .interval = 0.5F};
    const ringfx_layer_desc layers[] = {
        {BURSTS(&halves, 1), .duration = 1, .loop = true, .lifetime.min = FOREVER},
        {BURSTS(&tenths, 1), .duration = 0.3F, .loop = true, .lifetime.min = FOREVER}};
    play(world, layers, COUNT(layers));
    run_frames(world, 45, 0.05F);
    assert_steady(of_layer(living(), 0), 2.25, 0, 2.25, 2);
    assert_steady(of_layer(living(), 1), 2.25, 0, 2.25, 10);
}

WORLD_TEST(step_over_many_loops_keeps_the_count_and_the_latest_times) {
    const ringfx_layer_desc layer = {BURSTS(&thrice, 1), .duration = 2, .loop = true,
                                     .lifetime.min = FOREVER};
    play(world, &layer, 1);
    step(20);
    Particles particles = oldest_first(living());
    ck_assert_uint_eq(particles.count, 60);
    particles = (Particles){particles.at + 42, 6};
    ASSERT_VOLLEYS(particles, 20, {14.1, 2}, {14.4, 2}, {14.7, 2});
}

WORLD_TEST(prewarmed_layer_is_one_that_has_already_run) {
    ringfx_layer_desc layer = {.spawn = {.rate = 90, .bursts = &repeating, .burst_count = 1},
                               .lifetime = {1, 2},
                               .velocity = {.spread_degrees = 40, .speed = {1, 3}},
                               .gravity = {0, -2, 0},
                               .drag = 0.5F};
    const ringfx_emitter cold = make_emitter(
        world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1), .seed = 7});
    run_frames(world, 80, 1.0F / 16);
    layer.prewarm = 5;
    const ringfx_emitter warm = make_emitter(
        world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1), .seed = 7});
    step(1.0F / 16);

    const Particles expected = of_emitter(living(), cold), got = of_emitter(living(), warm);
    ck_assert_uint_gt(expected.count, 100);
    ck_assert_uint_eq(got.count, expected.count);
    for (uint32_t i = 0; i < got.count; i++) {
        const float *place = expected.at[i].position;
        ck_assert_uint_eq(got.at[i].seed, expected.at[i].seed);
        ASSERT_NEAR(got.at[i].age, expected.at[i].age, 1e-4);
        ASSERT_VECTOR(got.at[i].position, place[0], place[1], place[2], 1e-3);
    }
}

WORLD_TEST(long_prewarm_takes_slots_only_for_those_that_can_be_alive) {
    remake_world((ringfx_world_desc){.capacity = 1001, .spawn_budget = 1001});
    play(world, &(ringfx_layer_desc){.spawn.rate = 1000, .prewarm = 1e6F}, 1);
    step(FRAME);
    assert_steady(living(), 1, 0, 1, 1000);
    const ringfx_spawn_counts counts = read_stats(world).total;
    ck_assert_uint_eq(counts.spawned, counts.requested);
}

WORLD_TEST(emission_is_as_even_after_days_as_at_the_start) {
    play(world, &(ringfx_layer_desc){.spawn.rate = 5000, .lifetime.min = 0.25F}, 1);
    run_frames(world, 3, 1e6F);
    run_frames(world, 30, FRAME);
    assert_steady(living(), 0.25, 0, 0.25, 5000);
}

WORLD_TEST(emission_by_distance_keeps_to_the_delay_and_duration) {
    const ringfx_layer_desc layer = {
        .spawn.per_distance = 10, .delay = 0.5F, .duration = 1, .lifetime.min = FOREVER};
    const ringfx_emitter emitter = play(world, &layer, 1);
    for (int i = 1; i <= 7; i++) {
        move_to(emitter, 1.2F * (float)i, 0, 0);
        step(0.3F);
    }
    const Particles particles = living();
    assert_steady(particles, 2.1, 0.5, 1.5, 40);
    for (uint32_t i = 0; i < particles.count; i++)
        ASSERT_VECTOR(particles.at[i].position, 4 * (2.1 - particles.at[i].age), 0, 0, 1e-3);
}

static ringfx_effect_info info_of(const ringfx_layer_desc *layers, uint32_t count) {
    ringfx_effect_info info = {0};
    ASSERT_OK(ringfx_effect_get_info(world, make_effect(world, layers, count), &info));
    ck_assert_uint_eq(info.layer_count, count);
    return info;
}

WORLD_TEST(info_gives_the_end_and_the_peak) {
    ringfx_effect_info info =
        info_of(&(ringfx_layer_desc){.spawn = ONE_BURST(40), .delay = 0.5F, .lifetime = {1, 2}}, 1);
    ck_assert(!info.endless);
    ASSERT_NEAR(info.duration, 2.5, 1e-3);
    ck_assert_uint_eq(info.peak_particles, 40);

    info = info_of(&(ringfx_layer_desc){.spawn.rate = 100, .duration = 0.5F, .lifetime.min = 2}, 1);
    ck_assert(!info.endless);
    ASSERT_NEAR(info.duration, 2.5, 1e-3);
    ASSERT_NEAR(info.peak_particles, 50, 2);

    info = info_of(&(ringfx_layer_desc){.spawn.rate = 100, .delay = 1, .lifetime.min = 2}, 1);
    ck_assert(info.endless);
    ASSERT_NEAR(info.duration, 3, 1e-3);
    ASSERT_NEAR(info.peak_particles, 200, 2);

    info = info_of(&(ringfx_layer_desc){BURSTS(&thrice, 1)}, 1);
    ck_assert(!info.endless);
    ASSERT_NEAR(info.duration, 1.7, 1e-3);
    ck_assert_uint_eq(info.peak_particles, 6);

    ck_assert(info_of(&(ringfx_layer_desc){BURSTS(&repeating, 1)}, 1).endless);
    ck_assert(info_of(&(ringfx_layer_desc){.spawn.per_distance = 1}, 1).endless);
    ck_assert(
        info_of(&(ringfx_layer_desc){BURSTS(timed, 2), .duration = 2, .loop = true}, 1).endless);

    const ringfx_child stars = {.layer = "stars", .count = 30};
    const ringfx_layer_desc rocket[] = {
        {.spawn = ONE_BURST(2), .children = &stars, .child_count = 1},
        {.name = "stars", .lifetime.min = 3}};
    info = info_of(rocket, COUNT(rocket));
    ck_assert(!info.endless);
    ASSERT_NEAR(info.duration, 4, 1e-3);
    ASSERT_NEAR(info.peak_particles, 61, 1.5);
}
