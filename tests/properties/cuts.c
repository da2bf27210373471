/* The path does not depend on how time was cut. The tolerances are those of docs/effects.md. */
#include "compare.h"

typedef struct Outcome {
    Particles particles;
    Picture picture;
} Outcome;

typedef struct Play {
    Recipe recipe;
    uint32_t traits;
    float seconds, speed; /* the emitter's, along X */
} Play;

enum {
    PREWARMED = 0
};

/* In this many steps. */
static void run(const Play *play, int steps, Outcome *outcome) {
    remake_world((ringfx_world_desc){0});
    ASSERT_OK(ringfx_world_set_wind(world, (float[]){UNIT, 0, UNIT}));
    ringfx_collider floor;
    ASSERT_OK(ringfx_collider_create(
        world, &(ringfx_collider_desc){.position = {0, MIDDLE - UNIT, 0}}, &floor));
    const ringfx_force_desc vortex = {
        .type = RINGFX_FORCE_VORTEX, .position = {-MIDDLE}, .strength = 2 * UNIT, .pull = UNIT};
    ringfx_force force;
    if (play->traits & SMOOTH)
        ASSERT_OK(ringfx_force_create(world, &vortex, &force));

    Recipe recipe = play->recipe;
    for (int i = 0; steps == PREWARMED && i < RECIPE_SOURCES; i++)
        recipe.layers[i].prewarm = play->seconds - FRAME;
    const ringfx_emitter emitter = make_emitter(
        world, &(ringfx_emitter_desc){.effect = make_effect(world, recipe.layers, RECIPE_LAYERS),
                                      .position = {MIDDLE, MIDDLE, 0},
                                      .seed = 1});
    for (int i = 1; i <= steps; i++) {
        move_to(emitter, MIDDLE + play->speed * play->seconds * (float)i / (float)steps, MIDDLE, 0);
        step(play->seconds / (float)steps);
    }
    if (steps == PREWARMED)
        step(FRAME);
    outcome->particles = living();
    take_picture(&outcome->picture, 0);
    const ringfx_world_stats stats = read_stats(world);
    ck_assert_uint_eq(stats.total.spawned, stats.total.requested);
    ck_assert_uint_eq(stats.dropped_trails, 0);
    ck_assert_uint_gt(stats.alive, 20);
}

static void compare_cuts(const Play *play, void (*check)(const Outcome *, const Outcome *)) {
    static Outcome finest, other;
    run(play, (int)(240 * play->seconds), &finest);
    const int cuts[] = {(int)(60 * play->seconds), (int)(30 * play->seconds), 1, PREWARMED};
    /* A prewarm has the emitter stand still. */
    for (uint32_t i = 0; i < COUNT(cuts) - (play->speed != 0); i++) {
        run(play, cuts[i], &other);
        check(&finest, &other);
    }
}

static void check_exact(const Outcome *a, const Outcome *b) {
    ck_assert_double_lt(furthest_apart(a->particles, b->particles, 1e-4), 0.001 * UNIT);
    ck_assert_double_lt(share_changed(&a->picture, &b->picture), 0.01);
}

static void check_close(const Outcome *a, const Outcome *b) {
    ck_assert_double_lt(furthest_apart(a->particles, b->particles, 1e-4), 0.03 * UNIT);
    ck_assert_double_lt(share_changed(&a->picture, &b->picture), 0.03);
}

static void check_alike(const Outcome *a, const Outcome *b) {
    ASSERT_NEAR((double)b->particles.count / a->particles.count, 1, 0.05);
    ASSERT_NEAR(spread_of(b->particles) / spread_of(a->particles), 1, 0.1);
}

PROPERTY_TEST(closed_forms_give_the_same_particles_however_time_is_cut, 6) {
    Play play = {.traits = WORLDLY, .seconds = 2, .speed = _i % 2 ? UNIT : 0};
    make_recipe(_i, play.traits, &play.recipe);
    compare_cuts(&play, check_exact);
}

PROPERTY_TEST(smooth_forces_give_the_same_particles_in_steps_of_up_to_a_second, 6) {
    Play play = {.traits = WORLDLY | SMOOTH, .seconds = 1, .speed = _i % 2 ? UNIT : 0};
    make_recipe(100 + _i, play.traits, &play.recipe);
    /* One that follows a moving emitter meets the world's noise and forces only at the path's end.
     */
    for (int i = 0; play.speed != 0 && i < RECIPE_LAYERS; i++)
        play.recipe.layers[i].space = RINGFX_SPACE_WORLD;
    compare_cuts(&play, check_close);
}

PROPERTY_TEST(all_else_gives_the_same_counts_and_spread_however_time_is_cut, 3) {
    Play play = {.traits = WORLDLY | SMOOTH | BOUNCES | FLOCKS | HOOKS, .seconds = 2};
    make_recipe(200 + _i, play.traits, &play.recipe);
    compare_cuts(&play, check_alike);
}

WORLD_TEST(blast_of_the_world_throws_as_far_in_one_step_as_in_many) {
    const ringfx_force_desc blast = {
        .type = RINGFX_FORCE_BLAST, .position = {-1}, .strength = 100, .duration = 0.05F};
    const ringfx_effect effect =
        make_effect(world, &(ringfx_layer_desc){.spawn = ONE_BURST(1), .lifetime.min = 9}, 1);
    static const uint32_t cuts[] = {1, 30, 240};
    for (uint32_t i = 0; i < COUNT(cuts); i++) {
        const ringfx_emitter emitter = play_effect(effect);
        ASSERT_OK(ringfx_force_create(world, &blast, NULL));
        run_frames(world, cuts[i], 1.0F / (float)cuts[i]);
        const ringfx_particle particle = only(of_emitter(living(), emitter));
        ASSERT_VECTOR(particle.velocity, 5, 0, 0, 1e-3);
        ASSERT_VECTOR(particle.position, 5 * (1 - 0.025), 0, 0, 0.01);
    }
}

WORLD_TEST(children_of_bounces_have_the_same_seeds_at_any_frame_rate) {
    const ringfx_child child = {.on = RINGFX_ON_COLLISION, .layer = "1", .count = 3};
    const ringfx_layer_desc layers[] = {{.spawn = ONE_BURST(1),
                                         .offset = {0, 1, 0},
                                         .lifetime.min = 9,
                                         .gravity = {0, -10, 0},
                                         .collision = {.enabled = true, .bounce = 0.8F},
                                         .children = &child,
                                         .child_count = 1},
                                        {.lifetime.min = 9, .velocity.outward.min = 1}};
    const ringfx_emitter_desc desc = {.effect = make_effect(world, layers, 2), .seed = 1};
    ringfx_collider floor;
    ASSERT_OK(ringfx_collider_create(world, &(ringfx_collider_desc){0}, &floor));
    Particles runs[2];
    for (uint32_t i = 0, rate = 30; i < 2; i++, rate *= 8) {
        const ringfx_emitter emitter = make_emitter(world, &desc);
        run_frames(world, 2 * rate, 1.0F / (float)rate);
        runs[i] = of_emitter(living(), emitter);
        ck_assert_uint_eq(runs[i].count, 1 + 3 * 3);
    }
    ck_assert_double_lt(furthest_apart(runs[0], runs[1], 1e-3), 0.01);
}
