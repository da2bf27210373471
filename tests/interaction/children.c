#include "rig.h"

#define WITH_CHILD(...) .children = &(ringfx_child){__VA_ARGS__}, .child_count = 1

/* Ways to spend two seconds. */
static const uint32_t frame_counts[] = {1, 7, 60, 120, 600};

static Rig make_large_rig(const ringfx_layer_desc *layers, uint32_t count) {
    return make_rig(&(ringfx_world_desc){.capacity = 4096}, layers, count);
}

static void replay(const Rig *rig, uint32_t frames, float seconds) {
    ASSERT_OK(ringfx_emitter_clear(rig->world, rig->emitter));
    ASSERT_OK(ringfx_emitter_stop(rig->world, rig->emitter));
    run_frames(rig->world, 1, FRAME);
    ASSERT_OK(ringfx_emitter_restart(rig->world, rig->emitter));
    run_frames(rig->world, frames, seconds / (float)frames);
}

GPU_TEST(deaths_give_the_same_children_at_any_frame_rate) {
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(100),
         .lifetime = {0.001F, 1.9F},
         .velocity = {.spread_degrees = 90, .speed.min = 3},
         WITH_CHILD(.layer = "1", .count = 7)},
        {.lifetime.min = LONG_LIFE, .velocity = {.spread_degrees = 180, .speed.min = 1}},
    };
    const Rig rig = make_large_rig(layers, COUNT(layers));
    replay(&rig, 1, 2);
    const Particles first = read_particles(rig.world);
    ck_assert_uint_eq(first.count, 700);
    for (uint32_t i = 1; i < COUNT(frame_counts); i++) {
        replay(&rig, frame_counts[i], 2);
        const Particles again = read_particles(rig.world);
        ck_assert_uint_eq(again.count, 700);
        for (uint32_t n = 0; n < again.count; n++) {
            ck_assert_uint_eq(again.at[n].layer, 1);
            ck_assert_uint_eq(again.at[n].seed, first.at[n].seed);
            ck_assert(n == 0 || again.at[n].seed != again.at[n - 1].seed);
            ASSERT_VECTOR(again.at[n].position, first.at[n].position, 1e-3F);
        }
        free(again.at);
    }
    ck_assert_uint_eq(read_stats(rig.world).total.spawned, 800 * COUNT(frame_counts));
    free(first.at);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_child_starts_where_and_when_its_parent_died_with_a_share_of_its_velocity) {
    const float life = 1.234F, since = 2 - life, rise = 20 - GRAVITY * life;
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(1),
         .lifetime.min = life,
         .velocity.speed.min = 20,
         .gravity = {0, -GRAVITY, 0},
         WITH_CHILD(.layer = "star", .inherit_velocity = 0.5F)},
        {.name = "star",
         .lifetime.min = LONG_LIFE,
         .offset = {0, 0, 3},
         .velocity = {.direction = {1, 0, 0}, .speed.min = 2}},
    };
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    for (uint32_t i = 0; i < COUNT(frame_counts); i++) {
        replay(&rig, frame_counts[i], 2);
        const ringfx_particle star = only_particle(&rig);
        ck_assert_float_eq_tol(star.age, since, 1e-4F);
        ASSERT_VECTOR(star.velocity, VECTOR(2, rise / 2, 0), 1e-3F);
        ASSERT_VECTOR(star.position,
                      VECTOR(2 * since, (20 + rise) / 2 * life + rise / 2 * since, 3), 2e-3F);
        ck_assert_uint_eq(star.emitter.id, rig.emitter.id);
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(intervals_leave_evenly_spaced_children_at_any_frame_rate) {
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(1),
         .lifetime.min = 1.5F,
         .velocity.speed.min = 10,
         WITH_CHILD(RINGFX_ON_INTERVAL, "1", .count = 3, .interval = 0.01F)},
        {.lifetime.min = LONG_LIFE},
    };
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    for (uint32_t i = 0; i < COUNT(frame_counts); i++) {
        replay(&rig, frame_counts[i], 2);
        const Particles puffs = read_particles(rig.world);
        ck_assert_uint_eq(puffs.count, 150 * 3);
        int born[150] = {0};
        for (uint32_t n = 0; n < puffs.count; n++) {
            const long nth = lroundf((2 - puffs.at[n].age) / 0.01F);
            ck_assert(nth >= 1 && nth <= 150 && ++born[nth - 1] <= 3);
            ck_assert_float_eq_tol(puffs.at[n].age, 2 - 0.01F * (float)nth, 1e-4F);
            ASSERT_VECTOR(puffs.at[n].position, VECTOR(0, 0.1F * (float)nth, 0), 1e-3F);
        }
        free(puffs.at);
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_hitch_accounts_for_every_interval_that_it_cannot_fire) {
    const ringfx_child child = {RINGFX_ON_INTERVAL, "1", .count = 1, .interval = 1.0F / 512};
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(1),
         .lifetime.min = LONG_LIFE,
         .children = (ringfx_child[]){child, child, child, child},
         .child_count = 4},
        {.lifetime.min = 0.1F},
    };
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    run_frames(rig.world, 2, 64);
    ck_assert_uint_eq(read_stats(rig.world).total.requested, 1 + 4 * 2 * 64 * 512);
    ck_assert_uint_eq(count_in_layer(&rig, 0), 1);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(fast_rain_splashes_on_top_of_a_thin_slab) {
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(200),
         .offset = {0, 10, 0},
         .shape = {RINGFX_SHAPE_BOX, .size = {4, 8, 4}},
         .lifetime.min = LONG_LIFE,
         .velocity = {.direction = {0, -1, 0}, .speed.min = 100},
         .collision = {.enabled = true, .kill = true},
         WITH_CHILD(RINGFX_ON_COLLISION, "1", .count = 5)},
        {.lifetime.min = LONG_LIFE,
         .velocity.speed.min = 1,
         .collision = {.enabled = true, .kill = true}},
    };
    const Rig rig = make_large_rig(layers, COUNT(layers));
    add_collider(
        &rig, &(ringfx_collider_desc){RINGFX_COLLIDER_BOX, {0, -0.005F, 0}, .size = {5, 0.01F, 5}});
    for (uint32_t i = 0; i < COUNT(frame_counts); i++) {
        replay(&rig, frame_counts[i], 0.5F);
        const Particles splashes = read_particles(rig.world);
        ck_assert_uint_eq(splashes.count, 200 * 5);
        for (uint32_t n = 0; n < splashes.count; n++) {
            ck_assert_float_eq_tol(splashes.at[n].position[1], splashes.at[n].age, 1e-4F);
            ck_assert_float_eq_tol(splashes.at[n].age, 0.5F - 0.1F, 0.0401F);
        }
        free(splashes.at);
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(each_bounce_has_children_whose_up_is_the_normal) {
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(1),
         .lifetime.min = 1.9F,
         .velocity = {.direction = {1, 0, 0}, .speed.min = 4},
         .collision = {.enabled = true, .bounce = 1, .radius = 0.5F},
         WITH_CHILD(RINGFX_ON_COLLISION, "1", .count = 2)},
        {.lifetime.min = LONG_LIFE, .velocity.speed.min = 0.1F},
    };
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    add_collider(&rig, &(ringfx_collider_desc){.position = {1.5F, 0, 0}, .normal = {-1, 0, 0}});
    add_collider(&rig, &(ringfx_collider_desc){.position = {-1.5F, 0, 0}, .normal = {1, 0, 0}});
    for (uint32_t i = 0; i < COUNT(frame_counts); i++) {
        replay(&rig, frame_counts[i], 2);
        const Particles sparks = read_particles(rig.world);
        ck_assert_uint_eq(sparks.count, 4 * 2);
        for (uint32_t n = 0; n < sparks.count; n++) {
            const float age = sparks.at[n].age;
            const long bounce = lroundf((1.75F - age) / 0.5F);
            const float side = bounce % 2 ? -1 : 1;
            ck_assert_float_eq_tol(age, 1.75F - 0.5F * (float)bounce, 2e-4F);
            ASSERT_VECTOR(sparks.at[n].position, VECTOR(side * (1.5F - 0.1F * age), 0, 0), 1e-3F);
        }
        free(sparks.at);
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(the_deepest_generation_is_born_even_within_one_step) {
    const ringfx_layer_desc layers[RINGFX_MAX_GENERATIONS + 1] = {
        {.spawn = ONE_BURST(2),
         .lifetime.min = 0.3F,
         .velocity.speed.min = 1,
         WITH_CHILD(.layer = "1", .count = 3)},
        {.lifetime.min = 0.3F,
         .velocity.speed.min = 1,
         .priority = RINGFX_PRIORITY_LOW,
         WITH_CHILD(.layer = "2", .count = 4)},
        {.lifetime.min = 0.3F, .velocity.speed.min = 1, WITH_CHILD(.layer = "3", .count = 5)},
        {.lifetime.min = 0.3F,
         .velocity.speed.min = 1,
         .priority = RINGFX_PRIORITY_HIGH,
         WITH_CHILD(.layer = "4", .count = 2)},
        {.lifetime.min = LONG_LIFE},
    };
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    for (uint32_t run = 1; run <= 3; run++) {
        replay(&rig, frame_counts[run - 1], 2);
        const Particles last = read_particles(rig.world);
        ck_assert_uint_eq(last.count, 2 * 3 * 4 * 5 * 2);
        for (uint32_t n = 0; n < last.count; n++)
            ASSERT_VECTOR(last.at[n].position, VECTOR(0, 1.2F, 0), 1e-4F);
        free(last.at);
        const ringfx_world_stats stats = read_stats(rig.world);
        ck_assert_uint_eq(stats.classes[RINGFX_PRIORITY_LOW].spawned, run * 6);
        ck_assert_uint_eq(stats.classes[RINGFX_PRIORITY_HIGH].spawned, run * 120);
        ck_assert_uint_eq(stats.classes[RINGFX_PRIORITY_NORMAL].spawned, run * (2 + 24 + 240));
    }
    ringfx_world_destroy(rig.world);
}

GPU_LOOP_TEST(colour_is_multiplied_down_the_generations_if_asked, 2) {
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(1),
         .lifetime.min = 0.1F,
         .color.min = {2, 0.5F, 1, 0.1F},
         WITH_CHILD(.layer = "1", .inherit_color = _i)},
        {.lifetime.min = 0.1F,
         .color.min = {1, 0.5F, 0.5F, 1},
         WITH_CHILD(.layer = "2", .inherit_color = true)},
        {.lifetime.min = LONG_LIFE,
         .color.min = {0.25F, 1, 1, 1},
         .size.min = 1,
         .sprite = RINGFX_SPRITE_SQUARE},
    };
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    run_frames(rig.world, 20, FRAME);
    float color[3];
    draw_centre(&rig, color);
    ASSERT_VECTOR(color, _i ? VECTOR(0.5F, 0.25F, 0.5F) : VECTOR(0.25F, 0.5F, 0.5F), 2e-3F);
    ringfx_world_destroy(rig.world);
}

/* Ten parents die in one step, and each asks for 10 low children and 10 high ones. */
static Rig make_rivals(const ringfx_world_desc *desc) {
    const ringfx_child children[] = {{.layer = "1", .count = 10}, {.layer = "2", .count = 10}};
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(10), .lifetime.min = 0.04F, .children = children, .child_count = 2},
        {.priority = RINGFX_PRIORITY_LOW},
        {.priority = RINGFX_PRIORITY_HIGH},
    };
    const Rig rig = make_rig(desc, layers, COUNT(layers));
    run_frames(rig.world, 4, FRAME);
    return rig;
}

static void assert_class(const Rig *rig, ringfx_priority priority, ringfx_spawn_counts expected) {
    const ringfx_spawn_counts counts = read_stats(rig->world).classes[priority];
    ck_assert_uint_eq(counts.spawned, expected.spawned);
    ck_assert_uint_eq(counts.dropped_budget, expected.dropped_budget);
    ck_assert_uint_eq(counts.dropped_pool, expected.dropped_pool);
}

GPU_TEST(children_have_their_own_budget_which_goes_to_the_better_class) {
    const Rig rig = make_rivals(
        &(ringfx_world_desc){.capacity = 1024, .spawn_budget = 10, .child_budget = 130});
    assert_class(&rig, RINGFX_PRIORITY_HIGH, (ringfx_spawn_counts){.spawned = 100});
    assert_class(&rig, RINGFX_PRIORITY_LOW,
                 (ringfx_spawn_counts){.spawned = 30, .dropped_budget = 70});
    ck_assert_uint_eq(count_in_layer(&rig, 1), 30);

    ASSERT_OK(ringfx_world_set_child_budget(rig.world, 0));
    replay(&rig, 4, 4 * FRAME);
    assert_class(&rig, RINGFX_PRIORITY_HIGH,
                 (ringfx_spawn_counts){.spawned = 100, .dropped_budget = 100});
    assert_class(&rig, RINGFX_PRIORITY_NORMAL, (ringfx_spawn_counts){.spawned = 20});
    ASSERT_OK(ringfx_world_set_child_budget(rig.world, RINGFX_UNLIMITED));
    replay(&rig, 4, 4 * FRAME);
    ck_assert_uint_eq(read_stats(rig.world).alive, 200);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_full_pool_goes_to_the_children_of_the_better_class) {
    const Rig rig = make_rivals(&(ringfx_world_desc){.capacity = 120});
    assert_class(&rig, RINGFX_PRIORITY_HIGH, (ringfx_spawn_counts){.spawned = 100});
    assert_class(&rig, RINGFX_PRIORITY_LOW,
                 (ringfx_spawn_counts){.spawned = 20, .dropped_pool = 80});
    ck_assert_uint_eq(count_in_layer(&rig, 2), 100);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(triggers_past_the_child_capacity_are_counted_for_each_class) {
    const Rig rig = make_rivals(&(ringfx_world_desc){.capacity = 1024, .child_capacity = 4});
    const ringfx_spawn_counts expected = {.spawned = 40, .dropped_budget = 60};
    assert_class(&rig, RINGFX_PRIORITY_HIGH, expected);
    assert_class(&rig, RINGFX_PRIORITY_LOW, expected);
    ck_assert_uint_eq(read_stats(rig.world).alive, 80);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(ten_billion_children_fill_the_pool_and_are_all_counted) {
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(10000),
         .lifetime.min = 0.04F,
         WITH_CHILD(.layer = "1", .count = 1000000)},
        {.lifetime.min = LONG_LIFE},
    };
    const Rig rig = make_rig(&(ringfx_world_desc){.capacity = 10000}, layers, COUNT(layers));
    run_frames(rig.world, 4, FRAME);
    ck_assert_uint_eq(read_stats(rig.world).total.requested, UINT64_C(10000010000));
    ck_assert_uint_eq(count_in_layer(&rig, 1), 10000);
    ringfx_world_destroy(rig.world);
}

GPU_TEST(finished_comes_once_and_just_after_the_last_descendant_can_have_died) {
    const ringfx_layer_desc layers[] = {
        {.spawn.rate = 600, .lifetime = {0.2F, 0.3F}, WITH_CHILD(.layer = "1")},
        {.lifetime.min = 0.4F, WITH_CHILD(RINGFX_ON_INTERVAL, "2", .interval = 0.2F)},
        {.lifetime.min = 0.5F},
    };
    const Rig rig = make_large_rig(layers, COUNT(layers));
    run_frames(rig.world, 10, FRAME);
    ASSERT_OK(ringfx_emitter_stop(rig.world, rig.emitter));
    const int last_death = (int)lroundf((0.3F + 0.4F + 0.5F) / FRAME);
    for (int frame = 1; frame < last_death + 10; frame++) {
        run_frames(rig.world, 1, FRAME);
        ringfx_emitter_state state;
        ASSERT_OK(ringfx_emitter_get_state(rig.world, rig.emitter, &state));
        if (frame < last_death || frame > last_death + 2)
            ck_assert_int_eq(state,
                             frame < last_death ? RINGFX_EMITTER_ENDING : RINGFX_EMITTER_FINISHED);
        if (state == RINGFX_EMITTER_FINISHED)
            ck_assert_uint_eq(read_stats(rig.world).alive, 0);
        if (frame == last_death - 3)
            ck_assert_uint_gt(read_stats(rig.world).alive, 0);
    }
    ringfx_world_destroy(rig.world);
}

GPU_TEST(a_released_emitter_still_has_children_and_a_cleared_one_has_none) {
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(5), .lifetime.min = 0.1F, WITH_CHILD(.layer = "1", .count = 3)},
        {.lifetime.min = LONG_LIFE},
    };
    const Rig rig = make_rig(NULL, layers, COUNT(layers));
    const ringfx_emitter cleared =
        make_emitter(rig.world, &(ringfx_emitter_desc){.effect = rig.effect});
    run_frames(rig.world, 1, FRAME);
    ASSERT_OK(ringfx_emitter_clear(rig.world, cleared));
    ASSERT_OK(ringfx_emitter_release(rig.world, rig.emitter));
    ASSERT_OK(ringfx_effect_release(rig.world, rig.effect));
    run_frames(rig.world, 3, 0.2F);
    ck_assert_uint_eq(count_in_layer(&rig, 1), 15);
    ck_assert_uint_eq(read_stats(rig.world).total.requested, 25);
    ringfx_world_destroy(rig.world);
}
