/* Damping, the speed limit, orbits, and what varies by particle or over life. */
#include "effects/picture.h"

#define LONE .spawn = ONE_BURST(1), .lifetime.min = FOREVER
#define STEPS_TEST(name) FIXTURE_TEST(name, COUNT(cuts), world_setup, world_teardown)

static const uint32_t cuts[] = {1, 7, 120};

static void run_for(float seconds, uint32_t steps) {
    run_frames(world, steps, seconds / (float)steps);
}

static ringfx_particle after(const ringfx_layer_desc *layer, float seconds, uint32_t steps) {
    const ringfx_emitter emitter = play(world, layer, 1);
    run_for(seconds, steps);
    return only(of_emitter(living(), emitter));
}

STEPS_TEST(damping_stops_a_straight_flight_where_the_formula_says) {
    ringfx_layer_desc layer = {LONE, .velocity.speed.min = 5, .damping.min = 3};
    ringfx_particle particle = after(&layer, 1, cuts[_i]);
    ASSERT_VECTOR(particle.velocity, 0, 2, 0, 1e-4);
    ASSERT_VECTOR(particle.position, 0, 3.5, 0, 1e-4);
    particle = after(&layer, 30, cuts[_i]);
    ASSERT_VECTOR(particle.velocity, 0, 0, 0, 1e-9);
    ASSERT_VECTOR(particle.position, 0, 25.0 / 6, 0, 1e-4);
    layer.drag = 2;
    const double stop = log(1 + 2 * 5.0 / 3) / 2;
    ASSERT_VECTOR(after(&layer, 2, cuts[_i]).position, 0, (5 - 3 * stop) / 2, 0, 1e-4);
}

STEPS_TEST(damping_works_against_a_throw_and_then_against_the_fall) {
    const ringfx_layer_desc layer = {LONE, .velocity.speed.min = 6, .damping.min = 3,
                                     .gravity = {0, -10, 0}};
    const double fall = 1 - 6.0 / 13;
    const ringfx_particle particle = after(&layer, 1, cuts[_i]);
    ASSERT_VECTOR(particle.velocity, 0, -7 * fall, 0, 1e-4);
    ASSERT_VECTOR(particle.position, 0, 36.0 / 26 - 3.5 * fall * fall, 0, 1e-4);
}

STEPS_TEST(speed_limit_holds_from_birth_and_lets_gravity_turn_the_flight) {
    ringfx_layer_desc layer = {LONE, .speed_limit = 3, .gravity = {0, -7, 0}};
    ASSERT_VECTOR(after(&layer, 2, cuts[_i]).position, 0, -(6 - 9.0 / 14), 0, 1e-4);

    layer.velocity = (ringfx_velocity){.direction = {1}, .speed.min = 50};
    const ringfx_particle particle = after(&layer, 1, cuts[_i]);
    const double turned = 7.0 / 3;
    ASSERT_VECTOR(particle.velocity, 3 / cosh(turned), -3 * tanh(turned), 0, 1e-3);
    ASSERT_VECTOR(particle.position, 9.0 / 7 * atan(sinh(turned)), -9.0 / 7 * log(cosh(turned)), 0,
                  2e-3);

    layer.spawn.burst_count = 0;
    const ringfx_emitter emitter = play(world, &layer, 1);
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 1));
    step(0);
    ASSERT_VECTOR(only(of_emitter(living(), emitter)).velocity, 3, 0, 0, 1e-5);
}

STEPS_TEST(orbit_keeps_its_radius_about_the_axis_of_a_turned_emitter) {
    const ringfx_layer_desc layer = {LONE, .offset = {1, 0.5F, 0}, .orbit.degrees.min = 1000};
    make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1),
                                               .position = {3, 0, 0},
                                               .rotation = QUARTER_TURN_ABOUT_Z,
                                               .scale = 2});
    run_for(10, cuts[_i]);
    const double angle = 10000 * PI / 180;
    const ringfx_particle particle = only(living());
    ASSERT_VECTOR(particle.position, 2, 2 * cos(angle), -2 * sin(angle), 1e-3);
    ASSERT_VECTOR(particle.velocity, 0, 0, 0, 1e-9);
}

STEPS_TEST(radial_orbit_spirals_and_stops_at_the_origin) {
    ringfx_layer_desc layer = {
        LONE, .offset = {2, 0, 0},
        .orbit = {.axis = {0, 0, 1}, .degrees.min = 90, .radial = {-1.5F, -1.5F}}};
    ASSERT_VECTOR(after(&layer, 1, cuts[_i]).position, 0, 0.5, 0, 1e-4);
    ASSERT_VECTOR(after(&layer, 3, cuts[_i]).position, 0, 0, 0, 1e-5);
    layer.offset[0] = 0;
    layer.orbit.radial = (ringfx_range){2, 2};
    ASSERT_NEAR(length_of(after(&layer, 1, cuts[_i]).position), 2, 1e-4);
}

STEPS_TEST(children_of_an_orbit_leave_along_its_tangent) {
    const ringfx_child child = {
        .on = RINGFX_ON_INTERVAL, .interval = 0.75F, .layer = "1", .inherit_velocity = 1};
    const ringfx_layer_desc layers[] = {
        {LONE, .offset = {1, 0, 0}, .orbit.degrees.min = 120, .children = &child, .child_count = 1},
        {.lifetime.min = FOREVER}};
    play(world, layers, 2);
    run_for(1, cuts[_i]);
    ASSERT_VECTOR(only(of_layer(living(), 1)).velocity, -2 * PI / 3, 0, 0, 2e-3);
}

STEPS_TEST(velocity_and_force_over_life_act_in_the_axes_and_scale_of_the_emitter) {
    const ringfx_curve rising = {(ringfx_curve_key[]){{0, 0}, {1, 6}}, 2};
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .lifetime.min = 2,
                                     .velocity_over_life.x = rising,
                                     .force_over_life.z = rising};
    make_emitter(world, &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1),
                                               .rotation = QUARTER_TURN_ABOUT_Z,
                                               .scale = 2});
    run_for(1, cuts[_i]);
    ASSERT_VECTOR(only(living()).velocity, 0, 0, 3, 1e-3);
    ASSERT_VECTOR(only(living()).position, 0, 3, 1, 1e-3);
}

WORLD_TEST(velocity_over_life_carries_a_particle_along_a_floor_after_one_impact) {
    const ringfx_curve one = {&(ringfx_curve_key){0, 1}, 1}, down = {&(ringfx_curve_key){0, -2}, 1};
    const ringfx_child child = {.on = RINGFX_ON_COLLISION, .layer = "1"};
    const ringfx_layer_desc layers[] = {
        {LONE, .offset = {0, 1.01F, 0}, .velocity_over_life = {.x = one, .y = down},
         .collision.enabled = true, .children = &child, .child_count = 1},
        {.lifetime.min = FOREVER}};
    ringfx_collider floor;
    ASSERT_OK(ringfx_collider_create(world, &(ringfx_collider_desc){0}, &floor));
    play(world, layers, 2);
    run_for(1, 60);
    ASSERT_VECTOR(only(of_layer(living(), 0)).position, 1, 0, 0, 1e-3);
    ASSERT_VECTOR(only(of_layer(living(), 1)).position, 0.505, 0, 0, 1e-3);
}

WORLD_TEST(damping_takes_the_same_speed_before_and_after_a_bounce) {
    const ringfx_layer_desc layer = {LONE, .offset = {0, 1, 0}, .velocity.speed = {-4, -4},
                                     .damping.min = 2, .collision = {.enabled = true, .bounce = 1}};
    ringfx_collider floor;
    ASSERT_OK(ringfx_collider_create(world, &(ringfx_collider_desc){0}, &floor));
    ASSERT_VECTOR(after(&layer, 3, 90).position, 0, 3, 0, 2e-3);
}

WORLD_TEST(each_particle_draws_its_gravity_and_the_strength_of_a_force_apart) {
    const ringfx_force_desc wind = {
        .type = RINGFX_FORCE_WIND,
        .direction = {0, 0, 1},
        .strength = 1,
        .strength_max = 3,
        .strength_over_life = {(ringfx_curve_key[]){{0, 0}, {1, 4}}, 2}};
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(4000),
                                     .lifetime.min = 2,
                                     .gravity = {0, -2, 0},
                                     .gravity_max = {4, -6, 0},
                                     .forces = &wind,
                                     .force_count = 1};
    play(world, &layer, 1);
    step(1);
    const Particles particles = living();
    Tally tally = {.name = "gravity and strength", .dimensions = 2};
    for (const ringfx_particle *it = particles.at; it < particles.at + particles.count; it++) {
        ASSERT_NEAR(it->velocity[1], -2 - it->velocity[0], 1e-4);
        ASSERT_NEAR(it->position[1], it->velocity[1] / 2, 1e-4);
        tally_add(&tally, it->velocity[0] / 4, (it->velocity[2] - 1) / 2, 0);
    }
    assert_uniform(&tally);
}

WORLD_TEST(each_particle_draws_its_pull_and_a_mix_of_two_speed_curves) {
    const ringfx_force_desc vortex = {.type = RINGFX_FORCE_VORTEX,
                                      .position = {1e6F},
                                      .pull = 1,
                                      .pull_max = 2,
                                      .pull_over_life = {&(ringfx_curve_key){0, 3}, 1}};
    const ringfx_layer_desc layer = {
        .spawn = ONE_BURST(4000),
        .lifetime.min = 2,
        .velocity.speed.min = 1,
        .speed_over_life_max = {(ringfx_curve_key[]){{0, 1}, {1, 5}}, 2},
        .forces = &vortex,
        .force_count = 1};
    play(world, &layer, 1);
    step(1);
    const Particles particles = living();
    Tally tally = {.name = "pull and speed", .dimensions = 2};
    for (const ringfx_particle *it = particles.at; it < particles.at + particles.count; it++)
        tally_add(&tally, it->velocity[0] / 3 - 1, it->position[1] - 1, 0);
    assert_uniform(&tally);
}

WORLD_TEST(child_inherits_the_colour_that_its_parent_picked_from_a_palette) {
    static Picture picture;
    const ringfx_child child = {.layer = "1", .inherit_color = true};
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(1),
         .lifetime.min = 0.1F,
         .offset = {20, 20, 0},
         .palette = (const float[][4]){{0.5F, 0.25F, 0, 1}},
         .palette_count = 1,
         .children = &child,
         .child_count = 1},
        {.lifetime.min = FOREVER, .size.min = 9, .sprite = RINGFX_SPRITE_SQUARE}};
    play(world, layers, 2);
    step(0.2F);
    take_picture(&picture, 0);
    ASSERT_VECTOR(mark_in(&picture, 0, 0, 40).color, 0.5, 0.25, 0, 0.01);
}
