#include "engine.h"

static ringfx_effect make_fireworks(void) {
    const ringfx_child child = {.layer = "1", .count = 3, .inherit_velocity = 0.5F};
    return EFFECT({.spawn = {.rate = 20,
                             .bursts = &(ringfx_burst){.time = 0.3F, .count = 7},
                             .burst_count = 1},
                   .duration = 2,
                   .lifetime = {0.4F, 0.9F},
                   .velocity = {.spread_degrees = 40, .speed = {10, 20}},
                   .gravity = {0, -10, 0},
                   .events.death = true,
                   .children = &child,
                   .child_count = 1},
                  {.lifetime = {0.3F, 0.6F}, .velocity = {.spread_degrees = 180, .speed = {1, 4}}});
}

static void assert_same_particles(Particles a, Particles b) {
    ck_assert(a.count > 20);
    ck_assert_uint_eq(a.count, b.count);
    for (uint32_t i = 0; i < a.count; i++) {
        ck_assert_uint_eq(a.at[i].seed, b.at[i].seed);
        ck_assert(glm_vec3_distance(a.at[i].position, b.at[i].position) < 1e-3F);
    }
    free(a.at);
    free(b.at);
}

/* From the start, from later, from after its end, and while it is paused. */
DRAW_LOOP_TEST(seek_gives_the_particles_of_playing_so_far_and_plays_on, 4) {
    const ringfx_effect effect = make_fireworks();
    emitter_at(effect, 0, 0);
    run_frames(studio.world, 20, 0.0625F);
    const Particles played = read_particles(studio.world);
    step(0.25F);
    const Particles played_on = read_particles(studio.world);
    ASSERT_OK(ringfx_world_reset(studio.world));

    const ringfx_emitter emitter = emitter_at(effect, 0, 0);
    run_frames(studio.world, (uint32_t[]){0, 4, 12, 1}[_i], 0.5F);
    ringfx_event events[256];
    await_events(events, COUNT(events));
    ASSERT_OK(ringfx_emitter_set_paused(studio.world, emitter, _i == 3));
    ASSERT_OK(ringfx_emitter_seek(studio.world, emitter, 1.25F));
    step(_i == 3 ? FRAME : 0);
    assert_same_particles(played, read_particles(studio.world));
    ck_assert_uint_eq(await_events(events, COUNT(events)), 0);
    ASSERT_OK(ringfx_emitter_set_paused(studio.world, emitter, false));
    step(0.25F);
    assert_same_particles(played_on, read_particles(studio.world));
    ck_assert_uint_gt(await_events(events, COUNT(events)), 0);
}

DRAW_LOOP_TEST(seek_and_the_step_after_it_add_up, 2) {
    use_world((ringfx_world_desc){.fixed_step = _i ? 0.125F : 0});
    const ringfx_effect effect = make_fireworks();
    const ringfx_emitter emitter = emitter_at(effect, 0, 0);
    step(1.25F);
    const Particles played = read_particles(studio.world);
    ASSERT_OK(ringfx_emitter_seek(studio.world, emitter, 1));
    run_frames(studio.world, 4, 0.0625F);
    assert_same_particles(played, read_particles(studio.world));
}

DRAW_TEST(seek_leaves_other_emitters_alone_and_refuses_bad_times) {
    const ringfx_effect effect = EFFECT({.spawn = ONE_BURST(1), LASTING});
    const ringfx_emitter sought = emitter_at(effect, 0, 0), other = emitter_at(effect, 0, 0);
    step(1);
    ASSERT_OK(ringfx_emitter_seek(studio.world, sought, 3));
    ASSERT_RESULT(ringfx_emitter_seek(studio.world, sought, -1), RINGFX_INVALID);
    ASSERT_RESULT(ringfx_emitter_seek(studio.world, sought, NAN), RINGFX_INVALID);
    step(0);
    ASSERT_NEAR(particle_of(sought).age, 3, 1e-5);
    ASSERT_NEAR(particle_of(other).age, 1, 1e-5);
    ASSERT_OK(ringfx_emitter_seek(studio.world, sought, 1e6F));
    step(0);
    ck_assert_uint_eq(count_layer(0), 1);
}
