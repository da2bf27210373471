/* Layers that defer what is over budget. */
#include "fixture.h"

#include <stdlib.h>

static ringfx_effect start_deferring(uint32_t budget, uint32_t backlog) {
    world = make_world(&(ringfx_world_desc){.capacity = 1000, .spawn_budget = budget});
    return make_classes((ringfx_layer_desc){.spawn.backlog = backlog, .lifetime.min = 1});
}

POOL_TEST(backlog_is_bounded_and_drains_at_the_budget) {
    ask(add_emitter(start_deferring(30, 100)), NORMAL, 200);
    static const uint32_t waiting[] = {100, 70, 40, 10, 0, 0};
    for (uint32_t i = 0; i < COUNT(waiting); i++) {
        step(1);
        const ringfx_world_stats stats = read_stats(world);
        ASSERT_COUNTS(stats.classes[NORMAL], .spawned = 130 - waiting[i], .dropped_budget = 70,
                      .waiting = waiting[i]);
        ck_assert_uint_eq(stats.alive, 130 - waiting[i]);
    }
    const Particles particles = read_particles(world);
    for (uint32_t i = 1; i < particles.count; i++)
        ck_assert_uint_ne(particles.at[i].seed, particles.at[i - 1].seed);
    free(particles.at);
}

POOL_TEST(each_emitter_has_a_backlog_of_its_own) {
    const ringfx_effect effect = start_deferring(0, 50);
    ASSERT_OK(ringfx_world_set_spawn_budget(world, 0));
    ask(add_emitter(effect), NORMAL, 80);
    ask(add_emitter(effect), NORMAL, 20);
    step(2);
    ASSERT_COUNTS(read_stats(world).total, .dropped_budget = 30, .waiting = 70);
    ASSERT_OK(ringfx_world_set_spawn_budget(world, RINGFX_UNLIMITED));
    step(1);
    ASSERT_COUNTS(read_stats(world).total, .spawned = 70, .dropped_budget = 30);
}

POOL_TEST(backlog_gives_way_to_a_better_class) {
    const ringfx_emitter emitter = add_emitter(start_deferring(30, 100));
    ask(emitter, LOW, 100);
    step(1);
    ask(emitter, HIGH, 25);
    step(1);
    ASSERT_COUNTS(read_stats(world).classes[HIGH], .spawned = 25);
    ASSERT_COUNTS(read_stats(world).classes[LOW], .spawned = 35, .waiting = 65);
}

POOL_TEST(paused_emitter_keeps_its_backlog_and_a_stopped_one_defers_nothing) {
    const ringfx_emitter emitter = add_emitter(start_deferring(30, 100));
    ask(emitter, NORMAL, 50);
    step(1);
    ASSERT_OK(ringfx_emitter_set_paused(world, emitter, true));
    step(3);
    ASSERT_COUNTS(read_stats(world).total, .spawned = 30, .waiting = 20);
    ASSERT_OK(ringfx_emitter_set_paused(world, emitter, false));
    step(1);
    ASSERT_OK(ringfx_emitter_stop(world, emitter));
    ask(emitter, NORMAL, 40);
    step(1);
    ASSERT_COUNTS(read_stats(world).total, .spawned = 80, .dropped_budget = 10);
}

/* Unspawned, its last particles would be born long after the burst's own had died. */
POOL_TEST(emitter_is_not_finished_while_its_backlog_can_live) {
    world = make_world(&(ringfx_world_desc){.capacity = 100, .spawn_budget = 1});
    ringfx_layer_desc layer = {.spawn = ONE_BURST(20), .lifetime.min = 2 * STEP};
    layer.spawn.backlog = 20;
    const ringfx_emitter emitter = play(world, &layer, 1);
    ringfx_emitter_state state = RINGFX_EMITTER_PLAYING;
    for (int frame = 0; frame < 30 && state != RINGFX_EMITTER_FINISHED; frame++) {
        step(1);
        ASSERT_OK(ringfx_emitter_get_state(world, emitter, &state));
    }
    ck_assert_int_eq(state, RINGFX_EMITTER_FINISHED);
    ASSERT_COUNTS(read_stats(world).total, .spawned = 20);
    ck_assert_uint_eq(read_stats(world).alive, 0);
}

POOL_TEST(backlog_is_accounted_for_however_its_emitter_ends) {
    const ringfx_effect effect = start_deferring(10, 100);
    ringfx_result (*const endings[])(ringfx_world *, ringfx_emitter) = {
        ringfx_emitter_stop, ringfx_emitter_clear, ringfx_emitter_restart, ringfx_emitter_release};
    for (uint32_t i = 0; i < COUNT(endings); i++) {
        const ringfx_emitter emitter = add_emitter(effect);
        ask(emitter, NORMAL, 50);
        step(1);
        ck_assert_uint_eq(read_stats(world).total.waiting, 40);
        ASSERT_OK(endings[i](world, emitter));
        ck_assert_uint_eq(read_stats(world).total.requested, 50 * (i + 1));
        step(4);
        ck_assert_uint_eq(read_stats(world).total.waiting, 0);
    }
}

POOL_TEST(backlog_is_accounted_for_when_its_layer_changes_class_or_goes) {
    world = make_world(&(ringfx_world_desc){.capacity = 1000, .spawn_budget = 10});
    ringfx_layer_desc layer = {.name = "rain", .spawn.backlog = 100};
    const ringfx_effect_desc desc = {.layers = &layer, .layer_count = 1};
    const ringfx_effect effect = make_effect(world, &layer, 1);
    const ringfx_emitter emitter = add_emitter(effect);
    for (uint32_t change = 1; change <= 2; change++) {
        ask(emitter, 0, 50);
        step(1);
        layer.priority = RINGFX_PRIORITY_HIGH;
        layer.name = change == 1 ? "rain" : "snow";
        ASSERT_OK(ringfx_effect_set(world, effect, &desc));
        step(4);
        const ringfx_world_stats stats = read_stats(world);
        ck_assert_uint_eq(stats.total.requested, 50 * change);
        ck_assert_uint_eq(stats.total.waiting, 0);
        for (uint32_t id = 0; id < RINGFX_PRIORITY_COUNT; id++)
            ck_assert_uint_le(stats.classes[id].dropped_budget + stats.classes[id].waiting, 100);
    }
}
