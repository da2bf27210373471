/* The spawn budget: who gets it, between classes and inside one. */
#include "fixture.h"

#include <math.h>
#include <stdlib.h>

static void ask_all_classes(ringfx_emitter emitter, uint32_t count) {
    for (uint32_t id = 0; id < RINGFX_PRIORITY_COUNT; id++)
        ask(emitter, id, count);
}

/* Each step has another of the 24 orders, over emitters made in a fixed one. */
POOL_TEST(budget_goes_by_priority_whatever_the_order_of_calls) {
    world = make_world(&(ringfx_world_desc){.capacity = 4000, .spawn_budget = 100});
    const ringfx_effect effect = make_classes((ringfx_layer_desc){.lifetime.min = LONG_LIFE});
    ringfx_emitter emitters[RINGFX_PRIORITY_COUNT];
    for (uint32_t i = 0; i < COUNT(emitters); i++)
        emitters[i] = add_emitter(effect);
    for (uint32_t order = 0; order < 24; order++) {
        uint32_t classes[] = {0, 1, 2, 3};
        for (uint32_t left = 4, rest = order; left > 0; rest /= left--) {
            ask(emitters[4 - left], classes[rest % left], 40);
            classes[rest % left] = classes[left - 1];
        }
        step(1);
    }
    const ringfx_world_stats stats = read_stats(world);
    ASSERT_COUNTS(stats.classes[CRITICAL], .spawned = 24 * 40);
    ASSERT_COUNTS(stats.classes[HIGH], .spawned = 24 * 40);
    ASSERT_COUNTS(stats.classes[NORMAL], .spawned = 24 * 20, .dropped_budget = 24 * 20);
    ASSERT_COUNTS(stats.classes[LOW], .dropped_budget = 24 * 40);
    ASSERT_COUNTS(stats.total, .spawned = 24 * 100, .dropped_budget = 24 * 60);
    ck_assert_uint_eq(stats.alive, 24 * 100);
}

POOL_TEST(budget_changes_at_run_time_and_is_not_saved_up) {
    const ringfx_emitter emitter = start_world(&(ringfx_world_desc){.capacity = 4000});
    static const struct {
        uint32_t budget, spawned;
    } turns[] = {{30, 30}, {0, 0}, {499, 499}, {501, 500}, {1, 1}, {RINGFX_UNLIMITED, 500}};
    uint64_t spawned = 0, dropped = 0;
    for (uint32_t i = 0; i < COUNT(turns); i++) {
        ask(emitter, NORMAL, 500);
        ASSERT_OK(ringfx_world_set_spawn_budget(world, turns[i].budget));
        step(3);
        spawned += turns[i].spawned;
        dropped += 500 - turns[i].spawned;
        ASSERT_COUNTS(read_stats(world).total, .spawned = spawned, .dropped_budget = dropped);
    }
}

POOL_TEST(budget_is_for_each_fixed_step_of_an_update) {
    world =
        make_world(&(ringfx_world_desc){.capacity = 99, .spawn_budget = 10, .fixed_step = STEP});
    play(world, &(ringfx_layer_desc){.spawn.rate = 50 / STEP}, 1);
    run_frames(world, 1, 3 * STEP);
    ck_assert_uint_eq(read_stats(world).total.spawned, 30);
}

POOL_TEST(guaranteed_share_holds_against_better_classes) {
    const ringfx_emitter emitter = start_world(&(ringfx_world_desc){
        .capacity = 1000, .spawn_budget = 100, .guarantees[LOW].budget_share = 0.2F});
    ask_all_classes(emitter, 100);
    step(1);
    ASSERT_COUNTS(read_stats(world).classes[CRITICAL], .spawned = 80, .dropped_budget = 20);
    ASSERT_COUNTS(read_stats(world).classes[LOW], .spawned = 20, .dropped_budget = 80);

    ask(emitter, LOW, 5);
    ask(emitter, HIGH, 100);
    step(1);
    ck_assert_uint_eq(read_stats(world).classes[HIGH].spawned, 95);
}

POOL_TEST(guarantees_that_cannot_be_kept_are_refused_and_change_nothing) {
    ringfx_world_desc desc = {.capacity = 1000, .spawn_budget = 100};
    desc.guarantees[NORMAL] = desc.guarantees[LOW] = (ringfx_guarantee){.budget_share = 0.6F};
    ASSERT_RESULT(ringfx_world_create(gpu.context, &desc, &world), RINGFX_INVALID);

    desc.guarantees[NORMAL] = (ringfx_guarantee){0};
    desc.guarantees[CRITICAL].pool_reserve = 600;
    const ringfx_emitter emitter = start_world(&desc);
    const ringfx_guarantee wrong[] = {{0.5F, 0}, {-0.1F, 0}, {NAN, 0}, {0, 401}, {0, UINT32_MAX}};
    for (uint32_t i = 0; i < COUNT(wrong); i++) {
        ASSERT_RESULT(ringfx_world_set_guarantee(world, RINGFX_PRIORITY_HIGH, &wrong[i]),
                      RINGFX_INVALID);
        ASSERT_CONTAINS(gpu.log.last, wrong[i].pool_reserve ? "pool_reserve" : "budget_share");
    }
    ASSERT_RESULT(ringfx_world_set_guarantee(world, RINGFX_PRIORITY_COUNT, &(ringfx_guarantee){0}),
                  RINGFX_INVALID);
    ASSERT_RESULT(ringfx_world_set_guarantee(world, RINGFX_PRIORITY_LOW, NULL), RINGFX_INVALID);

    ask_all_classes(emitter, 100);
    step(1);
    const ringfx_world_stats stats = read_stats(world);
    ck_assert(stats.classes[CRITICAL].spawned == 40 && stats.classes[LOW].spawned == 60);
    ASSERT_OK(
        ringfx_world_set_guarantee(world, RINGFX_PRIORITY_HIGH, &(ringfx_guarantee){0.4F, 400}));
}

/* Thinning is the same rule whether the budget or the pool is short. */
static ringfx_effect start_short_of(bool slots, uint32_t room) {
    world = make_world(
        &(ringfx_world_desc){.capacity = slots ? room : 10000, .spawn_budget = slots ? 0 : room});
    return make_classes((ringfx_layer_desc){.lifetime.min = STEP});
}

POOL_LOOP_TEST(emitters_of_a_class_are_thinned_in_proportion, 2) {
    const ringfx_effect effect = start_short_of(_i, 100);
    const uint32_t requests[] = {615, 290, 95};
    ringfx_emitter emitters[COUNT(requests)];
    for (uint32_t i = 0; i < COUNT(requests); i++) {
        emitters[i] = add_emitter(effect);
        ask(emitters[i], NORMAL, requests[i]);
    }
    step(1);
    const Particles particles = read_particles(world);
    ck_assert_uint_eq(particles.count, 100);
    for (uint32_t i = 0; i < COUNT(requests); i++)
        ck_assert_double_eq_tol(living_of(particles, emitters[i]), requests[i] / 10.0, 1);
    free(particles.at);
}

/* A small emitter is due a twentieth of a particle a step, which rounds to none. */
POOL_LOOP_TEST(small_emitters_beside_a_large_one_do_not_starve, 2) {
    const ringfx_effect effect = start_short_of(_i, 10);
    const ringfx_emitter large = add_emitter(effect);
    ringfx_emitter small[25];
    uint32_t born[COUNT(small)] = {0};
    for (uint32_t i = 0; i < COUNT(small); i++)
        small[i] = add_emitter(effect);
    for (int frame = 0; frame < 200; frame++) {
        ask(large, NORMAL, 200 - COUNT(small));
        for (uint32_t i = 0; i < COUNT(small); i++)
            ask(small[i], NORMAL, 1);
        step(1);
        const Particles particles = read_particles(world);
        for (uint32_t i = 0; i < COUNT(small); i++)
            born[i] += living_of(particles, small[i]);
        free(particles.at);
    }
    for (uint32_t i = 0; i < COUNT(small); i++)
        ck_assert_double_eq_tol(born[i], 10, 3.5);
}

/* Two emitters ask for one particle each in every other step, with room for one in all. With both
 * limits, the budget lets two of four emitters through to the pool. */
POOL_LOOP_TEST(emitters_that_burst_in_a_rhythm_take_turns, 3) {
    const ringfx_effect effect = start_short_of(_i > 0, 1);
    const uint32_t count = _i == 2 ? 4 : 2;
    if (_i == 2)
        ASSERT_OK(ringfx_world_set_spawn_budget(world, 2));
    ringfx_emitter emitters[4];
    uint32_t born[4] = {0};
    for (uint32_t i = 0; i < count; i++)
        emitters[i] = add_emitter(effect);
    for (uint32_t turn = 0; turn < 20 * count; turn++) {
        for (uint32_t i = 0; i < count; i++)
            ask(emitters[i], NORMAL, 1);
        step(1);
        const Particles particles = read_particles(world);
        for (uint32_t i = 0; i < count; i++)
            born[i] += living_of(particles, emitters[i]);
        free(particles.at);
        step(1);
    }
    for (uint32_t i = 0; i < count; i++)
        ck_assert_double_eq_tol(born[i], 20, 4.5);
}

/* Keeping the first births of each step would leave clumps with gaps between them. */
POOL_LOOP_TEST(thinned_rate_is_spread_over_the_step, 2) {
    start_short_of(_i, 64);
    play(world, &(ringfx_layer_desc){.spawn.rate = 1000 / STEP}, 1);
    step(1);
    const Particles particles = read_particles(world);
    uint32_t by_quarter[4] = {0};
    for (uint32_t i = 0; i < particles.count; i++)
        by_quarter[(int)(particles.at[i].age / STEP * 3.9999F)]++;
    for (uint32_t i = 0; i < COUNT(by_quarter); i++)
        ck_assert_double_eq_tol(by_quarter[i], 16, 1.5);
    free(particles.at);
}
