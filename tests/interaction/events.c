#include "rig.h"

GPU_TEST(an_event_tells_where_when_how_fast_and_whose) {
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(9), .lifetime.min = 0.05F},
        {.spawn = ONE_BURST(1),
         .lifetime.min = 0.11F,
         .velocity.speed.min = 10,
         .events.death = true},
        {.spawn = ONE_BURST(1),
         .velocity = {.direction = {3, -4, 0}, .speed.min = 5},
         .collision = {.enabled = true, .kill = true, .radius = 0.16F},
         .events = {.collision = true, .death = true}},
    };
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    add_collider(&rig, &(ringfx_collider_desc){.position = {0, -1, 0}});
    run_frames(rig.world, 1, FRAME);
    ASSERT_OK(ringfx_emitter_release(rig.world, rig.emitter));
    run_frames(rig.world, 20, FRAME);
    ringfx_event events[4];
    ck_assert_uint_eq(await_events(&rig, events, COUNT(events)), 3);

    ck_assert_int_eq(events[0].on, RINGFX_ON_DEATH);
    ck_assert_uint_eq(events[0].layer, 1);
    ck_assert_uint_eq(events[0].frame, 7);
    ASSERT_VECTOR(events[0].position, VECTOR(0, 1.1F, 0), 1e-4F);
    ASSERT_VECTOR(events[0].normal, VECTOR(0, 0, 0), 0);
    ASSERT_VECTOR(events[0].velocity, VECTOR(0, 10, 0), 1e-4F);
    ck_assert_uint_eq(1U << events[1].on | 1U << events[2].on,
                      1U << RINGFX_ON_DEATH | 1U << RINGFX_ON_COLLISION);
    for (int i = 1; i < 3; i++) {
        ck_assert_uint_eq(events[i].emitter.id, rig.emitter.id);
        ck_assert_uint_eq(events[i].layer, 2);
        ck_assert_uint_eq(events[i].frame, 13);
        ASSERT_VECTOR(events[i].position, VECTOR(0.63F, -1, 0), 1e-4F);
        ASSERT_VECTOR(events[i].normal, VECTOR(0, 1, 0), 1e-6F);
        ASSERT_VECTOR(events[i].velocity, VECTOR(3, -4, 0), 1e-4F);
    }
    ringfx_world_destroy(rig.world);
}

static Rig make_rain(uint32_t event_capacity) {
    const ringfx_layer_desc rain = {.offset = {0, 1, 0},
                                    .shape = {RINGFX_SHAPE_DISC, .radius = 2},
                                    .velocity = {.direction = {0, -1, 0}, .speed.min = 25},
                                    .collision = {.enabled = true, .kill = true},
                                    .events.collision = true};
    const Rig rig = make_rig(
        &(ringfx_world_desc){.capacity = 1024, .event_capacity = event_capacity}, &rain, 1);
    add_collider(&rig, &(ringfx_collider_desc){0});
    return rig;
}

/* The drops land in the third update after this one. */
static void drop(const Rig *rig, uint32_t count) {
    ASSERT_OK(ringfx_emitter_burst(rig->world, rig->emitter, 0, count));
    run_frames(rig->world, 1, FRAME);
}

GPU_LOOP_TEST(rain_reports_each_drop_once_and_in_order_without_a_stall, 2) {
    enum {
        FRAMES = 40,
        DROPS = 9,
        HANDFUL = 4
    };
    const Rig rig = make_rain(0);
    ringfx_event events[FRAMES * DROPS + HANDFUL];
    uint32_t total = await_events(&rig, events, HANDFUL);
    layer_faults()->hold_fences = _i;
    layer_steady_begin();
    for (int frame = 0; frame < FRAMES + 3; frame++) {
        drop(&rig, frame < FRAMES ? DROPS : 0);
        for (uint32_t count = HANDFUL; count == HANDFUL; total += count) {
            ck_assert_uint_le(total, FRAMES * DROPS);
            ASSERT_OK(ringfx_world_poll_events(rig.world, events + total, HANDFUL, &count));
        }
    }
    layer_steady_end();
    ck_assert(!_i || total == 0);
    layer_faults()->hold_fences = false;
    total += await_events(&rig, events + total, COUNT(events) - total);
    ck_assert_uint_eq(total, FRAMES * DROPS);
    for (uint32_t i = 0; i < total; i++) {
        ck_assert_uint_eq(events[i].frame, 4 + i / DROPS);
        ck_assert_float_eq_tol(events[i].position[1], 0, 1e-4F);
        ASSERT_VECTOR(events[i].normal, VECTOR(0, 1, 0), 1e-6F);
    }
    ck_assert_uint_eq(read_stats(rig.world).dropped_events, 0);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(events_past_the_capacity_are_counted_and_the_buffer_recovers) {
    const Rig rig = make_rain(16);
    ringfx_event events[32];
    drop(&rig, 10);
    drop(&rig, 90);
    run_frames(rig.world, 3, FRAME);
    ck_assert_uint_eq(await_events(&rig, events, COUNT(events)), 16);
    ck_assert_uint_eq(events[9].frame, 4);
    ck_assert_uint_eq(events[10].frame, 5);
    ck_assert_uint_eq(read_stats(rig.world).dropped_events, 84);

    drop(&rig, 16);
    run_frames(rig.world, 3, FRAME);
    ck_assert_uint_eq(await_events(&rig, events, COUNT(events)), 16);
    ck_assert_uint_eq(read_stats(rig.world).dropped_events, 84);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(events_wait_for_a_poll_while_other_effects_are_loaded) {
    const Rig rig = make_rain(0);
    drop(&rig, 5);
    run_frames(rig.world, 3, FRAME);
    make_effect(rig.world, &(ringfx_layer_desc){.flock.radius = 1}, 1);
    ringfx_event events[8];
    ck_assert_uint_eq(await_events(&rig, events, COUNT(events)), 5);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_world_without_events_or_debugging_polls_none) {
    const Rig rig = make_rig(NULL, &(ringfx_layer_desc){.spawn = ONE_BURST(5)}, 1);
    run_frames(rig.world, 3, 1);
    ringfx_event event;
    ringfx_debug_value value;
    ck_assert_uint_eq(await_events(&rig, &event, 1), 0);
    ck_assert_uint_eq(await_debug(&rig, &value, 1), 0);
    ringfx_world_destroy(rig.world);
}
