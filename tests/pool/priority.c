/* Who gets the free slots. */
#include "fixture.h"

#include <stdlib.h>

POOL_TEST(best_class_gets_free_slots_first) {
    const ringfx_emitter emitter = start_world(&(ringfx_world_desc){.capacity = 1000});
    for (uint32_t id = 0; id < RINGFX_PRIORITY_COUNT; id++)
        ask(emitter, id, 400);
    step(1);
    const uint32_t expected[] = {[CRITICAL] = 400, [HIGH] = 400, [NORMAL] = 200, [LOW] = 0};
    uint32_t living[RINGFX_PRIORITY_COUNT] = {0};
    const Particles particles = read_particles(world);
    for (uint32_t i = 0; i < particles.count; i++)
        living[particles.at[i].layer]++;
    for (uint32_t id = 0; id < RINGFX_PRIORITY_COUNT; id++) {
        ck_assert_uint_eq(living[id], expected[id]);
        ASSERT_COUNTS(read_stats(world).classes[id], .spawned = expected[id],
                      .dropped_pool = 400 - expected[id]);
    }
    free(particles.at);
}

POOL_LOOP_TEST(sky_full_of_rain_starves_a_later_spell_only_without_a_reserve, 2) {
    const uint32_t reserve = _i ? 300 : 0;
    const ringfx_emitter wizard = start_world(
        &(ringfx_world_desc){.capacity = 1000, .guarantees[HIGH].pool_reserve = reserve});
    const ringfx_layer_desc rain = {
        .priority = RINGFX_PRIORITY_LOW, .spawn.rate = 200 / STEP, .lifetime.min = LONG_LIFE};
    play(world, &rain, 1);
    step(10);
    ck_assert_uint_eq(read_stats(world).alive, 1000 - reserve);
    ask(wizard, HIGH, 300);
    step(1);
    ASSERT_COUNTS(read_stats(world).classes[HIGH], .spawned = reserve,
                  .dropped_pool = 300 - reserve);
}

POOL_TEST(class_leaves_the_reserves_of_all_better_classes_free) {
    const ringfx_emitter emitter = start_world(&(ringfx_world_desc){
        .capacity = 1000,
        .guarantees = {
            [CRITICAL] = {0, 50}, [HIGH] = {0, 100}, [NORMAL] = {0, 200}, [LOW] = {0, 7}}});
    const uint32_t expected[] = {[LOW] = 650, [NORMAL] = 200, [HIGH] = 100, [CRITICAL] = 50};
    for (uint32_t rank = RINGFX_PRIORITY_COUNT; rank-- > 0;) {
        const uint32_t id = best_first[rank];
        ask(emitter, id, 1000);
        step(1);
        ck_assert_uint_eq(read_stats(world).classes[id].spawned, expected[id]);
    }
}

POOL_TEST(reserve_set_later_kills_nothing_and_lifting_it_frees_the_slots) {
    const ringfx_emitter emitter = start_world(&(ringfx_world_desc){.capacity = 100});
    ask(emitter, LOW, 80);
    step(1);
    for (uint32_t lifted = 0; lifted <= 1; lifted++) {
        const ringfx_guarantee guarantee = {.pool_reserve = lifted ? 0 : 50};
        ASSERT_OK(ringfx_world_set_guarantee(world, RINGFX_PRIORITY_NORMAL, &guarantee));
        ask(emitter, LOW, 30);
        step(1);
        ck_assert_uint_eq(read_stats(world).alive, lifted ? 100 : 80);
    }
}
