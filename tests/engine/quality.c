#include "engine.h"

#define SET_QUALITY(share) ASSERT_OK(ringfx_world_set_quality(studio.world, share))

DRAW_TEST(quality_leaves_each_layer_its_share_or_its_least) {
    use_world((ringfx_world_desc){.capacity = 4096});
    SET_QUALITY(0.25F);
    const ringfx_emitter emitter =
        PLAY({.spawn = ONE_BURST(400), LASTING}, {.spawn = {.rate = 400}, LASTING},
             {.spawn = {.per_distance = 40}, LASTING}, {LASTING},
             {.spawn = ONE_BURST(400), LASTING, .priority = RINGFX_PRIORITY_CRITICAL},
             {.spawn = ONE_BURST(400), LASTING, .min_quality = 1},
             {.spawn = ONE_BURST(400), LASTING, .min_quality = 0.5F});
    for (int i = 1; i <= 40; i++) {
        ASSERT_OK(ringfx_emitter_set_position(studio.world, emitter, VALUE((float)i / 4)));
        ASSERT_OK(ringfx_emitter_burst(studio.world, emitter, 3, 10));
        step(1.0F / 40);
    }
    const uint32_t expected[] = {100, 100, 100, 100, 400, 400, 200};
    for (uint32_t layer = 0; layer < COUNT(expected); layer++)
        ck_assert_uint_eq(count_layer(layer), expected[layer]);
    const ringfx_spawn_counts counts = read_stats(studio.world).total;
    ck_assert(counts.requested == 1400 && counts.spawned == 1400);
    ASSERT_RESULT(ringfx_world_set_quality(studio.world, 1.5F), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_world_set_quality(studio.world, NAN), RINGFX_INVALID);
}

DRAW_LOOP_TEST(quality_has_no_bias_for_bursts_and_flows_of_one, 2) {
    SET_QUALITY(0.3F);
    const ringfx_effect effect = _i ? EFFECT({.spawn = ONE_BURST(1), LASTING})
                                    : EFFECT({.spawn = {.rate = 100}, .duration = 0.01F, LASTING});
    for (int i = 0; i < 2000; i++)
        make_emitter(studio.world, &(ringfx_emitter_desc){.effect = effect});
    step(FRAME);
    ASSERT_NEAR(count_layer(0), 600, 4 * sqrt(2000 * 0.3 * 0.7));
}

/* The parents keep all, half or a quarter, and the children end at a quarter in each case. */
DRAW_LOOP_TEST(quality_thins_children_only_as_far_as_their_parents_were_not, 3) {
    use_world((ringfx_world_desc){.capacity = 4096});
    const ringfx_child children[] = {{.layer = "1", .count = 6}, {.layer = "2", .count = 2}};
    const float least = 1.0F / (float)(1 << _i);
    PLAY({.spawn = ONE_BURST(400),
          .lifetime = {.min = 0.1F},
          .min_quality = least,
          .children = &children[0],
          .child_count = 1},
         {.lifetime = {.min = 0.2F}, .children = &children[1], .child_count = 1}, {LASTING});
    SET_QUALITY(0.25F);
    step(0.05F);
    ASSERT_NEAR(count_layer(0), 400 * least, 0.5);
    step(0.1F);
    const uint32_t born = count_layer(1);
    ASSERT_NEAR(born, 600, _i ? 0.5 : 40);
    step(0.2F);
    ck_assert_uint_eq(count_layer(2), 2 * born);
    const ringfx_spawn_counts counts = read_stats(studio.world).total;
    ck_assert_uint_eq(counts.requested, counts.spawned);
}

DRAW_TEST(quality_of_zero_bears_nothing_and_can_be_raised_again) {
    PLAY({.spawn = {.rate = 100}, LASTING});
    SET_QUALITY(0);
    step(1);
    ck_assert_uint_eq(count_layer(0), 0);
    SET_QUALITY(1);
    step(1);
    ck_assert_uint_eq(count_layer(0), 100);
}

DRAW_TEST(quality_thins_a_repeating_burst_evenly_in_a_long_step) {
    SET_QUALITY(0.25F);
    PLAY({.spawn = {.bursts = &(ringfx_burst){.count = 1, .interval = 0.05F}, .burst_count = 1},
          LASTING});
    step(1.99F);
    ck_assert_uint_eq(count_layer(0), 10);
}
