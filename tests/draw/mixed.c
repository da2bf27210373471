/* Splats among smoke and solids, against plain sorted quads. */
#include "scenes.h"
#include "support/dice.h"

#include <stdlib.h>

DRAW_TEST(sparks_are_dimmed_by_just_the_smoke_in_front_of_them) {
    use_tuning((ringfx_tuning){0});
    studio.view.depth_texture = studio.canvas.depth;
    const ringfx_emitter emitter =
        PLAY({SQUARES(2)}, {SQUARES(60), COLORED(0, 0, 0, 0.5F), .blend = RINGFX_BLEND_ALPHA});
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 60, .color = GREY(0, 1 - 1.0F / 32));
    for (int i = 0; i <= 5; i++) {
        if (i < 5)
            put(emitter, 1, MIDDLE, MIDDLE, 10 + 0.01F * (float)(i * i));
        for (int k = 0; k < 20; k++)
            put(emitter, 0, 8 + 8 * (float)i, 31, 9.999F + 0.01F * (float)(i * i));
        PAINT(&expected, 8 + 8 * (float)i, 31, 2, .color = GREY(20.0F / (float)(1 << i), 0));
    }
    step(FRAME);
    ASSERT_SHOT(&expected, CLOSE);
    ck_assert_uint_lt(count_triangles(), 2 * 20);
}

DRAW_LOOP_TEST(a_depth_range_from_one_to_zero_draws_the_same, 2) {
    use_wide_canvas(GL_RGBA32F);
    use_tuning((ringfx_tuning){0});
    PLAY({SPARKS(3000)}, {SMOKE(400, 30, 14)});
    step(FRAME);
    use_lens(_i ? LENS_PERSPECTIVE | LENS_ZERO_TO_ONE : 0);
    Shot shots[2];
    for (int turned = 0; turned < 2; turned++) {
        glDepthRange(turned, 1 - turned);
        studio.view.reversed_z = turned;
        clear();
        shots[turned] = draw_shot();
    }
    ck_assert_float_lt(compare_shots(shots[1], shots[0]).worst, 0.02F);
}

static void play_a_mixed_scene(uint64_t seed) {
    ringfx_layer_desc solids = {CLOUD(12, 50, 20), .size = {2, 6}, .blend = RINGFX_BLEND_OPAQUE,
                                COLORED(0, 0.3F, 0, 1)};
    if (roll(&seed, 2))
        ASSERT_OK(ringfx_mesh_get_builtin(studio.world, RINGFX_MESH_CUBE, &solids.mesh));
    static const uint32_t puffs[] = {3, 30, 600};
    const uint32_t count = puffs[roll(&seed, COUNT(puffs))];
    PLAY({SPARKS(6000)}, {SMOKE(count, 40, 14), .softness = 2},
         {CLOUD(2, 20, 20), .size = {.min = 70}, COLORED(0, 0.1F, 0.3F, 0.2F),
          .blend = RINGFX_BLEND_PREMULTIPLIED},
         {CLOUD(10, 50, 20), .size = {.min = 8}, COLORED(3, 0, 0, 1)});
    if (roll(&seed, 2))
        play(studio.world, &solids, 1);
    if (roll(&seed, 2))
        PLAY({CLOUD(8, 30, 10), .blend = RINGFX_BLEND_ALPHA, .sprite = RINGFX_SPRITE_NONE,
              .velocity = {.spread_degrees = 180, .speed = {.min = 60}},
              .strand = {.type = RINGFX_STRAND_TRAIL, .duration = 1, .width = 2}});
    run_frames(studio.world, 4, 0.05F);
}

static GLuint copy_depth(void) {
    GLuint copy = 0;
    GLint format = 0;
    glGetTextureLevelParameteriv(studio.canvas.depth, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
    glCreateTextures(GL_TEXTURE_2D, 1, &copy);
    glTextureStorage2D(copy, 1, (GLenum)format, WIDE, HIGH);
    glCopyImageSubData(studio.canvas.depth, GL_TEXTURE_2D, 0, 0, 0, 0, copy, GL_TEXTURE_2D, 0, 0, 0,
                       0, WIDE, HIGH, 1);
    return copy;
}

/* Two views, of which the second may lie anywhere, be cropped, and have only a copy of the depth.
 */
static Shot shoot_a_mixed_scene(uint64_t seed) {
    use_lens((int)roll(&seed, LENSES));
    clear();
    build_wall(100, 0, 30, SIDE, FOCUS);
    glViewport(0, 0, WIDE / 3, HIGH / 2);
    studio.view.depth_texture = studio.canvas.depth;
    draw();

    glViewport(-7 + (int)roll(&seed, 40), -7 + (int)roll(&seed, 40), WIDE - (int)roll(&seed, 30),
               HIGH);
    const GLuint copy = roll(&seed, 2) ? copy_depth() : 0;
    studio.view.depth_texture = copy ? copy : studio.canvas.depth;
    studio.view.fog =
        (ringfx_fog){.color = {0.2F, 0.2F, 0.2F}, .density = 0.01F * (float)roll(&seed, 2)};
    glScissor(21, 10, 250, 170);
    (roll(&seed, 2) ? glEnable : glDisable)(GL_SCISSOR_TEST);
    draw();
    glDisable(GL_SCISSOR_TEST);
    glDeleteTextures(1, &copy);
    studio.view.fog = (ringfx_fog){0};
    return read_shot();
}

DRAW_LOOP_TEST(any_mix_matches_plain_quads, 4) {
    use_wide_canvas(GL_RGBA32F);
    studio.background = RGBA(0.1F, 0.2F, 0.3F, 0.4F);
    for (uint64_t seed = 4 * (uint64_t)_i; seed < 4 * (uint64_t)_i + 4; seed++) {
        Shot shots[2];
        for (int plain = 0; plain < 2; plain++) {
            use_tuning(plain ? PLAIN_QUADS : (ringfx_tuning){0});
            play_a_mixed_scene(seed);
            shots[plain] = shoot_a_mixed_scene(seed + 100);
        }
        const Difference difference = compare_shots(shots[0], shots[1]);
        ck_assert_msg(difference.worst < 0.02F && difference.light < 1e-3F,
                      "seed %d: a pixel differs by %g, and the light by %g", (int)seed,
                      difference.worst, difference.light);
    }
}

DRAW_TEST(sparks_inside_smoke_and_among_solids_stay_splats) {
    use_wide_canvas(GL_RGBA16F);
    use_tuning((ringfx_tuning){0});
    PLAY({SPARKS(20000)}, {SMOKE(10, 20, 14)},
         {CLOUD(40, 50, 20), .size = {.min = 6}, .blend = RINGFX_BLEND_OPAQUE});
    step(FRAME);
    ck_assert_uint_lt(count_triangles(), 2 * 20000 / 10);
}

DRAW_TEST(tiny_textured_particles_are_splats_and_match_quads) {
    uint32_t texels[8 * 16];
    for (uint32_t i = 0; i < COUNT(texels); i++) {
        const bool edge = i % 8 == 0 || i % 8 == 7 || i / 16 == 0 || i / 16 == 7;
        texels[i] = edge ? 0 : i % 16 < 8 ? 0xff0080ff : 0x80ff4000 + i;
    }
    use_wide_canvas(GL_RGBA32F);
    Shot shots[2];
    for (int plain = 0; plain < 2; plain++) {
        use_tuning(plain ? PLAIN_QUADS : (ringfx_tuning){0});
        PLAY({CLOUD(3000, 60, 30), .size = {0.2F, 0.5F}, .rotation_degrees = {0, 360},
              .flipbook = {.fps = 20, .blend = true, .random_start = true},
              .texture = make_texture(
                  texels, (ringfx_texture_desc){.width = 16, .height = 8, .columns = 2})});
        run_frames(studio.world, 2, FRAME);
        ck_assert((count_triangles() >= 2 * 3000) == plain);
        clear();
        shots[plain] = draw_shot();
    }
    const Difference difference = compare_shots(shots[0], shots[1]);
    ck_assert_float_lt(difference.mean, 2e-4F);
    ck_assert_float_lt(difference.light, 0.01F);
}

/* The wall's edge runs through pixels of each sample, and the second case has smoke too. */
DRAW_LOOP_TEST(splats_take_the_samples_of_a_multisampled_target, 2) {
    use_multisampling();
    studio.view.depth_texture = studio.canvas.depth;
    Picture pictures[2];
    for (int plain = 0; plain < 2; plain++) {
        use_tuning(plain ? PLAIN_QUADS : (ringfx_tuning){0});
        PLAY({CLOUD(2000, 60, 30), SQUARES(1.7F), .rotation_degrees = {0, 360},
              COLORED(0.1F, 0, 0, 1)},
             {CLOUD(1, 0, 0), SQUARES(20), .rotation_degrees = {.min = 20},
              .blend = RINGFX_BLEND_OPAQUE, COLORED(0, 0, 1, 1)},
             {SMOKE(1 + 4 * (uint32_t)_i, 40, 14)});
        step(FRAME);
        ck_assert((count_triangles() >= 2 * 2000) == plain);
        clear();
        build_wall(5, 0, 9, SIDE, FOCUS);
        draw();
        pictures[plain] = take_picture();
    }
    ck_assert_float_lt(share_that_differs(&pictures[0], &pictures[1]), 0.01F);
    ASSERT_COLOR(total(&pictures[0]), total(&pictures[1]), 2e-3F);
}
