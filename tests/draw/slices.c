/* Deep smoke and crowds of tiny quads, against plain sorted quads. */
#include "scenes.h"

#include <stdlib.h>
#include <string.h>

/* What the slices may leave out, and the rounding of their sums. */
#define UNSEEN (1.0F / 256 + 1e-3F)

static void play_deep_smoke(ringfx_tuning tuning) {
    use_tuning(tuning);
    PLAY({SMOKE(2000, 40, 14)});
    step(FRAME);
}

static Shot shoot_before_a_wall(void) {
    clear();
    build_wall(100, 0, 50, SIDE, FOCUS - 8);
    return draw_shot();
}

DRAW_TEST(deep_smoke_takes_fewer_fragments_and_looks_the_same_through_every_lens) {
    use_wide_canvas(GL_RGBA32F);
    studio.background = RGBA(1, 0.5F, 0, 1);
    Shot shots[2][LENSES];
    uint32_t fragments[2];
    for (int plain = 0; plain < 2; plain++) {
        play_deep_smoke(plain ? PLAIN_QUADS : (ringfx_tuning){0});
        for (int lens = 0; lens < LENSES; lens += 3) {
            use_lens(lens);
            shots[plain][lens] = shoot_before_a_wall();
        }
        fragments[plain] = count_fragments();
    }
    ck_assert_uint_lt(fragments[0], fragments[1] / 2);
    for (int lens = 0; lens < LENSES; lens += 3) {
        const Difference difference = compare_shots(shots[0][lens], shots[1][lens]);
        ck_assert_float_lt(difference.worst, UNSEEN);
        ck_assert_float_lt(difference.light, 2e-3F);
    }
}

/* The second target clamps each particle, so it must get plain quads. */
DRAW_LOOP_TEST(bright_things_behind_deep_smoke_show_as_they_should, 2) {
    static const GLenum formats[] = {GL_RGBA32F, GL_RGBA8};
    static const float tolerances[] = {UNSEEN, 1e-6F};
    use_wide_canvas(formats[_i]);
    Shot shots[2];
    for (int plain = 0; plain < 2; plain++) {
        play_deep_smoke(plain ? PLAIN_QUADS : (ringfx_tuning){0});
        const ringfx_emitter emitter =
            PLAY({.size.min = 30, COLORED(2000, 0, 0, 1), .blend = RINGFX_BLEND_ALPHA},
                 {.size.min = 30, COLORED(0, 10, 0, 1)});
        put(emitter, 0, 20, 20, FOCUS - 5);
        for (int i = 0; i < 200; i++)
            put(emitter, 1, 44, 44, FOCUS - 5);
        step(FRAME);
        shots[plain] = shoot_before_a_wall();
    }
    ck_assert_float_lt(compare_shots(shots[0], shots[1]).worst, tolerances[_i]);
}

/* Against plain quads in floats. Such a target would round each of those too. */
DRAW_LOOP_TEST(deep_smoke_in_half_floats_is_off_by_two_percent_at_most, 2) {
    Shot shots[2];
    for (int plain = 0; plain < 2; plain++) {
        use_wide_canvas(plain ? GL_RGBA32F : _i ? GL_RGBA8 : GL_RGBA16F);
        play_deep_smoke(plain ? PLAIN_QUADS : (ringfx_tuning){0});
        shots[plain] = shoot_before_a_wall();
    }
    const Difference difference = compare_shots(shots[0], shots[1]);
    ck_assert_float_lt(difference.worst, 0.02F);
    ck_assert_float_lt(difference.light, 0.01F);
}

DRAW_TEST(deep_smoke_keeps_to_ranges_and_the_stencil_and_leaves_both_buffers_alone) {
    static uint32_t before[2 * WIDE * HIGH], after[2 * WIDE * HIGH];
    const GLenum type = GL_FLOAT_32_UNSIGNED_INT_24_8_REV;
    use_wide_canvas(GL_RGBA32F);
    Shot shots[2];
    for (int plain = 0; plain < 2; plain++) {
        play_deep_smoke(plain ? PLAIN_QUADS : (ringfx_tuning){0});
        clear();
        build_wall(100, 0, 50, SIDE, FOCUS);
        glEnable(GL_SCISSOR_TEST);
        glScissor(150, 90, 40, 40);
        glClearNamedFramebufferiv(studio.canvas.framebuffer, GL_STENCIL, 0, &(GLint){1});
        glDisable(GL_SCISSOR_TEST);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 0, 1);
        glGetTextureImage(studio.canvas.depth, 0, GL_DEPTH_STENCIL, type, sizeof before, before);

        ASSERT_OK(ringfx_world_prepare(studio.world, &studio.view));
        ASSERT_OK(ringfx_world_draw_range(studio.world, FOCUS - 7, INFINITY));
        ASSERT_OK(ringfx_world_draw_range(studio.world, -INFINITY, FOCUS - 9));
        glDisable(GL_STENCIL_TEST);
        shots[plain] = read_shot();
        glGetTextureImage(studio.canvas.depth, 0, GL_DEPTH_STENCIL, type, sizeof after, after);
        for (size_t i = 0; i < COUNT(before); i++)
            if ((before[i] ^ after[i]) & (i % 2 ? 0xff : UINT32_MAX))
                ck_abort_msg("pixel %zu has another depth or stencil", i / 2);
    }
    ck_assert_float_lt(compare_shots(shots[0], shots[1]).worst, 2 * UNSEEN);
}

DRAW_TEST(smoke_does_not_pop_as_it_thickens_past_each_threshold) {
    use_wide_canvas(GL_RGBA32F);
    Shot shots[2][12];
    for (int plain = 0; plain < 2; plain++) {
        use_tuning(plain ? PLAIN_QUADS : (ringfx_tuning){0});
        const ringfx_emitter emitter = PLAY({SMOKE(40, 30, 14)});
        for (uint32_t i = 0; i < COUNT(shots[0]); i++) {
            ASSERT_OK(ringfx_emitter_burst(studio.world, emitter, 0, 60));
            step(FRAME);
            shots[plain][i] = shoot_before_a_wall();
        }
    }
    for (uint32_t i = 0; i < COUNT(shots[0]); i++)
        ck_assert_float_lt(compare_shots(shots[0][i], shots[1][i]).worst, UNSEEN);
}

DRAW_TEST(light_smoke_adds_no_draw_and_no_barrier_and_deep_smoke_no_barrier) {
    use_wide_canvas(GL_RGBA16F);
    for (uint32_t count = 100; count <= 1000; count *= 10) {
        LayerCounts counts[2];
        for (int plain = 0; plain < 2; plain++) {
            use_tuning(plain ? PLAIN_QUADS : (ringfx_tuning){0});
            PLAY({SMOKE(count, 30, 14)});
            step(FRAME);
            const LayerCounts before = layer_counts();
            draw();
            counts[plain] = (LayerCounts){.draws = layer_counts().draws - before.draws,
                                          .barriers = layer_counts().barriers - before.barriers};
        }
        ck_assert_uint_eq(counts[0].barriers, counts[1].barriers);
        ck_assert((counts[0].draws == counts[1].draws) == (count == 100));
    }
}

/* A few large ones among them become lone triangles too. */
DRAW_LOOP_TEST(a_crowd_of_tiny_sorted_quads_takes_a_triangle_each, 2) {
    use_wide_canvas(GL_RGBA32F);
    use_lens(LENS_PERSPECTIVE);
    Shot shots[2];
    for (int plain = 0; plain < 2; plain++) {
        use_tuning(plain ? PLAIN_QUADS : (ringfx_tuning){.quads = _i ? RINGFX_QUADS_INSTANCED : 0});
        PLAY({CLOUD(9000, 30, 10), SQUARES(0.4F), .rotation_degrees = {0, 360},
              .color = {{1, 0, 0, 0.5F}, {0, 0, 1, 0.5F}}, .blend = RINGFX_BLEND_ALPHA},
             {SMOKE(3, 20, 14)});
        step(FRAME);
        ck_assert_uint_eq(count_triangles(), (plain ? 2 : 1) * 9003);
        shots[plain] = shoot_before_a_wall();
    }
    const Difference difference = compare_shots(shots[0], shots[1]);
    ck_assert_float_lt(difference.mean, 5e-4F);
    ck_assert_float_lt(difference.light, 1e-3F);
}

static ringfx_texture make_wandering_dot(void) {
    static uint32_t texels[64][128];
    for (int frame = 0; frame < 2; frame++)
        for (int i = 0; i < 8 * 12; i++)
            texels[10 + 30 * frame + i / 8][64 * frame + 8 + 20 * frame + i % 8] = 0xff40ff80;
    return make_texture(texels[0], (ringfx_texture_desc){.width = 128, .height = 64, .columns = 2});
}

DRAW_LOOP_TEST(quads_leave_out_the_empty_part_of_their_frame_and_look_the_same, 2) {
    use_wide_canvas(GL_RGBA32F);
    Shot shots[2];
    uint32_t fragments[2];
    for (int plain = 0; plain < 2; plain++) {
        use_tuning((ringfx_tuning){.no_trimming = plain});
        PLAY({CLOUD(40, 50, 20), .size = {1, 30}, .rotation_degrees = {0, 360}, .aspect = 0.6F,
              .blend = RINGFX_BLEND_ALPHA, .texture = make_wandering_dot(),
              .flipbook = {.fps = 20, .blend = _i, .random_start = true}});
        run_frames(studio.world, 2, FRAME);
        fragments[plain] = count_fragments();
        shots[plain] = shoot_before_a_wall();
    }
    ck_assert_uint_lt(fragments[0], fragments[1] * (_i ? 10 : 3) / 15);
    const Difference difference = compare_shots(shots[0], shots[1]);
    ck_assert_float_lt(difference.worst, 0.01F);
    ck_assert_float_lt(difference.light, 1e-3F);
}
