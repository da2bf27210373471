/* The calls that a game drives an emitter with, and the life of its id. */
#include "fixture.h"

static const ringfx_layer_desc fountain = {.spawn.rate = 64,
                                           .lifetime.min = FOREVER,
                                           .velocity = {.spread_degrees = 30, .speed = {1, 2}},
                                           .gravity = {0, -1, 0}};

static ringfx_emitter play_seeded(ringfx_effect effect, uint32_t seed) {
    return make_emitter(world, &(ringfx_emitter_desc){.effect = effect, .seed = seed});
}

WORLD_TEST(burst_is_born_at_the_end_of_the_next_step_even_when_stopped) {
    const ringfx_layer_desc layers[] = {{.spawn.rate = 50}, {.velocity.speed.min = 1, .delay = 5}};
    const ringfx_emitter emitter = play(world, layers, COUNT(layers));
    ASSERT_OK(ringfx_emitter_stop(world, emitter));
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 1, 3));
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 1, 4));
    ck_assert_int_eq(state_of(emitter), RINGFX_EMITTER_ENDING);
    move_to(emitter, 5, 0, 0);
    step(0.5F);
    const Particles particles = living();
    ck_assert_uint_eq(particles.count, 7);
    for (uint32_t i = 0; i < particles.count; i++) {
        ck_assert_uint_eq(particles.at[i].layer, 1);
        ck_assert_float_eq(particles.at[i].age, 0);
        ck_assert(i == 0 || particles.at[i].seed != particles.at[i - 1].seed);
        ASSERT_VECTOR(particles.at[i].position, 5, 0, 0, 0);
    }
    step(0.75F);
    ck_assert_uint_eq(alive(), 7);
    ck_assert_int_eq(state_of(emitter), RINGFX_EMITTER_ENDING);
}

WORLD_TEST(explicit_particle_starts_where_the_host_says) {
    const ringfx_layer_desc layer = {
        .offset = {9, 9, 9}, .velocity = {.speed.min = 9, .inherit = 1}, .gravity = {0, -8, 0}};
    const ringfx_emitter emitter = play(world, &layer, 1);
    move_to(emitter, 50, 0, 0);
    ASSERT_OK(
        ringfx_emitter_spawn(world, emitter, 0, &(ringfx_explicit_particle){{1, 2, 3}, {4}}, 1));
    run_frames(world, 2, 0.5F);
    ASSERT_VECTOR(only(living()).position, 3, 1, 3, 1e-5);
}

WORLD_TEST(pause_holds_one_emitter_and_its_particles) {
    const ringfx_effect effect = make_effect(world, &fountain, 1);
    const ringfx_emitter early = play_seeded(effect, 5);
    run_frames(world, 4, 0.125F);
    const Particles before = living();

    ASSERT_OK(ringfx_emitter_set_paused(world, early, true));
    const ringfx_emitter late = play_seeded(effect, 5);
    run_frames(world, 4, 0.125F);
    ASSERT_SAME(of_emitter(living(), early), before);

    ASSERT_OK(ringfx_emitter_set_paused(world, early, false));
    run_frames(world, 4, 0.125F);
    ck_assert_uint_gt(of_emitter(living(), early).count, before.count);
    ASSERT_SAME(of_emitter(living(), early), of_emitter(living(), late));
}

WORLD_TEST(time_scale_is_a_longer_step) {
    const ringfx_effect effect = make_effect(world, &fountain, 1);
    const ringfx_emitter plain = play_seeded(effect, 5);
    run_frames(world, 4, 0.25F);
    const Particles expected = living();

    const ringfx_emitter fast = play_seeded(effect, 5);
    ASSERT_OK(ringfx_emitter_set_time_scale(world, fast, 4));
    ASSERT_OK(ringfx_emitter_set_time_scale(world, plain, 0));
    run_frames(world, 4, 0.0625F);
    ASSERT_SAME(of_emitter(living(), fast), expected);
    ASSERT_SAME(of_emitter(living(), plain), expected);
}

WORLD_TEST(rate_multiplies_steady_emission_and_not_bursts) {
    const ringfx_layer_desc layers[] = {{.spawn.rate = 40, .lifetime.min = 9},
                                        {.spawn.per_distance = 8, .lifetime.min = 9},
                                        {.spawn = ONE_BURST(6), .lifetime.min = 9}};
    const ringfx_emitter emitter = play(world, layers, COUNT(layers));
    static const float multipliers[] = {2.5F, 0, 0.5F};
    double sum = 0;
    for (uint32_t i = 0; i < COUNT(multipliers); i++) {
        ASSERT_OK(ringfx_emitter_set_rate(world, emitter, multipliers[i]));
        move_to(emitter, (float)i + 1, 0, 0);
        step(1);
        sum += multipliers[i];
        ASSERT_NEAR(of_layer(living(), 0).count, 40 * sum, 1.001);
        ASSERT_NEAR(of_layer(living(), 1).count, 8 * sum, 1.001);
        ck_assert_uint_eq(of_layer(living(), 2).count, 6);
    }
}

WORLD_TEST(restart_plays_the_same_particles_beside_the_living) {
    ringfx_layer_desc layer = fountain;
    layer.delay = 0.25F;
    layer.duration = 0.5F;
    const ringfx_emitter emitter = play(world, &layer, 1);
    run_frames(world, 4, 0.25F);
    const Particles first = living();
    ck_assert_uint_eq(first.count, 32);

    ASSERT_OK(ringfx_emitter_stop(world, emitter));
    ASSERT_OK(ringfx_emitter_restart(world, emitter));
    ck_assert_int_eq(state_of(emitter), RINGFX_EMITTER_PLAYING);
    run_frames(world, 4, 0.25F);
    ck_assert_uint_eq(alive(), 64);

    ASSERT_OK(ringfx_emitter_clear(world, emitter));
    ASSERT_OK(ringfx_emitter_restart(world, emitter));
    run_frames(world, 4, 0.25F);
    ASSERT_SAME(living(), first);
}

WORLD_TEST(state_follows_the_longest_life_without_a_readback) {
    const ringfx_layer_desc layers[] = {
        {.spawn.rate = 500, .duration = 0.52F, .lifetime = {0.5F, 1}},
        {.spawn = ONE_BURST(5), .lifetime.min = 0.1F}};
    const ringfx_emitter emitter = play(world, layers, COUNT(layers));
    for (int tenths = 0; tenths <= 17; tenths++) {
        layer_steady_begin();
        const ringfx_emitter_state state = state_of(emitter);
        layer_steady_end();
        if (tenths <= 5)
            ck_assert_int_eq(state, RINGFX_EMITTER_PLAYING);
        else if (tenths <= 15)
            ck_assert_int_eq(state, RINGFX_EMITTER_ENDING);
        else if (state == RINGFX_EMITTER_FINISHED)
            ck_assert_uint_eq(alive(), 0);
        else
            ck_assert_int_eq(tenths, 16);
        step(0.1F);
    }
}

WORLD_TEST(slow_or_paused_emitter_finishes_by_its_own_clock) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(5)}, 1);
    ASSERT_OK(ringfx_emitter_set_time_scale(world, emitter, 0.25F));
    run_frames(world, 3, 1);
    ASSERT_OK(ringfx_emitter_set_paused(world, emitter, true));
    run_frames(world, 9, 1);
    ck_assert_int_eq(state_of(emitter), RINGFX_EMITTER_ENDING);
    ck_assert_uint_eq(alive(), 5);

    ASSERT_OK(ringfx_emitter_set_paused(world, emitter, false));
    run_frames(world, 3, 1);
    ck_assert_int_eq(state_of(emitter), RINGFX_EMITTER_FINISHED);
    ck_assert_uint_eq(alive(), 0);
}

WORLD_TEST(one_shots_clean_up_after_themselves) {
    const ringfx_emitter_desc shot = {
        .effect = make_effect(world, &(ringfx_layer_desc){.spawn = ONE_BURST(3)}, 1),
        .one_shot = true};
    const ringfx_emitter first = make_emitter(world, &shot);
    ringfx_memory settled = {0}, last = {0};
    for (int i = 0; i < 100; i++) {
        for (int k = 0; k < 10; k++)
            ASSERT_OK(ringfx_emitter_create(world, &shot, NULL));
        step(0.3F);
        ASSERT_OK(ringfx_context_get_memory(gpu.context, i < 20 ? &settled : &last));
    }
    ck_assert_uint_eq(last.cpu_bytes, settled.cpu_bytes);
    ck_assert_uint_eq(last.gpu_bytes, settled.gpu_bytes);
    ASSERT_RESULT(ringfx_emitter_stop(world, first), RINGFX_INVALID);

    run_frames(world, 6, 0.3F);
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_eq(stats.total.spawned, 3003);
    ck_assert_uint_eq(stats.alive, 0);
    ck_assert_uint_eq(stats.emitters, 0);
}

WORLD_TEST(endless_emitter_needs_an_id_to_stop_it_with) {
    const ringfx_emitter_desc shot = {
        .effect = make_effect(world, &(ringfx_layer_desc){.spawn.rate = 10}, 1), .one_shot = true};
    ASSERT_RESULT(ringfx_emitter_create(world, &shot, NULL), RINGFX_INVALID);
    const ringfx_emitter emitter = make_emitter(world, &shot);
    run_frames(world, 4, 1);
    ASSERT_OK(ringfx_emitter_stop(world, emitter));
    run_frames(world, 3, 1);
    ck_assert_uint_eq(read_stats(world).emitters, 0);
}

WORLD_TEST(rows_are_not_reused_under_living_particles) {
    const ringfx_layer_desc falling = {.spawn = ONE_BURST(1),
                                       .lifetime.min = 4,
                                       .gravity = {0, -2, 0},
                                       .space = RINGFX_SPACE_EMITTER};
    const ringfx_effect effect = make_effect(world, &falling, 1);
    const ringfx_emitter emitter = play_effect(effect);
    ASSERT_OK(ringfx_effect_release(world, effect));
    step(0.25F);
    ASSERT_OK(ringfx_emitter_set_paused(world, emitter, true));
    ASSERT_OK(ringfx_emitter_release(world, emitter));

    /* Each of these would kill it, move it or change its fall if it took one of its rows. */
    for (int i = 0; i < 11; i++) {
        const ringfx_layer_desc other = {.lifetime.min = 0.01F, .gravity = {9, 9, 9}};
        const ringfx_effect passing = make_effect(world, &other, 1);
        const ringfx_emitter passer = play_effect(passing);
        ASSERT_OK(ringfx_emitter_set_time_scale(world, passer, 3));
        ASSERT_OK(ringfx_emitter_clear(world, passer));
        move_to(passer, 5, 5, 5);
        step(0.25F);
        ASSERT_OK(ringfx_emitter_release(world, passer));
        ASSERT_OK(ringfx_effect_release(world, passing));
    }
    const ringfx_particle particle = only(living());
    ck_assert_uint_eq(particle.emitter.id, emitter.id);
    ASSERT_VECTOR(particle.position, 0, -9, 0, 1e-4);
    run_frames(world, 8, 0.25F);
    ck_assert_uint_eq(alive(), 0);
    ck_assert_uint_eq(read_stats(world).emitters, 0);
}

WORLD_TEST(released_emitter_with_a_stopped_clock_still_ends) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(5)}, 1);
    step(0.5F);
    ASSERT_OK(ringfx_emitter_set_time_scale(world, emitter, 0));
    ASSERT_OK(ringfx_emitter_release(world, emitter));
    run_frames(world, 4, 0.5F);
    ck_assert_uint_eq(alive(), 0);
    ck_assert_uint_eq(read_stats(world).emitters, 0);
}

WORLD_TEST(burst_asked_for_just_before_a_release_is_born) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){0}, 1);
    step(5);
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 5));
    ASSERT_OK(ringfx_emitter_release(world, emitter));
    run_frames(world, 2, 0.75F);
    ck_assert_uint_eq(of_emitter(living(), emitter).count, 5);
}

WORLD_TEST(clear_takes_the_living_at_the_next_step_and_spares_a_later_burst) {
    const ringfx_emitter emitter = play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(5)}, 1);
    step(FRAME);
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 7));
    ASSERT_OK(ringfx_emitter_clear(world, emitter));
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 2));
    ck_assert_uint_eq(alive(), 5);
    step(0);
    ck_assert_uint_eq(alive(), 2);
}

WORLD_TEST(emitters_are_twins_only_by_a_given_seed) {
    const ringfx_layer_desc layers[] = {fountain, fountain};
    const ringfx_effect effect = make_effect(world, layers, COUNT(layers));
    const ringfx_emitter twins[] = {play_seeded(effect, 1), play_seeded(effect, 1)};
    play_seeded(effect, 2);
    play_effect(effect);
    play_effect(effect);
    step(1);
    const Particles all = living(), twin = of_emitter(all, twins[0]);
    ASSERT_SAME(twin, of_emitter(all, twins[1]));
    uint32_t equal_pairs = 0;
    for (uint32_t i = 0; i < all.count; i++)
        for (uint32_t k = 0; k < i; k++)
            equal_pairs += distance_between(all.at[i].velocity, all.at[k].velocity) == 0;
    ck_assert_uint_eq(equal_pairs, twin.count);
}
