/* Rates that follow a curve, bursts that are drawn by chance, and layers that are disabled. */
#include "effects/fixture.h"

#define STEPS_TEST(name) FIXTURE_TEST(name, 3, world_setup, world_teardown)

static const uint32_t cuts[] = {1, 7, 150};

/* By time t of a period, 100 t^2 have been born, each in the middle of its share. */
STEPS_TEST(rate_over_duration_bears_where_its_integral_says) {
    const ringfx_layer_desc layer = {
        .spawn = {.rate = 100, .rate_over_duration = {(ringfx_curve_key[]){{0, 0}, {1, 2}}, 2}},
        .duration = 1,
        .loop = true,
        .lifetime.min = 1.75F};
    play(world, &layer, 1);
    run_frames(world, cuts[_i], 2.5F / (float)cuts[_i]);
    ck_assert_uint_eq(read_stats(world).total.requested, 225);
    const Particles particles = oldest_first(living());
    ck_assert_uint_eq(particles.count, 225 - 56);
    for (uint32_t i = 0; i < particles.count; i++) {
        const double share = (56.5 + i) / 100;
        ASSERT_NEAR(particles.at[i].age, 2.5 - floor(share) - sqrt(fmod(share, 1)), 1e-4);
    }
}

WORLD_TEST(prewarm_leaves_the_pause_of_a_rate_empty) {
    const ringfx_curve_key keys[] = {{0, 1}, {0.25F, 1}, {0.25F, 0}, {0.75F, 0}, {0.75F, 1}};
    const ringfx_layer_desc layer = {.spawn = {.rate = 20, .rate_over_duration = {keys, 5}},
                                     .duration = 2,
                                     .prewarm = 1.9F,
                                     .lifetime.min = 9};
    play(world, &layer, 1);
    step(0.1F);
    const Particles particles = oldest_first(living());
    ck_assert_uint_eq(particles.count, 20);
    for (uint32_t i = 0; i < particles.count; i++)
        ASSERT_NEAR(particles.at[i].age, 2 - (i + 0.5) / 20 - (i >= 10), 1e-4);
}

/* Half of the amount is steady, so by time t there are 50 t^2 + 50 t. */
WORLD_TEST(rate_over_duration_leaves_per_distance_alone) {
    const ringfx_layer_desc layer = {
        .spawn = {.rate = 50,
                  .per_distance = 5,
                  .rate_over_duration = {(ringfx_curve_key[]){{0, 0}, {1, 2}}, 2}},
        .duration = 1,
        .lifetime.min = 9};
    move_to(play(world, &layer, 1), 10, 0, 0);
    step(1);
    const Particles particles = oldest_first(living());
    ck_assert_uint_eq(particles.count, 100);
    for (uint32_t i = 0; i < particles.count; i++)
        ASSERT_NEAR(particles.at[i].position[0], 10 * (sqrt(0.25 + (i + 0.5) / 50) - 0.5), 1e-3);
}

static Particles run_burst(ringfx_burst burst, float lifetime, uint32_t steps,
                           uint64_t *requested) {
    remake_world((ringfx_world_desc){0});
    const ringfx_layer_desc layer = {.spawn = {.bursts = &burst, .burst_count = 1},
                                     .duration = 0.5F,
                                     .loop = true,
                                     .lifetime.min = lifetime};
    make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1), .seed = 5});
    run_frames(world, steps, 10.0F / (float)steps);
    *requested = read_stats(world).total.requested;
    return living();
}

WORLD_TEST(firings_draw_the_same_counts_however_time_is_cut) {
    const ringfx_burst burst = {
        .time = 0.01F, .count = 2, .count_max = 4, .interval = 0.04F, .probability = 0.5F};
    uint64_t requested, in_one_step;
    const Particles cut = run_burst(burst, 8, 100, &requested);
    const Particles whole = run_burst(burst, 8, 1, &in_one_step);
    ck_assert_uint_eq(requested, in_one_step);
    ck_assert_uint_eq(cut.count, whole.count);
    for (uint32_t i = 0; i < cut.count; i++) {
        ck_assert_uint_eq(cut.at[i].seed, whole.at[i].seed);
        ASSERT_NEAR(cut.at[i].age, whole.at[i].age, 1e-4);
    }
    /* Of the 208 firings that are left, a sixth should have each count. */
    const Particles aged = oldest_first(whole);
    uint32_t firings[5] = {0};
    for (uint32_t first = 0, end = 0; first < aged.count; first = end) {
        while (end < aged.count && aged.at[end].age == aged.at[first].age)
            end++;
        ck_assert(end - first >= 2 && end - first <= 4);
        firings[end - first]++;
    }
    for (size_t count = 2; count <= 4; count++)
        ASSERT_NEAR(firings[count], 208 / 6.0, 18);
}

WORLD_TEST(more_firings_than_have_records_still_add_up) {
    const ringfx_burst burst = {.count_max = 3, .interval = 0.005F, .probability = 0.8F};
    uint64_t requested, in_one_step;
    const Particles cut = run_burst(burst, 20, 50, &requested);
    ck_assert_uint_eq(run_burst(burst, 20, 1, &in_one_step).count, cut.count);
    ASSERT_NEAR(requested, 2000 * 0.8 * 1.5, 200);
    step(1e6F);
    ASSERT_NEAR((double)read_stats(world).total.requested / (2e8 * 0.8 * 1.5), 1, 1e-3);
}

WORLD_TEST(disabled_layer_plays_nothing_and_leaves_the_others_as_they_were) {
    const ringfx_child children[] = {{.layer = "off"}, {.layer = "2", .count = 3}};
    ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(2), .lifetime.min = 0.1F, .children = children, .child_count = 2},
        {.name = "off", .spawn.rate = 50, .lifetime.min = 9},
        {.velocity.outward.min = 1}};
    const ringfx_emitter_desc desc = {.effect = make_effect(world, layers, 3), .seed = 1};
    const ringfx_emitter first = make_emitter(world, &desc);
    step(0.2F);
    const Particles before = living();
    ck_assert_uint_eq(of_layer(before, 1).count, 12);

    layers[1].disabled = true;
    layers[1].glsl = (ringfx_glsl){.source = "never compiled",
                                   .parameters = &(ringfx_parameter){.name = "kept"},
                                   .parameter_count = 1};
    ASSERT_OK(ringfx_effect_set(world, desc.effect,
                                &(ringfx_effect_desc){.layers = layers, .layer_count = 3}));
    ASSERT_SAME(living(), of_layer(before, 2));
    ASSERT_OK(ringfx_effect_set_parameter(world, desc.effect, "kept", (float[4]){0}));
    ASSERT_OK(ringfx_emitter_clear(world, first));

    const uint64_t requested = read_stats(world).total.requested;
    const ringfx_emitter second = make_emitter(world, &desc);
    ASSERT_OK(ringfx_emitter_burst(world, second, 1, 5));
    ASSERT_OK(ringfx_emitter_spawn(world, second, 1, &(ringfx_explicit_particle){0}, 1));
    step(0.2F);
    ASSERT_SAME(living(), of_layer(before, 2));
    ck_assert_uint_eq(read_stats(world).total.requested - requested, 8);

    ringfx_effect_info info;
    const char *name;
    ASSERT_OK(ringfx_effect_get_info(world, desc.effect, &info));
    ASSERT_OK(ringfx_effect_get_layer_name(world, desc.effect, 1, &name));
    ck_assert_str_eq(name, "off");
    ck_assert(!info.endless && info.layer_count == 3 && info.peak_particles == 8);
    ASSERT_NEAR(info.duration, 1.1, 0.01);
}

WORLD_TEST(effect_whose_layers_are_all_disabled_is_finished_at_once) {
    const ringfx_emitter emitter =
        play(world, &(ringfx_layer_desc){.spawn.rate = 9, .disabled = true}, 1);
    step(1);
    ck_assert_int_eq(state_of(emitter), RINGFX_EMITTER_FINISHED);
    ck_assert_uint_eq(read_stats(world).total.requested, 0);
}
