/* Whole frames: what they may not do, and what may not change them. */
#include "fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 48
};

static const ringfx_layer_desc sparks_and_smoke[] = {
    {.spawn.rate = 6000,
     .lifetime = {0.05F, 0.4F},
     .velocity = {.spread_degrees = 180, .speed = {1, 3}},
     .gravity = {0, -3, 0},
     .drag = 0.7F,
     .size.min = 0.15F,
     .color.min = {0.1F, 0.05F, 0, 1}},
    {.spawn.rate = 1500,
     .lifetime = {0.1F, 0.5F},
     .velocity = {.spread_degrees = 180, .speed = {0.5F, 2}},
     .size.min = 0.2F,
     .color = {{1, 0, 0, 0.5F}, {0, 0, 1, 0.5F}},
     .blend = RINGFX_BLEND_ALPHA},
};

static Canvas create_canvas(void) {
    Canvas canvas;
    ck_assert(canvas_create(&(CanvasDesc){.width = SIDE, .height = SIDE}, &canvas));
    return canvas;
}

/* With the pool and the budget both overrun, and a GPU that never catches up. */
POOL_TEST(steady_frames_do_not_stall_allocate_or_compile) {
    Canvas canvas = create_canvas();
    world = make_world(&(ringfx_world_desc){.capacity = 500, .spawn_budget = 100});
    const ringfx_emitter emitter = play(world, sparks_and_smoke, COUNT(sparks_and_smoke));
    ringfx_world_stats stats;
    for (int frame = 0; frame < 40; frame++) {
        ask(emitter, 0, 10);
        ASSERT_OK(ringfx_emitter_spawn(world, emitter, 1, &(ringfx_explicit_particle){0}, 1));
        step(1);
        draw_from_front();
        ASSERT_OK(ringfx_world_poll_stats(world, &stats));
        if (frame == 0)
            layer_steady_begin();
        layer_faults()->hold_fences = frame >= 20;
    }
    layer_steady_end();
    ck_assert_str_eq(layer_take_problems(), "");
    stats = read_stats(world);
    ck_assert(stats.total.dropped_budget > 0 && stats.total.dropped_pool > 0);
    canvas_destroy(&canvas);
}

typedef struct Outcome {
    Particles particles;
    float *pixels;
} Outcome;

static Outcome play_with(const ringfx_tuning *tuning) {
    Canvas canvas = create_canvas();
    ringfx_world_destroy(world);
    world = make_world(&(ringfx_world_desc){.capacity = 3000, .seed = 5, .tuning = *tuning});
    play(world, sparks_and_smoke, COUNT(sparks_and_smoke));
    step(40);
    draw_from_front();
    const Outcome outcome = {read_particles(world), canvas_read(&canvas)};
    canvas_destroy(&canvas);
    return outcome;
}

static void assert_same(Outcome a, Outcome b) {
    ck_assert_uint_eq(a.particles.count, b.particles.count);
    for (uint32_t i = 0; i < a.particles.count; i++) {
        const size_t from = offsetof(ringfx_particle, layer);
        const size_t to = offsetof(ringfx_particle, lifetime) + sizeof(float);
        if (memcmp((char *)&a.particles.at[i] + from, (char *)&b.particles.at[i] + from,
                   to - from) != 0)
            ck_abort_msg("particle %u differs", i);
    }
    float light = 0;
    for (int i = 0; i < 4 * SIDE * SIDE; i++) {
        if (!(fabsf(a.pixels[i] - b.pixels[i]) < 1e-3F))
            ck_abort_msg("pixel %d has %g, and then %g", i / 4, a.pixels[i], b.pixels[i]);
        light += a.pixels[i];
    }
    ck_assert_float_gt(light, 100);
}

POOL_TEST(every_tuning_gives_the_same_particles_and_picture) {
    static const ringfx_tuning tunings[] = {
        {32, 256, RINGFX_QUADS_TRIANGLES, .group_atomics = true},
        {64, 128, RINGFX_QUADS_INSTANCED, .quads_only = true},
        {128, 64, RINGFX_QUADS_AUTO, .group_atomics = true, .quads_only = true},
        {256, 32, RINGFX_QUADS_TRIANGLES, .quads_only = false},
    };
    const Outcome by_default = play_with(&(ringfx_tuning){0});
    ck_assert_uint_gt(by_default.particles.count, 1000);
    for (uint32_t i = 0; i < COUNT(tunings); i++) {
        const Outcome tuned = play_with(&tunings[i]);
        assert_same(by_default, tuned);
        free(tuned.particles.at);
        free(tuned.pixels);
    }
    free(by_default.particles.at);
    free(by_default.pixels);
}
