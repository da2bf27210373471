/* Shapes that are turned, scaled, cut or filled in even order; fans; and the frame of birth. */
#include "effects/picture.h"

#define EVEN .order = RINGFX_SHAPE_ORDER_EVEN
#define RIM .type = RINGFX_SHAPE_RING, .radius = 1, .surface = true

static Particles born(ringfx_layer_desc layer, uint32_t count) {
    layer.spawn = (ringfx_spawn)ONE_BURST(count);
    const ringfx_emitter emitter = play(world, &layer, 1);
    step(1e-7F);
    const Particles particles = of_emitter(living(), emitter);
    ck_assert_uint_eq(particles.count, count);
    return particles;
}

static uint32_t count_at(Particles particles, bool by_velocity, double x, double y, double z) {
    const float point[3] = {(float)x, (float)y, (float)z};
    uint32_t count = 0;
    for (const ringfx_particle *it = particles.at; it < particles.at + particles.count; it++)
        count += distance_between(by_velocity ? it->velocity : it->position, point) < 1e-4;
    return count;
}

static void assert_on_rim(Particles particles, uint32_t count, double degrees_apart) {
    ck_assert_uint_eq(particles.count, count);
    for (uint32_t i = 0; i < count; i++) {
        const double angle = i * degrees_apart * PI / 180;
        ck_assert_uint_eq(count_at(particles, false, cos(angle), 0, -sin(angle)), 1);
    }
}

WORLD_TEST(even_burst_closes_a_ring_and_spans_an_arc_or_a_line) {
    assert_on_rim(born((ringfx_layer_desc){.shape = {RIM, EVEN}}, 8), 8, 45);
    assert_on_rim(born((ringfx_layer_desc){.shape = {RIM, EVEN, .arc_degrees = 90}}, 4), 4, 30);
    const Particles line =
        born((ringfx_layer_desc){.shape = {RINGFX_SHAPE_LINE, .length = 4, EVEN}}, 5);
    for (int x = -2; x <= 2; x++)
        ck_assert_uint_eq(count_at(line, false, x, 0, 0), 1);
}

WORLD_TEST(bursts_of_the_host_and_firings_of_children_are_even_too) {
    const ringfx_child child = {.layer = "1", .count = 5};
    const ringfx_layer_desc layers[] = {
        {.spawn = ONE_BURST(1), .lifetime.min = 0.1F, .children = &child, .child_count = 1},
        {.shape = {RIM, EVEN}},
        {.shape = {RIM, EVEN}}};
    ASSERT_OK(ringfx_emitter_burst(world, play(world, layers, 3), 2, 6));
    step(0.2F);
    assert_on_rim(of_layer(living(), 1), 5, 72);
    assert_on_rim(of_layer(living(), 2), 6, 60);
}

WORLD_TEST(even_rate_leaves_no_wide_gap_and_is_the_same_in_any_steps) {
    const ringfx_layer_desc layer = {.spawn.rate = 100, .lifetime.min = 9, .shape = {RIM, EVEN}};
    const ringfx_effect effect = make_effect(world, &layer, 1);
    const ringfx_emitter first = play_effect(effect);
    step(1);
    const Particles whole = oldest_first(of_emitter(living(), first));
    const ringfx_emitter second = play_effect(effect);
    run_frames(world, 25, 0.04F);
    const Particles cut = oldest_first(of_emitter(living(), second));
    ck_assert_uint_eq(cut.count, 100);
    uint32_t sectors[20] = {0};
    for (uint32_t i = 0; i < cut.count; i++) {
        ck_assert_double_lt(distance_between(cut.at[i].position, whole.at[i].position), 1e-5);
        sectors[(int)(20 * turn_of(cut.at[i].position[0], cut.at[i].position[2])) % 20]++;
    }
    for (size_t i = 0; i < COUNT(sectors); i++)
        ck_assert(sectors[i] >= 4 && sectors[i] <= 6);
}

/* At random, the nearest two of so many would be ten times nearer. */
FIXTURE_TEST(even_burst_keeps_its_distance_over_a_sphere_and_in_a_box, 3, world_setup,
             world_teardown) {
    const ringfx_shape shapes[] = {{RINGFX_SHAPE_SPHERE, .radius = 1, .surface = true, EVEN},
                                   {RINGFX_SHAPE_HEMISPHERE, .radius = 1.4F, .surface = true, EVEN},
                                   {RINGFX_SHAPE_BOX, .size = {2, 2, 2}, EVEN}};
    const Particles particles = born((ringfx_layer_desc){.shape = shapes[_i]}, 200);
    for (uint32_t i = 0; i < particles.count; i++)
        for (uint32_t k = 0; k < i; k++)
            ck_assert_double_gt(
                distance_between(particles.at[i].position, particles.at[k].position), 0.12);
}

WORLD_TEST(arc_is_uniform_from_x_by_the_right_hand) {
    const Particles particles = born(
        (ringfx_layer_desc){.shape = {RINGFX_SHAPE_DISC, .radius = 1, .arc_degrees = 120}}, 4000);
    Tally tally = {.name = "arc", .dimensions = 2};
    for (const ringfx_particle *it = particles.at; it < particles.at + particles.count; it++)
        tally_add(&tally, atan2(-it->position[2], it->position[0]) * 1.5 / PI,
                  dot(it->position, it->position), 0);
    assert_uniform(&tally);
}

/* The quarter's ends, 2 X and -3 Z, go about Z, X and Y to 2 X and 3 Y. */
WORLD_TEST(shape_is_scaled_and_then_turned_and_the_direction_is_not) {
    const ringfx_layer_desc layer = {
        .shape = {RIM, EVEN, .arc_degrees = 90, .scale = {2, 1, 3},
                  .rotation_degrees = {90, 90, 90}},
        .velocity = {.direction = {0, 0, 1}, .speed.min = 5, .outward.min = 1}};
    const Particles particles = born(layer, 2);
    ck_assert_uint_eq(count_at(particles, false, 2, 0, 0), 1);
    ck_assert_uint_eq(count_at(particles, false, 0, 3, 0), 1);
    ck_assert_uint_eq(count_at(particles, true, 1, 0, 5), 1);
    ck_assert_uint_eq(count_at(particles, true, 0, 1, 5), 1);
}

WORLD_TEST(fan_is_flat_and_uniform_in_angle_and_in_even_order_a_star) {
    ringfx_layer_desc layer = {
        .velocity = {
            .direction = {1, 0, 1}, .spread_degrees = 60, .speed.min = 1, .fan_normal = {0, 0, 2}}};
    const Particles fan = born(layer, 4000);
    Tally tally = {.name = "fan", .dimensions = 1};
    for (const ringfx_particle *it = fan.at; it < fan.at + fan.count; it++) {
        ASSERT_NEAR(it->velocity[2], 0, 1e-6);
        tally_add(&tally, 0.5 + atan2(it->velocity[1], it->velocity[0]) * 1.5 / PI, 0, 0);
    }
    assert_uniform(&tally);

    layer.shape.order = RINGFX_SHAPE_ORDER_EVEN;
    const Particles three = born(layer, 3);
    layer.velocity.spread_degrees = 180;
    const Particles star = born(layer, 6);
    for (int i = -2; i <= 3; i++) {
        ck_assert_uint_eq(count_at(star, true, cos(i * PI / 3), sin(i * PI / 3), 0), 1);
        ck_assert_uint_eq(count_at(three, true, cos(i * PI / 3), sin(i * PI / 3), 0), i * i <= 1);
    }
}

/* Seen along Z, a square of 40 has its whole area times the Z of its normal. */
static void assert_normal_z(double z) {
    static Picture picture;
    take_picture(&picture, 0);
    ASSERT_NEAR(mark_in(&picture, 50, 50, 100).area, 1600 * z, 50);
}

#define PLATE .sprite = RINGFX_SPRITE_SQUARE, .size.min = 40, .lifetime.min = FOREVER

FIXTURE_TEST(quad_keeps_the_turn_that_its_emitter_had_unless_it_follows, 2, world_setup,
             world_teardown) {
    const ringfx_layer_desc layer = {PLATE, .spawn = ONE_BURST(1), .facing = RINGFX_FACING_EMITTER,
                                     .space = _i ? RINGFX_SPACE_EMITTER : RINGFX_SPACE_WORLD};
    const ringfx_emitter emitter = make_emitter(
        world,
        &(ringfx_emitter_desc){.effect = make_effect(world, &layer, 1),
                               .position = {100, 100, 0},
                               .rotation = {sinf((float)PI / 12), 0, 0, cosf((float)PI / 12)}});
    step(FRAME);
    assert_normal_z(0.5);
    ASSERT_OK(ringfx_emitter_teleport(
        world, emitter, &(ringfx_transform){.position = {100, 100, 0}, .rotation = {1, 0, 0, 1}}));
    step(FRAME);
    assert_normal_z(_i ? 1 : 0.5);
}

WORLD_TEST(quad_can_face_the_way_out_of_its_shape) {
    const ringfx_layer_desc layer = {PLATE, .spawn = ONE_BURST(1), .facing = RINGFX_FACING_SHAPE,
                                     .offset = {100, 100, 0},
                                     .shape = {RIM, EVEN, .arc_degrees = 120}};
    play(world, &layer, 1);
    step(FRAME);
    assert_normal_z(sin(PI / 3));
}

WORLD_TEST(child_of_an_impact_can_lie_on_the_surface) {
    const ringfx_child child = {.on = RINGFX_ON_COLLISION, .layer = "1"};
    const ringfx_layer_desc layers[] = {{.spawn = ONE_BURST(1),
                                         .offset = {100, 101, 0},
                                         .velocity.speed = {-10, -10},
                                         .collision = {.enabled = true, .kill = true},
                                         .children = &child,
                                         .child_count = 1},
                                        {PLATE, .facing = RINGFX_FACING_HIT}};
    ringfx_collider slope;
    ASSERT_OK(ringfx_collider_create(
        world, &(ringfx_collider_desc){.position = {0, 100, 0}, .normal = {0, 4, 3}}, &slope));
    play(world, layers, 2);
    step(0.5F);
    assert_normal_z(0.6);
}

#define EACH(it, particles)                                                                        \
    for (const ringfx_particle *it = (particles).at; it < (particles).at + (particles).count; it++)

WORLD_TEST(hollow_sphere_is_even_in_the_volume_that_is_left) {
    const Particles shell = born(
        (ringfx_layer_desc){.shape = {.type = RINGFX_SHAPE_SPHERE, .radius = 2, .hollow = 0.5F}},
        900);
    double cubes = 0;
    EACH(it, shell) {
        const double radius = distance_between(it->position, (float[3]){0});
        ck_assert(radius > 0.9999 && radius < 2.0001);
        cubes += pow(radius, 3) / shell.count;
    }
    ck_assert_double_eq_tol(cubes, 4.5, 0.25);
}

WORLD_TEST(flared_cylinder_sends_particles_along_its_side) {
    const ringfx_layer_desc layer = {.shape = {.type = RINGFX_SHAPE_CYLINDER,
                                               .radius = 1,
                                               .length = 2,
                                               .surface = true,
                                               .flare_degrees = 30},
                                     .velocity.outward.min = 4};
    const Particles side = born(layer, 900);
    double height = 0;
    EACH(it, side) {
        ck_assert_double_eq_tol(hypotf(it->position[0], it->position[2]),
                                1 + it->position[1] * tan(PI / 6), 1e-4);
        ck_assert_double_eq_tol(hypotf(it->velocity[0], it->velocity[2]), 2, 1e-4);
        height += it->position[1] / side.count;
    }
    ck_assert_double_eq_tol(height, cos(PI / 6), 0.06);
}

WORLD_TEST(torus_lies_between_its_radii_and_points_away_from_its_tube) {
    const ringfx_layer_desc layer = {
        .shape = {.type = RINGFX_SHAPE_TORUS, .radius = 3, .inner_radius = 2, .surface = true},
        .velocity.outward.min = 1};
    const Particles skin = born(layer, 200);
    EACH(it, skin) {
        ck_assert_double_eq_tol(
            hypot(hypotf(it->position[0], it->position[2]) - 2.5, it->position[1]), 0.5, 1e-4);
        ck_assert_double_eq_tol(it->velocity[1], 2 * it->position[1], 1e-4);
    }
}

WORLD_TEST(deep_fan_is_even_in_its_angle_out_of_the_plane) {
    const ringfx_layer_desc layer = {.velocity = {.speed.min = 1,
                                                  .spread_degrees = 60,
                                                  .fan_normal = {0, 0, 1},
                                                  .fan_depth_degrees = 20}};
    const Particles fan = born(layer, 900);
    double mean = 0;
    EACH(it, fan) {
        const double degrees = fabsf(asinf(it->velocity[2])) * 180 / PI;
        ck_assert_double_le(degrees, 20.01);
        mean += degrees / fan.count;
    }
    ck_assert_double_eq_tol(mean, 10, 0.7);
}

WORLD_TEST(orbit_goes_about_its_center) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .lifetime.min = 9,
                                     .orbit = {.degrees.min = 90, .center = {1, 0, 0}}};
    play(world, &layer, 1);
    step(1);
    ck_assert_uint_eq(count_at(living(), false, 1, 0, 1), 1);
}
