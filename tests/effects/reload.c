/* Replacing an effect while its emitters play. */
#include "fixture.h"

static const ringfx_burst five = {.count = 5};

/* Five particles at the start, which accelerate along X. */
static ringfx_layer_desc named(const char *name, float gravity) {
    return (ringfx_layer_desc){.name = name,
                               .spawn = {.bursts = &five, .burst_count = 1},
                               .lifetime.min = 20,
                               .gravity = {gravity, 0, 0}};
}

static void set_layers(ringfx_effect effect, const ringfx_layer_desc *layers, uint32_t count) {
    const ringfx_effect_desc desc = {.layers = layers, .layer_count = count};
    ASSERT_OK(ringfx_effect_set(world, effect, &desc));
}

static void assert_five_at_speed(Particles particles, double speed) {
    ck_assert_uint_eq(particles.count, 5);
    for (uint32_t i = 0; i < particles.count; i++)
        ASSERT_VECTOR(particles.at[i].velocity, speed, 0, 0, 1e-4);
}

WORLD_TEST(layers_are_matched_by_name_when_reordered_added_and_removed) {
    const ringfx_layer_desc before[] = {named("a", 1), named("b", 10), named("c", 100)};
    const ringfx_effect effect = make_effect(world, before, COUNT(before));
    const ringfx_emitter playing = play_effect(effect), released = play_effect(effect);
    step(1);
    ASSERT_OK(ringfx_emitter_release(world, released));
    ASSERT_OK(ringfx_emitter_burst(world, playing, 1, 7));

    const ringfx_layer_desc after[] = {named("c", 200),
                                       {.name = "new", .spawn.rate = 8, .lifetime.min = 20},
                                       named("late", 0),
                                       named("a", 2)};
    set_layers(effect, after, COUNT(after));
    ck_assert_uint_eq(alive(), 20);
    step(1);
    const ringfx_emitter emitters[] = {playing, released};
    for (uint32_t i = 0; i < COUNT(emitters); i++) {
        const Particles particles = of_emitter(living(), emitters[i]);
        assert_five_at_speed(of_layer(particles, 0), 300);
        ck_assert_uint_eq(of_layer(particles, 1).count, i == 0 ? 8 : 0);
        ck_assert_uint_eq(of_layer(particles, 2).count, 0);
        assert_five_at_speed(of_layer(particles, 3), 3);
    }
    const char *name = NULL;
    ASSERT_OK(ringfx_effect_get_layer_name(world, effect, 3, &name));
    ck_assert_str_eq(name, "a");
}

WORLD_TEST(setting_the_same_description_changes_no_particle) {
    const ringfx_burst pulses = {.count = 3, .interval = 0.11F};
    const ringfx_layer_desc layer = {.spawn = {.rate = 33, .bursts = &pulses, .burst_count = 1},
                                     .prewarm = 0.5F,
                                     .velocity = {.spread_degrees = 90, .speed = {1, 2}}};
    const ringfx_effect kept = make_effect(world, &layer, 1), set = make_effect(world, &layer, 1);
    const ringfx_emitter a = make_emitter(world, &(ringfx_emitter_desc){.effect = kept, .seed = 9});
    const ringfx_emitter b = make_emitter(world, &(ringfx_emitter_desc){.effect = set, .seed = 9});
    for (int frame = 0; frame < 20; frame++) {
        set_layers(set, &layer, 1);
        ASSERT_OK(ringfx_emitter_burst(world, a, 0, 1));
        ASSERT_OK(ringfx_emitter_burst(world, b, 0, 1));
        set_layers(set, &layer, 1);
        step(0.04F);
    }
    ASSERT_SAME(of_emitter(living(), a), of_emitter(living(), b));
}

WORLD_TEST(new_rate_holds_from_now_with_no_flood_or_gap) {
    ringfx_layer_desc layer = {.spawn.rate = 16, .lifetime.min = FOREVER};
    const ringfx_effect effect = make_effect(world, &layer, 1);
    play_effect(effect);
    step(10);
    static const float rates[] = {160, 4};
    uint32_t expected = 160;
    for (uint32_t i = 0; i < COUNT(rates); i++) {
        layer.spawn.rate = rates[i];
        set_layers(effect, &layer, 1);
        step(1);
        expected += (uint32_t)rates[i];
        ck_assert_uint_eq(alive(), expected);
    }
}

WORLD_TEST(new_lifetime_reaches_the_living_and_the_finish) {
    ringfx_layer_desc layer = {.spawn = ONE_BURST(5), .lifetime.min = 1};
    const ringfx_effect effect = make_effect(world, &layer, 1);
    const ringfx_emitter held = play_effect(effect), released = play_effect(effect);
    step(0.5F);
    ASSERT_OK(ringfx_emitter_release(world, released));
    layer.lifetime.min = 10;
    set_layers(effect, &layer, 1);
    run_frames(world, 8, 1);
    ck_assert_uint_eq(alive(), 10);
    ck_assert_uint_eq(read_stats(world).emitters, 2);
    ck_assert_int_eq(state_of(held), RINGFX_EMITTER_ENDING);

    layer.lifetime.min = 1;
    set_layers(effect, &layer, 1);
    step(FRAME);
    ck_assert_uint_eq(alive(), 0);
    run_frames(world, 12, 1);
    ck_assert_int_eq(state_of(held), RINGFX_EMITTER_FINISHED);
    ck_assert_uint_eq(read_stats(world).emitters, 1);
}

WORLD_TEST(row_of_a_removed_layer_comes_back_empty) {
    const ringfx_layer_desc before[] = {named("stays", 1), named("goes", 1)};
    const ringfx_effect effect = make_effect(world, before, COUNT(before));
    play_effect(effect);
    step(1);
    set_layers(effect, before, 1);
    const ringfx_layer_desc others[] = {named("x", 50), named("y", 50)};
    make_effect(world, others, COUNT(others));
    step(1);
    assert_five_at_speed(living(), 2);
}

WORLD_TEST(set_that_runs_out_of_memory_keeps_the_old_effect) {
    const ringfx_layer_desc before[] = {named("stays", 1), named("goes", 1)};
    const ringfx_layer_desc after[] = {named("new", 9), named("newer", 9), named("stays", 9)};
    const ringfx_effect_desc desc = {.layers = after, .layer_count = COUNT(after)};
    const ringfx_effect effect = make_effect(world, before, COUNT(before));
    play_effect(effect);
    play_effect(effect);
    step(0.5F);
    const Particles expected = living();
    for (uint32_t failing = 1;; failing++) {
        gpu.allocator.fail_in = failing;
        const ringfx_result result = ringfx_effect_set(world, effect, &desc);
        if (gpu.allocator.fail_in > 0) {
            ASSERT_OK(result);
            ck_assert_uint_gt(failing, 1);
            break;
        }
        ASSERT_RESULT(result, RINGFX_OUT_OF_MEMORY);
        step(0);
        ASSERT_SAME(living(), expected);
    }
    gpu.allocator.fail_in = 0;
    step(1);
    ck_assert_uint_eq(of_layer(living(), 2).count, 10);
    ASSERT_VECTOR(living().at[0].velocity, 9.5, 0, 0, 1e-4);
}

WORLD_TEST(one_shot_without_an_id_stops_when_its_effect_becomes_endless) {
    ringfx_layer_desc layer = named("a", 0);
    const ringfx_emitter_desc desc = {.effect = make_effect(world, &layer, 1), .one_shot = true};
    ASSERT_OK(ringfx_emitter_create(world, &desc, NULL));
    const ringfx_emitter with_id = make_emitter(world, &desc);
    step(1);
    layer.spawn.rate = 1;
    set_layers(desc.effect, &layer, 1);
    step(1);
    ck_assert_uint_eq(alive(), 5 + 5 + 1);
    run_frames(world, 3, 20);
    ck_assert_uint_eq(read_stats(world).emitters, 1);
    ck_assert_int_eq(state_of(with_id), RINGFX_EMITTER_PLAYING);
}
