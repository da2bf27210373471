/* Whatever uses a particle's motion uses its true motion. Here that is the change of its position.
 */
#include "compare.h"

#define TICK (1.0F / 240)

static Picture picture;

/* The quad of a particle alone, which is 3 wide. */
static Mark mark_of(const ringfx_particle *particle) {
    take_picture(&picture, 0);
    return mark_in(&picture, (int)lroundf(particle->position[0]) - 48,
                   (int)lroundf(particle->position[1]) - 48, 96);
}

static double degrees_off(Mark mark, double x, double y) {
    return fabs(remainder(mark.degrees - atan2(-x, y) * 180 / PI, 180));
}

#define NEEDLE                                                                                     \
    .sprite = RINGFX_SPRITE_SQUARE, .size.min = 3, .aspect = 10, .facing = RINGFX_FACING_VELOCITY

static void swing(ringfx_emitter emitter, int tick) {
    const float time = (float)tick * TICK;
    const ringfx_transform to = {.position = {MIDDLE + UNIT * time, MIDDLE, 0},
                                 .rotation = {0, 0, sinf(0.4F * time), cosf(0.4F * time)},
                                 .scale = 1 + 0.3F * time};
    ASSERT_OK(ringfx_emitter_move(world, emitter, &to));
    step(TICK);
}

PROPERTY_TEST(facing_trails_children_and_events_have_the_true_motion, 12) {
    enum {
        TICKS = 144
    };
    uint64_t dice = dice_for(_i);
    Ingredients parts;
    const ringfx_child child = {.layer = "1", .inherit_velocity = 1};
    ringfx_layer_desc layers[] = {
        {NEEDLE, .spawn = ONE_BURST(1), .offset = {5, 0, 0}, .lifetime.min = TICKS * TICK,
         .velocity = {.direction = {1, -2, 0}, .speed.min = 2 * UNIT}, .stretch = 0.3F,
         .children = &child, .child_count = 1, .events.death = true},
        {.lifetime.min = 9, .sprite = RINGFX_SPRITE_NONE}};
    roll_motion(&dice, WORLDLY | SMOOTH | BOUNCES * (_i % 3 == 0) | HOOKS * (_i % 2), &layers[0],
                &parts);
    ringfx_collider floor;
    ASSERT_OK(ringfx_collider_create(world, &(ringfx_collider_desc){.position = {0, MIDDLE - 5, 0}},
                                     &floor));
    ringfx_emitter_desc desc = {.effect = make_effect(world, layers, 2),
                                .position = {MIDDLE, MIDDLE, 0}};
    ringfx_emitter emitter = make_emitter(world, &desc);

    ringfx_particle path[TICKS];
    for (int tick = 1; tick < TICKS; tick++) {
        swing(emitter, tick);
        path[tick] = only(living());
    }
    const float *last = path[TICKS - 1].position, *before = path[TICKS - 2].position;
    const double x = (last[0] - before[0]) / TICK, y = (last[1] - before[1]) / TICK;
    const double z = (last[2] - before[2]) / TICK, scale = 1 + 0.3 * TICKS * TICK;
    const Mark mark = mark_of(&path[TICKS - 1]);
    ck_assert_double_lt(degrees_off(mark, x, y), 4);
    ASSERT_NEAR(mark.area / (3 * scale) / (30 * scale + 0.3 * hypot(x, y)), 1, 0.12);

    swing(emitter, TICKS);
    const ringfx_event death = only_event();
    ASSERT_VECTOR(death.velocity, x, y, z, 0.08 * UNIT);
    ASSERT_VECTOR(only(living()).velocity, x, y, z, 0.08 * UNIT);

    layers[0].size.min = 1e-3F;
    layers[0].strand =
        (ringfx_strand){.type = RINGFX_STRAND_TRAIL, .duration = 1, .segments = 30, .width = 3};
    ASSERT_OK(ringfx_effect_set(world, desc.effect,
                                &(ringfx_effect_desc){.layers = layers, .layer_count = 2}));
    emitter = make_emitter(world, &desc);
    for (int tick = 1; tick <= TICKS; tick++)
        swing(emitter, tick);
    take_picture(&picture, 0);
    for (int tick = 24; tick < TICKS - 24; tick++)
        ck_assert_msg(is_lit(&picture, path[tick].position[0], path[tick].position[1]), "at %d",
                      tick);
}

PROPERTY_TEST(quad_that_has_stopped_keeps_its_last_direction, 8) {
    const ringfx_curve_key halt[] = {{0, 1}, {0.001F, 0}};
    ringfx_layer_desc layer = {NEEDLE, .spawn = ONE_BURST(1), .offset = {MIDDLE, MIDDLE, 0},
                               .lifetime.min = FOREVER,
                               .velocity = {.direction = {1}, .speed.min = 10}};
    const int cause = _i / 2;
    layer.drag = cause == 0 ? 20 : 0;
    layer.collision = (ringfx_collision){.enabled = cause == 1, .friction = 0.9F};
    layer.gravity[1] = cause == 1 ? -10 : 0;
    layer.speed_over_life = (ringfx_curve){halt, cause == 2 ? 2 : 0};
    if (cause == 3) {
        layer.space = RINGFX_SPACE_EMITTER;
        layer.velocity.speed.min = 0;
    }
    ringfx_collider floor;
    ASSERT_OK(
        ringfx_collider_create(world, &(ringfx_collider_desc){.position = {0, MIDDLE, 0}}, &floor));
    const ringfx_emitter emitter = play(world, &layer, 1);
    move_to(emitter, 1, 0, 0);
    step(FRAME);
    run_frames(world, _i % 2 ? 1 : 600, _i % 2 ? 10 : FRAME);
    const ringfx_particle stopped = only(living());
    step(FRAME);
    ck_assert_double_eq(distance_between(only(living()).position, stopped.position), 0);
    ck_assert_double_lt(degrees_off(mark_of(&stopped), 1, 0), 1);
}

WORLD_TEST(hook_that_wraps_a_particle_around_does_not_stretch_it) {
    const ringfx_layer_desc layer = {
        NEEDLE,
        .spawn = ONE_BURST(1),
        .offset = {MIDDLE, MIDDLE + 20, 0},
        .stretch = 0.1F,
        .velocity.speed.min = 100,
        .glsl.source =
            "void ringfx_update(float dt) {\n"
            "    ringfx_set_position(mod(ringfx_position() + 32.0, 64.0) + vec3(96, 96, -32));\n"
            "}"};
    play(world, &layer, 1);
    for (int frame = 0; frame < 12; frame++) {
        step(FRAME);
        const ringfx_particle particle = only(living());
        ASSERT_NEAR(mark_of(&particle).area, 3 * 40, 4);
    }
    ck_assert_float_lt(only(living()).position[1], MIDDLE);
}

WORLD_TEST(hooks_read_the_stored_velocity_and_the_true_motion_by_different_names) {
    const ringfx_curve_key triple = {0, 3};
    const ringfx_layer_desc layer = {
        .spawn = ONE_BURST(1),
        .offset = {MIDDLE, MIDDLE, 0},
        .sprite = RINGFX_SPRITE_SQUARE,
        .size.min = 9,
        .velocity.speed.min = 2,
        .speed_over_life = {&triple, 1},
        .glsl.source = "vec4 ringfx_color(vec4 color) {\n"
                       "    return vec4(ringfx_velocity().y, ringfx_motion().y, 0, 1);\n"
                       "}"};
    play(world, &layer, 1);
    run_frames(world, 3, FRAME);
    const ringfx_particle particle = only(living());
    ASSERT_VECTOR(particle.velocity, 0, 2, 0, 1e-6);
    ASSERT_VECTOR(mark_of(&particle).color, 2, 6, 0, 0.01);
}

WORLD_TEST(birth_away_from_a_turning_emitter_inherits_its_swing) {
    const ringfx_emitter emitter =
        play(world, &(ringfx_layer_desc){.offset = {2, 0, 0}, .velocity.inherit = 0.5F}, 1);
    ASSERT_OK(
        ringfx_emitter_move(world, emitter, &(ringfx_transform){.rotation = QUARTER_TURN_ABOUT_Z}));
    ASSERT_OK(ringfx_emitter_burst(world, emitter, 0, 1));
    step(0.25F);
    ASSERT_VECTOR(only(living()).velocity, -0.5 * 2 * (2 * PI), 0, 0, 1e-4);
}

WORLD_TEST(impact_reports_the_speed_that_the_curve_gives) {
    const ringfx_curve_key triple = {0, 3};
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .offset = {0, 1, 0},
                                     .velocity.speed = {-2, -2},
                                     .speed_over_life = {&triple, 1},
                                     .collision = {.enabled = true, .kill = true},
                                     .events.collision = true};
    ringfx_collider floor;
    ASSERT_OK(ringfx_collider_create(world, &(ringfx_collider_desc){0}, &floor));
    play(world, &layer, 1);
    step(0.5F);
    ASSERT_VECTOR(only_event().velocity, 0, -6, 0, 1e-5);
}

WORLD_TEST(noise_that_carries_a_particle_into_a_surface_is_one_impact) {
    const ringfx_layer_desc layer = {.spawn = ONE_BURST(1),
                                     .noise = {.strength = 2, .frequency = 1.0F / 256},
                                     .collision.enabled = true,
                                     .events.collision = true};
    const ringfx_emitter scout = play(world, &layer, 1);
    step(0.25F);
    const ringfx_particle ahead = only(living());
    ASSERT_OK(ringfx_emitter_clear(world, scout));
    const float *way = ahead.position;
    ringfx_collider ball;
    const ringfx_collider_desc desc = {.type = RINGFX_COLLIDER_SPHERE,
                                       .position = {9 * way[0] + 0.5F, 9 * way[1], 9 * way[2]},
                                       .radius = 8 * (float)length_of(way)};
    ASSERT_OK(ringfx_collider_create(world, &desc, &ball));
    play(world, &layer, 1);
    run_frames(world, 50, FRAME);
    ASSERT_VECTOR(only_event().velocity, 4 * way[0], 4 * way[1], 4 * way[2], 0.02);
}
