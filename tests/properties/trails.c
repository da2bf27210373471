/* Strands lie on the paths that particles took. */
#include "compare.h"

static Picture picture;

#define LINE(kind, ...)                                                                            \
    .sprite = RINGFX_SPRITE_SQUARE, .size.min = 1e-3F,                                             \
    .strand = {.type = RINGFX_STRAND_##kind, .width = 4, __VA_ARGS__}

static void add_floor(float height) {
    ringfx_collider floor;
    ASSERT_OK(
        ringfx_collider_create(world, &(ringfx_collider_desc){.position = {0, height, 0}}, &floor));
}

WORLD_TEST(prewarmed_trail_is_the_arc) {
    const ringfx_layer_desc layer = {
        LINE(TRAIL, .duration = 2),
        .spawn = ONE_BURST(1),
        .prewarm = 1.8F,
        .offset = {10, 10, 0},
        .lifetime.min = 9,
        .gravity = {0, -400, 0},
        .velocity = {.direction = {100, 400, 0}, .speed.min = hypotf(100, 400)}};
    play(world, &layer, 1);
    step(FRAME);
    take_picture(&picture, 0);
    for (int i = 1; i < 18; i++)
        ck_assert(is_lit(&picture, 10 + 10 * i, 10 + 40 * i - 2 * i * i));
    ck_assert(!is_lit(&picture, 100, 150));
}

PROPERTY_TEST(tracer_that_dies_within_a_step_reaches_the_impact, 3) {
    static const uint32_t rates[] = {30, 60, 240};
    const ringfx_layer_desc layer = {LINE(TRAIL, .duration = 0.2F), .spawn = ONE_BURST(1),
                                     .offset = {MIDDLE, 220, 0}, .velocity.speed = {-15000, -15000},
                                     .collision = {.enabled = true, .kill = true}};
    add_floor(20);
    play(world, &layer, 1);
    run_frames(world, rates[_i] / 30, 1.0F / (float)rates[_i]);
    ck_assert_uint_eq(alive(), 0);
    take_picture(&picture, 0);
    ASSERT_NEAR(light_in(&picture), 4 * 200, 1);
    ck_assert(is_lit(&picture, MIDDLE, 20.5) && !is_lit(&picture, MIDDLE, 19.5));
    step(0.2F);
    ck_assert_uint_eq(read_stats(world).trails, 0);
}

WORLD_TEST(trail_goes_into_the_corner_of_a_bounce) {
    const ringfx_layer_desc layer = {LINE(TRAIL, .duration = 2, .segments = 2),
                                     .spawn = ONE_BURST(1),
                                     .offset = {20, 100, 0},
                                     .lifetime.min = 9,
                                     .velocity = {.direction = {1, -1, 0}, .speed.min = 160},
                                     .collision = {.enabled = true, .bounce = 1}};
    add_floor(50);
    play(world, &layer, 1);
    step(1.2F);
    take_picture(&picture, 0);
    ck_assert(is_lit(&picture, 70, 50) && is_lit(&picture, 45, 75) && is_lit(&picture, 95, 75));
}

PROPERTY_TEST(moving_emitter_leaves_a_trail_behind_unless_it_is_carried_or_jumps, 3) {
    const ringfx_layer_desc layer = {LINE(TRAIL, .duration = 4, .carried = _i == 1),
                                     .spawn = ONE_BURST(1),
                                     .offset = {20, 20, 0},
                                     .lifetime.min = 9,
                                     .velocity.speed.min = 100,
                                     .space = RINGFX_SPACE_EMITTER};
    const ringfx_emitter emitter = play(world, &layer, 1);
    step(1);
    if (_i == 2)
        ASSERT_OK(ringfx_emitter_teleport(world, emitter, &(ringfx_transform){.position = {100}}));
    move_to(emitter, 100, 0, 0);
    step(1);
    take_picture(&picture, 0);
    ck_assert(is_lit(&picture, 20, 70) == (_i == 0) && is_lit(&picture, 70, 170) == (_i == 0));
    ck_assert(is_lit(&picture, 120, 70) == (_i > 0) && is_lit(&picture, 120, 170) == (_i > 0));
}

WORLD_TEST(tint_reaches_the_trail_of_a_particle_that_has_died) {
    const ringfx_layer_desc layer = {LINE(TRAIL, .duration = 4), .spawn = ONE_BURST(1),
                                     .offset = {20, 20, 0}, .velocity.speed.min = 100};
    const ringfx_emitter emitter = play(world, &layer, 1);
    step(2);
    ASSERT_OK(ringfx_emitter_set_tint(world, emitter, (float[]){0.5F, 1, 1, 1}));
    step(0);
    take_picture(&picture, 0);
    ASSERT_NEAR(light_in(&picture), 0.5 * 4 * 100, 1);
}

/* A restart repeats the parents' seeds, and so their children's. */
PROPERTY_TEST(ribbon_of_interval_children_is_a_strip_behind_each_parent, 2) {
    const ringfx_child child = {.on = RINGFX_ON_INTERVAL, .layer = "1", .interval = 0.1F};
    const ringfx_layer_desc layers[] = {{.spawn = ONE_BURST(3),
                                         .offset = {MIDDLE, 20, 0},
                                         .shape = {.type = RINGFX_SHAPE_LINE, .length = 200},
                                         .lifetime.min = 9,
                                         .velocity.speed.min = 100,
                                         .sprite = RINGFX_SPRITE_NONE,
                                         .children = &child,
                                         .child_count = 1},
                                        {LINE(RIBBON, .segments = 1), .lifetime.min = 9}};
    const ringfx_emitter emitter = play(world, layers, 2);
    run_frames(world, 63, FRAME);
    if (_i) {
        move_to(emitter, 7, 0, 0);
        ASSERT_OK(ringfx_emitter_restart(world, emitter));
    }
    step(1);
    take_picture(&picture, 0);
    ASSERT_NEAR(light_in(&picture), 3 * 4 * (190 + 90 * _i), 10);
    const Particles parents = of_layer(living(), 0);
    for (uint32_t i = 0; i < parents.count; i++)
        ck_assert(is_lit(&picture, parents.at[i].position[0], 75));
}

WORLD_TEST(prewarm_leaves_the_trails_to_those_that_still_show) {
    remake_world((ringfx_world_desc){.trail_capacity = 200});
    const ringfx_layer_desc layer = {LINE(TRAIL, .duration = 0.1F),
                                     .spawn.rate = 200,
                                     .prewarm = 10,
                                     .offset = {0, 5, 0},
                                     .lifetime.min = 10,
                                     .velocity.speed = {-10, -10},
                                     .collision = {.enabled = true, .kill = true}};
    add_floor(0);
    play(world, &layer, 1);
    step(FRAME);
    const ringfx_world_stats stats = read_stats(world);
    ASSERT_NEAR(stats.trails, 120, 1.5);
    ck_assert_uint_eq(stats.dropped_trails, 0);
}
