/* Trails behind particles, and ribbons between them. */
#include "studio.h"

#define TICK (1.0F / 32)

static const Color light = {1, 1, 1, 0};

static void move_to(ringfx_emitter emitter, float x, float y) {
    const ringfx_transform transform = {.position = {x, y, -FOCUS}};
    ASSERT_OK(ringfx_emitter_move(studio.world, emitter, &transform));
}

/* The strand of a square sprite has hard edges, and its particle's own quad is too small to show.
 */
#define HARD_STRAND(kind, ...) SQUARES(1e-3F), .strand = {.type = RINGFX_STRAND_##kind, __VA_ARGS__}

DRAW_TEST(trail_grows_to_its_duration_and_runs_out_after_the_death) {
    const ringfx_emitter emitter =
        PLAY({HARD_STRAND(TRAIL, .duration = 0.5F, .segments = 5, .width = 6),
              .lifetime = {.min = 1.5F + TICK / 2}});
    PUT_MOVING(emitter, 0, {4, MIDDLE, -FOCUS}, {32, 0, 0});
    step(TICK);
    for (int tick = 0; tick <= 68; tick++) {
        const float head = 4 + fminf(tick, 48), tail = 4 + fmaxf(tick - 16, 0);
        Picture expected = {0};
        if (head > tail)
            PAINT(&expected, (head + tail) / 2, MIDDLE, head - tail, 6, .color = light);
        ASSERT_SHOT(&expected, CLOSE);
        step(TICK);
    }
    ck_assert_uint_eq(read_stats(studio.world).trails, 0);
}

#define RED_TO_BLUE GRADIENT({0, {1, 0, 0, 1}}, {1, {0, 0, 1, 1}})

/* The newest end is on the right. */
static Color red_to_blue(float u, float v) {
    const float along = (1 - u) / 2;
    return scaled(RGBA(1 - along, 0, along, 1), soft_disc(0, v).a);
}

#define GRADED_TRAIL(seconds)                                                                      \
    .sprite = RINGFX_SPRITE_NONE, .size = {.min = 12}, .lifetime = {.min = 9},                     \
    COLORED(2, 2, 2, 1),                                                                           \
    .strand = {.type = RINGFX_STRAND_TRAIL, .duration = seconds, .color_over_length = RED_TO_BLUE}

DRAW_TEST(trail_has_its_gradient_a_soft_edge_and_the_particles_width) {
    const ringfx_emitter emitter = PLAY({GRADED_TRAIL(1)});
    PUT_MOVING(emitter, 0, {0, MIDDLE, -FOCUS}, {32, 0, 0});
    run_frames(studio.world, 1 + 48, TICK);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 32, 12, .color = {2, 2, 2, 0}, .shade = red_to_blue);
    for (int lens = 0; lens <= LENS_PERSPECTIVE; lens++) {
        use_lens(lens);
        ASSERT_SHOT(&expected, 1e-3F);
    }
}

DRAW_TEST(trail_that_is_still_growing_has_its_whole_gradient) {
    const ringfx_emitter emitter = PLAY({GRADED_TRAIL(4)});
    PUT_MOVING(emitter, 0, {16, MIDDLE, -FOCUS}, {32, 0, 0});
    run_frames(studio.world, 1 + 32, TICK);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 32, 12, .color = {2, 2, 2, 0}, .shade = red_to_blue);
    ASSERT_SHOT(&expected, 1e-3F);
}

/* Red rises along U, and green along V. */
static ringfx_texture make_ramp(void) {
    Color texels[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        texels[i / SIDE][i % SIDE] = RGBA((i % SIDE + 0.5F) / SIDE, (i / SIDE + 0.5F) / SIDE, 1, 1);
    GLuint host = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &host);
    glTextureStorage2D(host, 1, GL_RGBA32F, SIDE, SIDE);
    glTextureSubImage2D(host, 0, 0, 0, SIDE, SIDE, GL_RGBA, GL_FLOAT, texels);
    return make_texture(NULL, (ringfx_texture_desc){.gl_texture = host});
}

DRAW_TEST(trail_tapers_and_its_texture_runs_straight_along_it) {
    const ringfx_emitter emitter =
        PLAY({HARD_STRAND(TRAIL, .duration = 1, .segments = 2, .width = 48, .texture = make_ramp(),
                          .width_over_length = CURVE({0, 1}, {1, 0.25F})),
              .lifetime = {.min = 9}});
    PUT_MOVING(emitter, 0, {SIDE, MIDDLE, -FOCUS}, {-SIDE, 0, 0});
    run_frames(studio.world, 1 + 32, TICK);
    const Picture picture = shoot();
    for (int x = 4; x < SIDE - 4; x++) {
        const float along = (x + 0.5F) / SIDE, half_width = 24 * (1 - 0.75F * along);
        for (int y = 0; y < SIDE; y++) {
            const float across = (y + 0.5F - MIDDLE) / half_width;
            if (fabsf(across) < 0.8F)
                ASSERT_COLOR(picture.at[y][x], RGBA(along, (across + 1) / 2, 1, 0), 0.01F);
            else if (fabsf(across) > 1.02F)
                ASSERT_COLOR(picture.at[y][x], GREY(0, 0), 0);
        }
    }
}

DRAW_TEST(trail_segments_are_sorted_among_particles) {
    const ringfx_emitter emitter = PLAY(
        {HARD_STRAND(TRAIL, .duration = 1, .segments = 8, .width = 4), .lifetime = {.min = 9},
         .blend = RINGFX_BLEND_ALPHA, COLORED(1, 0, 0, 0.5F)},
        {SQUARES(48), .blend = RINGFX_BLEND_ALPHA, COLORED(0, 0, 1, 0.5F), .lifetime = {.min = 9}});
    PUT_MOVING(emitter, 0, {16, MIDDLE, -10}, {32, 0, -40});
    put(emitter, 1, MIDDLE, MIDDLE, 30);
    run_frames(studio.world, 1 + 32, TICK);
    Picture expected = {0};
    PAINT(&expected, 40, MIDDLE, 16, 4, .color = {0.5F, 0, 0, 0.5F});
    PAINT(&expected, MIDDLE, MIDDLE, 48, .color = {0, 0, 0.5F, 0.5F});
    PAINT(&expected, 24, MIDDLE, 16, 4, .color = {0.5F, 0, 0, 0.5F});
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(trail_shows_while_its_particle_is_out_of_view_and_follows_the_origin) {
    const ringfx_emitter emitter =
        PLAY({HARD_STRAND(TRAIL, .duration = 1, .width = 4), .lifetime = {.min = 9}});
    PUT_MOVING(emitter, 0, {16, MIDDLE, -FOCUS}, {256, 0, 0});
    run_frames(studio.world, 1 + 16, TICK);
    ASSERT_OK(ringfx_world_shift_origin(studio.world, (float[]){8, 10, 0}));
    Picture expected = {0};
    PAINT(&expected, 8 + 64, MIDDLE - 10, 128, 4, .color = light);
    ASSERT_SHOT(&expected, CLOSE);

    ASSERT_OK(ringfx_emitter_clear(studio.world, emitter));
    step(TICK);
    ASSERT_SHOT(&(Picture){0}, 0);
}

DRAW_TEST(trails_are_bounded_counted_and_reused) {
    use_world((ringfx_world_desc){.trail_capacity = 5});
    const ringfx_emitter emitter = PLAY({HARD_STRAND(TRAIL, .width = 2)});
    for (int round = 1; round <= 2; round++) {
        for (int i = 0; i < 8; i++)
            PUT_MOVING(emitter, 0, {8, 4 + 6 * i, -FOCUS}, {32, 0, 0});
        run_frames(studio.world, 1 + 8, TICK);
        const ringfx_world_stats stats = read_stats(studio.world);
        ck_assert_uint_eq(stats.alive, 8);
        ck_assert_uint_eq(stats.trails, 5);
        ck_assert_uint_eq(stats.dropped_trails, 3 * round);
        const Picture picture = shoot();
        ASSERT_COLOR(total(&picture), GREY(5 * 8 * 2, 0), CLOSE);
        run_frames(studio.world, 4, 0.5F);
    }
}

static void put_corner(ringfx_emitter emitter, float x, float y) {
    put(emitter, 0, x, y, FOCUS);
    step(TICK);
}

DRAW_LOOP_TEST(strand_is_joined_at_a_right_angle_with_no_gap_or_overlap, 2) {
    const float corners[][2] = {{10, 16}, {40, 16}, {40, 50}};
    const ringfx_emitter emitter =
        _i ? PLAY({HARD_STRAND(RIBBON, .width = 8)})
           : PLAY({HARD_STRAND(TRAIL, .width = 8), .gravity = {-30 * 32 * 32, 34 * 32 * 32, 0}});
    if (_i) {
        for (uint32_t i = 0; i < COUNT(corners); i++)
            put_corner(emitter, corners[i][0], corners[i][1]);
    } else {
        /* The parabola that is at the three corners a tick apart. */
        PUT_MOVING(emitter, 0, {10, 16, -FOCUS}, {45 * 32, -17 * 32, 0});
        run_frames(studio.world, 3, TICK);
    }
    Picture expected = {0};
    PAINT(&expected, 27, 16, 34, 8, .color = light);
    PAINT(&expected, 40, 35, 8, 30, .color = light);
    ASSERT_SHOT(&expected, CLOSE);
}

static float distance_to_segment(vec2 point, const float *from, const float *to) {
    vec2 along = {to[0] - from[0], to[1] - from[1]},
         offset = {point[0] - from[0], point[1] - from[1]};
    const float share = glm_clamp_zo(glm_vec2_dot(offset, along) / glm_vec2_norm2(along));
    return hypotf(offset[0] - share * along[0], offset[1] - share * along[1]);
}

/* It covers the middle half of its width all the way, and nothing two widths from its path. */
DRAW_TEST(ribbon_has_no_gap_or_spike_at_hairpin_turns) {
    const float path[][2] = {{4, 6}, {50, 10}, {12, 18}, {50, 30}, {14, 30}, {30, 56}, {34, 40}};
    const ringfx_emitter emitter = PLAY({HARD_STRAND(RIBBON, .width = 6)});
    for (uint32_t i = 0; i < COUNT(path); i++)
        put_corner(emitter, path[i][0], path[i][1]);
    const Picture picture = shoot();
    for (int i = 0; i < SIDE * SIDE; i++) {
        vec2 point = {i % SIDE + 0.5F, i / SIDE + 0.5F};
        float distance = INFINITY;
        for (uint32_t k = 1; k < COUNT(path); k++)
            distance = fminf(distance, distance_to_segment(point, path[k - 1], path[k]));
        const bool at_an_end = glm_vec2_distance(point, (float *)path[0]) < 3 ||
                               glm_vec2_distance(point, (float *)path[COUNT(path) - 1]) < 3;
        const float red = picture.at[i / SIDE][i % SIDE].r;
        ck_assert_msg(distance > 1.5F || at_an_end || red >= 1, "gap at %g, %g", point[0],
                      point[1]);
        ck_assert_msg(distance < 12 || red == 0, "spike at %g, %g", point[0], point[1]);
    }
}

DRAW_TEST(each_emitter_has_its_own_ribbon_which_a_teleport_breaks) {
    const ringfx_layer_desc layer = {HARD_STRAND(RIBBON, .width = 4)};
    const ringfx_emitter_desc desc = {.effect = make_effect(studio.world, &layer, 1), .seed = 7};
    const ringfx_emitter twins[] = {make_emitter(studio.world, &desc),
                                    make_emitter(studio.world, &desc)};
    for (int i = 0; i < 6; i++) {
        move_to(twins[0], 8 + 8 * i, 20);
        move_to(twins[1], 8 + 8 * i, 40);
        if (i == 3)
            ASSERT_OK(ringfx_emitter_teleport(studio.world, twins[1],
                                              &(ringfx_transform){.position = {32, 40, -FOCUS}}));
        for (int twin = 0; twin < 2; twin++)
            ASSERT_OK(ringfx_emitter_burst(studio.world, twins[twin], 0, 1));
        step(TICK);
    }
    Picture expected = {0};
    PAINT(&expected, 28, 20, 40, 4, .color = light);
    PAINT(&expected, 16, 40, 16, 4, .color = light);
    PAINT(&expected, 40, 40, 16, 4, .color = light);
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(ribbon_of_a_moving_emitter_is_one_strip_coloured_by_age) {
    const ringfx_layer_desc layer = {
        .sprite = RINGFX_SPRITE_NONE,
        .size = {.min = 12},
        .spawn = {.rate = 100},
        .strand = {.type = RINGFX_STRAND_RIBBON, .color_over_length = RED_TO_BLUE}};
    const ringfx_emitter emitter = make_emitter(
        studio.world, &(ringfx_emitter_desc){.effect = make_effect(studio.world, &layer, 1),
                                             .position = {0, MIDDLE, -FOCUS}});
    for (int tick = 1; tick <= 48; tick++) {
        move_to(emitter, tick, MIDDLE);
        step(TICK);
    }
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 32, 12, .color = light, .shade = red_to_blue);
    ASSERT_SHOT(&expected, 1e-3F);
}

DRAW_TEST(ribbons_are_bounded_and_counted) {
    use_world((ringfx_world_desc){.ribbon_capacity = 8});
    const ringfx_emitter emitter = PLAY({HARD_STRAND(RIBBON, .width = 2)});
    for (int i = 0; i < 12; i++) {
        put_corner(emitter, 4 + 4 * i, MIDDLE);
        ck_assert_uint_eq(read_stats(studio.world).unjoined_ribbons, i < 8 ? 0 : i - 7);
        const Picture picture = shoot();
        if (i < 8)
            ASSERT_COLOR(total(&picture), GREY(i * 4 * 2, 0), CLOSE);
        ck_assert_float_le(total(&picture).r, 7 * 4 * 2);
    }
}

/* A full table, so that entries collide, and a scribble that crosses itself at one depth. */
DRAW_TEST(paused_ribbons_that_cross_are_identical_every_frame) {
    use_world((ringfx_world_desc){.capacity = 4096, .ribbon_capacity = 4096});
    PLAY({HARD_STRAND(RIBBON, .width = 1), .blend = RINGFX_BLEND_ALPHA, .spawn = ONE_BURST(4096),
          .color = {{1, 0, 0, 0.9F}, {0, 1, 1, 0.9F}}, .offset = {MIDDLE, MIDDLE, -FOCUS},
          .shape = {.type = RINGFX_SHAPE_BOX, .size = {50, 50, 0}}});
    step(TICK);
    const Picture first = shoot();
    ck_assert_float_gt(total(&first).a, 40 * 40);
    for (int frame = 0; frame < 4; frame++) {
        step(0);
        ASSERT_SHOT(&first, 0);
    }
}

static Color tube(float u, float v) {
    (void)u;
    return GREY(sqrtf(1 - v * v), 1);
}

DRAW_TEST(lit_ribbon_is_shaded_like_a_tube_from_end_to_end) {
    const ringfx_texture white =
        make_texture(&(uint32_t){0xffffffff}, (ringfx_texture_desc){.width = 1, .height = 1});
    const ringfx_emitter emitter =
        PLAY({HARD_STRAND(RIBBON, .width = 16, .texture = white), .lit = true});
    put_corner(emitter, 8, MIDDLE);
    step(0.75F);
    put_corner(emitter, 56, MIDDLE);
    studio.view.lighting = &(ringfx_lighting){.sun_direction = {0, 0, -1}, .sun_color = {1, 1, 1}};
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 48, 16, .color = light, .shade = tube);
    ASSERT_SHOT(&expected, 1e-3F);
}

DRAW_TEST(ribbon_that_faces_a_plane_lies_in_it) {
    const ringfx_emitter emitter =
        PLAY({HARD_STRAND(RIBBON, .width = 20), .facing = RINGFX_FACING_PLANE, .axis = {0, 4, 3}});
    put_corner(emitter, 8, MIDDLE);
    put_corner(emitter, 56, MIDDLE);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE, 48, 20 * 0.6F, .color = light);
    ASSERT_SHOT(&expected, CLOSE);
}
