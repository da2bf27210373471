/* Pools of any size fill, refuse the rest, and empty. */
#include "fixture.h"
#include "slots.h"

#include <stdio.h>

static void assert_alive(uint32_t alive) {
    ck_assert_uint_eq(read_stats(world).alive, alive);
    ck_assert_uint_eq(audit_slots(world).alive, alive);
}

/* Every particle then dies in one step. */
static void overfill_and_empty(const ringfx_world_desc *desc, uint32_t rounds) {
    world = make_world(desc);
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.lifetime.min = STEP}, 1);
    for (uint64_t round = 1; round <= rounds; round++) {
        ask(emitter, 0, desc->capacity + 7);
        step(1);
        assert_alive(desc->capacity);
        step(1);
        assert_alive(0);
        ASSERT_COUNTS(read_stats(world).total, .spawned = round * desc->capacity,
                      .dropped_pool = round * 7);
    }
    ringfx_world_destroy(world);
    world = NULL;
}

POOL_TEST(pool_of_any_capacity_fills_counts_the_rest_and_empties) {
    static const uint32_t capacities[] = {1, 2, 255, 256, 257, 1000, 65537};
    for (uint32_t i = 0; i < COUNT(capacities); i++)
        overfill_and_empty(&(ringfx_world_desc){.capacity = capacities[i]}, 2);
}

/* 262,144 groups, where one axis holds 65,535. */
POOL_TEST(largest_guaranteed_pool_continues_on_the_second_axis) {
    overfill_and_empty(&(ringfx_world_desc){.capacity = 8388608, .tuning.group_size = 32}, 1);
}

/* 65,544 groups make two rows, and 65,537 make two rows with a group to spare. */
POOL_TEST(spare_groups_of_the_second_axis_touch_nothing) {
    overfill_and_empty(&(ringfx_world_desc){.capacity = 65536 * 32 + 1, .tuning.group_size = 32},
                       1);
}

POOL_TEST(capacity_past_the_drivers_is_refused_with_the_largest) {
    ringfx_context_info info;
    ASSERT_OK(ringfx_context_get_info(gpu.context, &info));
    ck_assert_uint_ge(info.max_capacity, 8388608);
    char largest[16];
    (void)snprintf(largest, sizeof largest, "%u", info.max_capacity);
    const uint32_t capacities[] = {info.max_capacity + 1, UINT32_MAX};
    for (uint32_t i = 0; i < COUNT(capacities); i++) {
        const ringfx_world_desc desc = {.capacity = capacities[i]};
        ASSERT_RESULT(ringfx_world_create(gpu.context, &desc, &world), RINGFX_TOO_LARGE);
        ASSERT_CONTAINS(gpu.log.last, largest);
    }
    ASSERT_RESULT(ringfx_world_create(gpu.context, &(ringfx_world_desc){0}, &world),
                  RINGFX_INVALID);
    ASSERT_CONTAINS(gpu.log.last, "capacity");
    ck_assert_ptr_null(world);
}

POOL_TEST(slots_freed_in_a_step_serve_that_step) {
    world = make_world(&(ringfx_world_desc){.capacity = 300});
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.lifetime.min = STEP}, 1);
    for (int i = 0; i < 5; i++) {
        ask(emitter, 0, 300);
        step(1);
    }
    ASSERT_COUNTS(read_stats(world).total, .spawned = 5 * 300);
    assert_alive(300);
}

/* Each step has 1,000 births, of which only those of its last sixteenth outlive it. */
POOL_TEST(life_inside_one_step_is_spawned_and_takes_no_slot) {
    world = make_world(&(ringfx_world_desc){.capacity = 100});
    play(world, &(ringfx_layer_desc){.spawn.rate = 1000 / STEP, .lifetime.min = STEP / 16}, 1);
    step(4);
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_double_eq_tol((double)stats.total.requested, 4000, 1.5);
    ASSERT_COUNTS(stats.total, .spawned = stats.total.requested);
    ck_assert_double_eq_tol(stats.alive, 62.5, 1);
    assert_alive(stats.alive);
}
