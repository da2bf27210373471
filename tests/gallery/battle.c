#include "support/stage.h"

#include <battle.h>

static uint64_t dropped(const ringfx_spawn_counts *counts) {
    return counts->dropped_budget + counts->dropped_stream + counts->dropped_pool;
}

static Battle start(uint32_t shells, bool unlimited) {
    Battle battle;
    const BattleDesc desc = {.shells = shells, .unlimited = unlimited};
    ASSERT_OK(battle_create(gpu.context, &desc, &battle));
    return battle;
}

/* read_stats checks the accounting of each class, and so after every frame here. */
static ringfx_world_stats advance(const Battle *battle, int frames) {
    ringfx_world_stats stats = {0};
    for (int i = 0; i < frames; i++) {
        layer_steady_begin();
        ASSERT_OK(ringfx_world_update(battle->world, BATTLE_STEP));
        layer_steady_end();
        stats = read_stats(battle->world);
        const ringfx_spawn_counts *rain = &stats.classes[RINGFX_PRIORITY_LOW];
        ck_assert_uint_eq(dropped(&stats.total), dropped(rain));
        ck_assert_uint_le(stats.alive, stats.capacity);
    }
    return stats;
}

GPU_TEST(rain_alone_gives_way_to_a_salvo_and_comes_back) {
    const Battle battle = start(BATTLE_SHELLS, false);
    const ringfx_world_stats calm = advance(&battle, BATTLE_FPS / 2);
    ck_assert_uint_eq(dropped(&calm.total), 0);
    ck_assert_uint_eq(calm.total.spawned, calm.classes[RINGFX_PRIORITY_LOW].spawned);

    /* The budget runs out within the normal class, which defers the rest. */
    ASSERT_OK(battle_fire_salvo(&battle));
    const ringfx_world_stats salvo = advance(&battle, 1);
    ck_assert_uint_eq(salvo.emitters, calm.emitters + BATTLE_SHELLS);
    ck_assert_uint_gt(salvo.classes[RINGFX_PRIORITY_NORMAL].waiting, 0);
    ck_assert_uint_eq(salvo.total.waiting, salvo.classes[RINGFX_PRIORITY_NORMAL].waiting);
    ck_assert_uint_gt(salvo.classes[RINGFX_PRIORITY_LOW].dropped_budget, 0);

    /* Then it is the pool that holds the rain back. */
    const ringfx_world_stats fire = advance(&battle, BATTLE_FPS / 2);
    ck_assert_uint_eq(fire.total.waiting, 0);
    ck_assert_uint_eq(fire.total.dropped_budget, salvo.total.dropped_budget);
    ck_assert_uint_gt(fire.total.dropped_pool, salvo.total.dropped_pool);

    const ringfx_world_stats smoke = advance(&battle, 5 * BATTLE_FPS / 2);
    const ringfx_world_stats after = advance(&battle, BATTLE_FPS / 4);
    ck_assert_uint_eq(dropped(&after.total), dropped(&smoke.total));
    ck_assert_uint_gt(after.alive, calm.alive * 9 / 10);
    ringfx_world_destroy(battle.world);
}

GPU_TEST(explosions_are_as_full_as_with_no_limits) {
    ringfx_world_stats stats[2];
    for (int unlimited = 0; unlimited < 2; unlimited++) {
        const Battle battle = start(3, unlimited);
        advance(&battle, BATTLE_FPS / 2);
        ASSERT_OK(battle_fire_salvo(&battle));
        stats[unlimited] = advance(&battle, BATTLE_FPS / 2);
        ringfx_world_destroy(battle.world);
    }
    ck_assert_uint_eq(dropped(&stats[1].total), 0);
    for (int i = 0; i < RINGFX_PRIORITY_COUNT; i++) {
        ck_assert_uint_gt(stats[0].classes[i].spawned, 0);
        if (i == RINGFX_PRIORITY_LOW)
            ck_assert_uint_lt(stats[0].classes[i].spawned, stats[1].classes[i].spawned);
        else
            ck_assert_uint_eq(stats[0].classes[i].spawned, stats[1].classes[i].spawned);
    }
}
