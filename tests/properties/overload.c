/* Too many emitters are overload like any other: bounded, by priority, and counted. */
#include "compare.h"

static ringfx_result fire(ringfx_effect effect) {
    return ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = effect, .one_shot = true},
                                 NULL);
}

WORLD_TEST(one_shots_that_the_budget_refuses_give_up_their_rows) {
    remake_world((ringfx_world_desc){.spawn_budget = 50});
    ringfx_layer_desc layer = {
        .priority = RINGFX_PRIORITY_LOW, .spawn = ONE_BURST(1), .lifetime.min = 3};
    const ringfx_effect low = make_effect(world, &layer, 1);
    layer.priority = RINGFX_PRIORITY_CRITICAL;
    const ringfx_effect critical = make_effect(world, &layer, 1);
    for (int frame = 0; frame < 180; frame++) {
        for (int i = 0; i < 1000; i++)
            if (fire(low) != RINGFX_OK)
                ck_abort_msg("refused in frame %d", frame);
        ASSERT_OK(fire(critical));
        step(FRAME);
    }
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_eq(stats.classes[RINGFX_PRIORITY_CRITICAL].spawned, 180);
    ck_assert_uint_le(stats.emitters, 180 * 50 + 1000);
}

WORLD_TEST(full_world_takes_better_classes_and_counts_what_it_refuses) {
    remake_world((ringfx_world_desc){.spawn_budget = 50});
    ringfx_layer_desc layer = {.priority = RINGFX_PRIORITY_LOW, .spawn.rate = 60, .duration = 3};
    const ringfx_effect low = make_effect(world, &layer, 1);
    layer.priority = RINGFX_PRIORITY_CRITICAL;
    const ringfx_effect critical = make_effect(world, &layer, 1);
    uint32_t refused = 0;
    for (int i = 0; i < RINGFX_MAX_EMITTERS + 50000; i++)
        refused += fire(low) == RINGFX_FULL;
    ck_assert_uint_eq(refused, 50000);
    ck_assert_uint_eq(gpu.log.count, 16);
    ASSERT_CONTAINS(ringfx_context_last_error(gpu.context), "refused so far: 50000");
    ASSERT_OK(fire(critical));
    step(FRAME);
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_eq(stats.classes[RINGFX_PRIORITY_CRITICAL].spawned, 1);
    ck_assert_uint_eq(stats.refused_emitters[RINGFX_PRIORITY_LOW], 50000);
    ck_assert_uint_eq(stats.refused_emitters[RINGFX_PRIORITY_CRITICAL], 0);
}

static uint64_t gpu_bytes(void) {
    ringfx_memory memory = {0};
    ASSERT_OK(ringfx_context_get_memory(gpu.context, &memory));
    return memory.gpu_bytes;
}

/* The checking layer gives the library the smallest blocks that GL allows. */
WORLD_TEST(effect_that_is_too_large_for_the_world_keeps_no_memory) {
    remake_world((ringfx_world_desc){.capacity = 1 << 20, .trail_capacity = 1 << 20});
    const ringfx_child child = {.layer = "0", .inherit_color = true};
    const ringfx_layer_desc layers[] = {
        {.blend = RINGFX_BLEND_ALPHA, .strand.type = RINGFX_STRAND_TRAIL},
        {.children = &child, .child_count = 1}};
    const uint64_t before = gpu_bytes();
    ringfx_effect effect;
    ASSERT_RESULT(ringfx_effect_create(
                      world, &(ringfx_effect_desc){.layers = layers, .layer_count = 2}, &effect),
                  RINGFX_TOO_LARGE);
    ck_assert_uint_eq(gpu_bytes(), before);
    play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(3)}, 1);
    step(FRAME);
    ck_assert_uint_eq(alive(), 3);
}
