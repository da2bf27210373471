/* What a particle is born with, and how its emitter's transform bears on it. */
#include "fixture.h"

WORLD_TEST(lifetime_speed_and_outward_speed_are_uniform_and_independent) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(8000),
                                     .shape = {.type = RINGFX_SHAPE_DISC, .radius = 1},
                                     .lifetime = {2, 6},
                                     .velocity = {.speed = {-3, 5}, .outward = {1, 3}}};
    play(world, &layer, 1);
    step(FRAME);
    const Particles particles = living();
    Tally tally = {.name = "ranges", .dimensions = 3};
    for (uint32_t i = 0; i < particles.count; i++) {
        const float *v = particles.at[i].velocity;
        tally_add(&tally, (particles.at[i].lifetime - 2) / 4, (v[1] + 3) / 8,
                  (hypot(v[0], v[2]) - 1) / 2);
    }
    assert_uniform(&tally);
}

WORLD_TEST(each_particle_dies_at_its_own_lifetime) {
    play(world, &(ringfx_layer_desc){.spawn = ONE_BURST(500), .lifetime = {0.2F, 1}}, 1);
    step(0.125F);
    const Particles all = living();
    for (int eighths = 2; eighths <= 8; eighths++) {
        uint32_t expected = 0;
        for (uint32_t i = 0; i < all.count; i++)
            expected += all.at[i].lifetime > 0.125F * (float)eighths;
        step(0.125F);
        ck_assert_uint_eq(alive(), expected);
    }
}

WORLD_TEST(directions_fill_the_cone_evenly) {
    /* Each axis is followed by two unit vectors square to it. */
    static const struct {
        float axis[3], u[3], v[3], spread;
    } cones[] = {{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}, 30},
                 {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}, 90},
                 {{30, 0, 40}, {0.8F, 0, -0.6F}, {0, 1, 0}, 5},
                 {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 180}};
    for (uint32_t i = 0; i < COUNT(cones); i++) {
        const float *axis = cones[i].axis;
        const ringfx_layer_desc layer = {.spawn = ONE_BURST(4000),
                                         .velocity = {.direction = {axis[0], axis[1], axis[2]},
                                                      .spread_degrees = cones[i].spread,
                                                      .speed.min = 2}};
        const ringfx_emitter emitter = play(world, &layer, 1);
        step(FRAME);
        const Particles particles = of_emitter(living(), emitter);
        Tally tally = {.name = "cone", .dimensions = 2};
        for (uint32_t k = 0; k < particles.count; k++) {
            const float *v = particles.at[k].velocity;
            const double cosine = dot(v, axis) / (length_of(v) * length_of(axis));
            tally_add(&tally, (1 - cosine) / (1 - cos(cones[i].spread * PI / 180)),
                      turn_of(dot(v, cones[i].u), dot(v, cones[i].v)), 0);
        }
        assert_uniform(&tally);
        ASSERT_NEAR(length_of(particles.at[0].velocity), 2, 1e-4);
    }
}

WORLD_TEST(direction_close_to_straight_down_is_kept) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .velocity = {.direction = {0.001F, -1, 0}, .speed.min = 1000}};
    play(world, &layer, 1);
    step(FRAME);
    ASSERT_VECTOR(only(living()).velocity, 1, -1000, 0, 0.01);
}

WORLD_TEST(newborn_inherits_a_share_of_a_move_and_none_of_a_teleport) {
    const ringfx_layer_desc layer = {.velocity = {.speed.min = 1, .inherit = 0.25F}};
    const ringfx_effect effect = make_effect(world, &layer, 1);
    const ringfx_emitter moved = play_effect(effect), teleported = play_effect(effect);
    move_to(moved, 4, 0, -2);
    ASSERT_OK(ringfx_emitter_teleport(world, teleported, &(ringfx_transform){.position = {4}}));
    ASSERT_OK(ringfx_emitter_burst(world, moved, 0, 1));
    ASSERT_OK(ringfx_emitter_burst(world, teleported, 0, 1));
    step(0.5F);
    ASSERT_VECTOR(only(of_emitter(living(), moved)).velocity, 2, 1, -1, 1e-5);
    ASSERT_VECTOR(only(of_emitter(living(), teleported)).velocity, 0, 1, 0, 1e-5);

    ASSERT_OK(ringfx_emitter_burst(world, moved, 0, 1));
    step(0.5F);
    ASSERT_VECTOR(oldest_first(of_emitter(living(), moved)).at[1].velocity, 0, 1, 0, 1e-5);
}

WORLD_TEST(transform_turns_and_scales_the_birth_but_not_gravity) {
    const ringfx_layer_desc layer = {
        .spawn = ONE_BURST(1), .offset = {1, 0, 0}, .velocity.speed.min = 2, .gravity = {0, -8, 0}};
    make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1),
                                               .position = {10, 20, 30},
                                               .rotation = {0, 0, 5, 5},
                                               .scale = 3});
    step(0.5F);
    ASSERT_VECTOR(only(living()).position, 10 - 3, 20 + 3 - 1, 30, 1e-4);
    ASSERT_VECTOR(only(living()).velocity, -6, -4, 0, 1e-4);
}

WORLD_TEST(turning_emitter_sweeps_its_births_through_the_turn) {
    const ringfx_layer_desc layer = {.spawn.rate = 200, .offset = {1, 0, 0}};
    const ringfx_emitter emitter = play(world, &layer, 1);
    const ringfx_transform turned = {.rotation = QUARTER_TURN_ABOUT_Z, .scale = 2};
    ASSERT_OK(ringfx_emitter_move(world, emitter, &turned));
    step(0.25F);
    const Particles particles = living();
    ck_assert_uint_ge(particles.count, 50);
    for (uint32_t i = 0; i < particles.count; i++) {
        const double share = 1 - particles.at[i].age / 0.25, angle = share * PI / 2;
        ASSERT_VECTOR(particles.at[i].position, (1 + share) * cos(angle), (1 + share) * sin(angle),
                      0, 0.04);
    }
}

WORLD_TEST(only_a_following_layer_moves_turns_and_scales_with_its_emitter) {
    ringfx_layer_desc layers[2] = {
        {.spawn = ONE_BURST(1), .offset = {1, 0, 0}, .velocity.speed.min = 1, .lifetime.min = 9}};
    layers[1] = layers[0];
    layers[1].space = RINGFX_SPACE_EMITTER;
    const ringfx_emitter emitter = play(world, layers, COUNT(layers));
    step(1);
    const ringfx_transform moved = {
        .position = {10, 0, 0}, .rotation = QUARTER_TURN_ABOUT_Z, .scale = 2};
    ASSERT_OK(ringfx_emitter_move(world, emitter, &moved));
    run_frames(world, 2, 0.5F);
    ASSERT_VECTOR(only(of_layer(living(), 0)).position, 1, 2, 0, 1e-4);
    ASSERT_VECTOR(only(of_layer(living(), 1)).position, 10 - 4, 2, 0, 1e-4);

    ASSERT_OK(ringfx_emitter_teleport(world, emitter, &(ringfx_transform){.position = {0, 0, 7}}));
    step(1);
    ASSERT_VECTOR(only(of_layer(living(), 1)).position, 1, 3, 7, 1e-4);

    ASSERT_OK(ringfx_emitter_set_paused(world, emitter, true));
    move_to(emitter, 0, 0, -7);
    run_frames(world, 2, 1);
    ASSERT_VECTOR(only(of_layer(living(), 1)).position, 1, 3, -7, 1e-4);
}

WORLD_TEST(following_layer_leaves_nothing_behind_a_fast_emitter) {
    const ringfx_layer_desc layer = {
        .spawn.rate = 500, .space = RINGFX_SPACE_EMITTER, .velocity.speed.min = 1};
    const ringfx_emitter emitter = play(world, &layer, 1);
    for (int i = 1; i <= 10; i++) {
        move_to(emitter, 3.0F * (float)i, 0, 0);
        step(FRAME);
    }
    const Particles particles = living();
    ck_assert_uint_gt(particles.count, 80);
    for (uint32_t i = 0; i < particles.count; i++)
        ASSERT_VECTOR(particles.at[i].position, 30, particles.at[i].age, 0, 1e-4);
}
