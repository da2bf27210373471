/* Tiny additive particles, which a compute pass draws in place of the rasteriser. */
#include "studio.h"

/* The rounding of one particle's light in one pixel. */
#define QUANTUM 0x1p-16F

static void use_splats(bool splats) {
    use_world((ringfx_world_desc){.capacity = 1 << 15, .tuning = {.quads_only = !splats}});
    studio.view.depth_texture = studio.canvas.depth;
}

#define SWARM(count, width, ...)                                                                   \
    .spawn = ONE_BURST(count), .offset = {MIDDLE, MIDDLE, -FOCUS},                                 \
    .shape = {.type = RINGFX_SHAPE_BOX, .size = {width, width, 8}}, __VA_ARGS__

/* Splats send two triangles for each of the 16 tiles, however many particles there are. */
static bool swarm_is_splatted(void) {
    clear();
    return count_triangles() <= 2 * 16;
}

static Picture shoot_behind_a_wall(void) {
    clear();
    build_wall(10, 20, 30, 24, FOCUS);
    draw();
    return take_picture();
}

/* On sixteenths of a pixel, which no rasteriser moves, and with no edge through a pixel's centre.
 */
static void scatter_on_the_grid(ringfx_emitter emitter, uint32_t layers) {
    uint64_t seed = 9;
    for (uint32_t i = 0; i < 1000; i++) {
        const float x = floorf(random_between(&seed, -16, 8 * SIDE + 16)) / 8 + 1.0F / 16;
        const float y = floorf(random_between(&seed, -16, 8 * SIDE + 16)) / 8 + 1.0F / 16;
        put(emitter, i % layers, x, y, FOCUS + (i % 7 < 3 ? 1 : -1));
    }
}

DRAW_TEST(splats_match_quads_in_every_pixel_behind_walls_and_in_fog) {
    static Picture pictures[2][LENSES];
    studio.background = RGBA(0.1F, 0.2F, 0.3F, 0.4F);
    studio.view.fog = (ringfx_fog){.color = {1, 1, 1}, .density = 0.02F};
    for (int splats = 0; splats < 2; splats++) {
        use_splats(splats);
        scatter_on_the_grid(
            PLAY({SQUARES(0.5F), COLORED(3, 2, 1, 0.5F)},
                 {SQUARES(2), .aspect = 1.5F, .color = {{1, 0, 0, 1}, {0, 1, 1, 0.2F}}},
                 {.size = {.min = 3.5F}, .near_fade = 64},
                 {.size = {.min = 3}, .sprite = RINGFX_SPRITE_SPARK},
                 {.size = {.min = 1}, .sprite = RINGFX_SPRITE_RING, .min_pixels = 3}),
            5);
        step(FRAME);
        ck_assert(swarm_is_splatted() == splats);
        for (int lens = 0; lens < LENSES; lens += LENS_REVERSED_Z) {
            use_lens(lens);
            pictures[splats][lens] = shoot_behind_a_wall();
        }
    }
    for (int lens = 0; lens < LENSES; lens += LENS_REVERSED_Z)
        ASSERT_PICTURE(&pictures[1][lens], &pictures[0][lens], 10 * QUANTUM);
}

/* The splat covers pixels 15 to 18, so it starts in a tile that has no wall. A first draw reads
 * depth for each pixel; later ones go by what is nearest to the tile. */
DRAW_TEST(wall_in_the_next_tile_hides_the_corner_of_a_splat) {
    use_splats(true);
    put(PLAY({SQUARES(3.5F)}), 0, 17, 17, FOCUS);
    step(FRAME);
    for (int draws = 0; draws < 2; draws++) {
        clear();
        build_wall(18, 18, 4, 4, FOCUS - 1);
        draw();
        const Picture picture = take_picture();
        ASSERT_COLOR(picture.at[18][18], GREY(0, 0), QUANTUM);
        ASSERT_COLOR(total(&picture), GREY(15, 0), 16 * QUANTUM);
    }
    ck_assert(swarm_is_splatted());
}

/* Off the grid, a rasteriser rounds corners to a fraction of a pixel, so an edge that all but
 * touches a pixel's centre can fall on its other side. */
DRAW_TEST(turned_and_stretched_splats_match_quads_in_perspective) {
    static Picture pictures[2][LENSES];
    for (int splats = 0; splats < 2; splats++) {
        use_splats(splats);
        PLAY({SWARM(1000, 70, SQUARES(2), .rotation_degrees = {0, 360})},
             {SWARM(1000, 70, .size = {1, 6})},
             {SWARM(1000, 70, SQUARES(1), .facing = RINGFX_FACING_VELOCITY, .stretch = 0.2F,
                    .velocity = {.spread_degrees = 180, .speed = {.min = 10}})},
             {SWARM(1000, 70, SQUARES(2), .facing = RINGFX_FACING_PLANE)});
        step(FRAME);
        for (int lens = LENS_PERSPECTIVE; lens < LENSES; lens += LENS_REVERSED_Z) {
            use_lens(lens);
            pictures[splats][lens] = shoot_behind_a_wall();
        }
    }
    for (int lens = LENS_PERSPECTIVE; lens < LENSES; lens += LENS_REVERSED_Z) {
        ck_assert_float_lt(share_that_differs(&pictures[1][lens], &pictures[0][lens]), 0.01F);
        ASSERT_COLOR(total(&pictures[1][lens]), total(&pictures[0][lens]), 2e-3F);
    }
}

/* The quads round each particle to the target's steps, and the splats only their sum. */
DRAW_TEST(splats_match_quads_on_8_bits_to_a_step_for_each_overlap) {
    Picture pictures[2];
    use_canvas((CanvasDesc){.color_format = GL_RGBA8});
    for (int splats = 0; splats < 2; splats++) {
        use_splats(splats);
        const ringfx_emitter emitter = PLAY({.size = {.min = 3.5F}, COLORED(0.9F, 0.2F, 0.03F, 1)});
        for (int i = 0; i < 3 * 15 * 15; i++)
            put(emitter, 0, 4.125F + i / 3 % 15 * 4, 4 + i / 45 * 4 + i % 3 / 8.0F, FOCUS);
        step(FRAME);
        ck_assert(swarm_is_splatted() == splats);
        pictures[splats] = take_picture();
    }
    ASSERT_PICTURE(&pictures[1], &pictures[0], 3.01F / 255);
}

static Color pile_of(uint32_t count, Color color) {
    const ringfx_emitter emitter =
        PLAY({SQUARES(2), COLORED(color.r, color.g, color.b, 1), .spawn = ONE_BURST(count),
              .offset = {MIDDLE, MIDDLE, -FOCUS}});
    step(FRAME);
    const Picture picture = shoot();
    ASSERT_COLOR(total(&picture), scaled(picture.at[32][32], 4), CLOSE);
    ASSERT_OK(ringfx_emitter_clear(studio.world, emitter));
    return picture.at[32][32];
}

DRAW_TEST(hot_spot_adds_up_and_never_wraps_round) {
    use_splats(true);
    ASSERT_COLOR(pile_of(30000, RGBA(2, 0.5F, 0.01F, 0)), RGBA(60000, 15000, 300, 0), CLOSE);
    ck_assert(swarm_is_splatted());
    ASSERT_COLOR(pile_of(30000, RGBA(4000, 3, 1, 0)), RGBA(65504, 65504, 30000, 0), CLOSE);
    ASSERT_COLOR(pile_of(3, RGBA(1e6F, 1, 0, 0)), RGBA(3e6F, 3, 0, 0), CLOSE);
    /* Each is a fifteenth of a quantum. */
    ASSERT_COLOR(pile_of(30000, GREY(1e-6F, 0)), GREY(0.03F, 0), 3e-3F);
}

DRAW_TEST(growing_particle_does_not_pop_as_it_becomes_a_quad) {
    use_splats(true);
    put(PLAY({.size = {.min = 3}, .size_over_life = CURVE({0, 1}, {1, 2})}), 0, 31.25F, 32.125F,
        FOCUS);
    step(FRAME);
    uint32_t triangles[32];
    for (int tick = 0; tick < 32; tick++) {
        Picture expected = {0};
        PAINT(&expected, 31.25F, 32.125F, 3 + 3 * tick / 32.0F, .color = GREY(1, 0),
              .shade = soft_disc);
        ASSERT_SHOT(&expected, 2 * QUANTUM);
        triangles[tick] = count_triangles();
        step(1.0F / 32);
    }
    ck_assert_uint_eq(triangles[31], triangles[0] + 2);
}

static Picture play_grid_of_dots(void) {
    const ringfx_emitter emitter = PLAY({SQUARES(2), .lifetime = {.min = 9}});
    Picture picture = {0};
    for (int i = 0; i < 256; i++) {
        put(emitter, 0, 2 + i % 16 * 4, 2 + i / 16 * 4, FOCUS);
        PAINT(&picture, 2 + i % 16 * 4, 2 + i / 16 * 4, 2, .color = GREY(1, 0));
    }
    step(FRAME);
    return picture;
}

static Picture cropped(const Picture *picture, int left, int bottom, int width, int height) {
    Picture part = {0};
    for (int y = bottom; y < bottom + height; y++)
        memcpy(&part.at[y][left], &picture->at[y][left], width * sizeof(Color));
    return part;
}

DRAW_TEST(scissor_crops_splats_and_leaves_no_light_for_the_next_draw) {
    use_splats(true);
    const Picture dots = play_grid_of_dots(), part = cropped(&dots, 10, 18, 27, 9);
    ck_assert(swarm_is_splatted());
    clear();
    glEnable(GL_SCISSOR_TEST);
    glScissor(10, 18, 27, 9);
    draw();
    glDisable(GL_SCISSOR_TEST);
    ASSERT_CANVAS(&part, CLOSE);
    ASSERT_SHOT(&dots, CLOSE);
}

DRAW_TEST(splats_fill_viewports_of_any_place_and_size) {
    use_splats(true);
    Picture dots = play_grid_of_dots();
    const int viewports[][4] = {
        {13, 7, 21, 35}, {0, 0, SIDE, SIDE}, {-20, 30, 100, 90}, {5, 6, 1, 1}};
    for (uint32_t i = 0; i < COUNT(viewports); i++) {
        const int left = viewports[i][0], bottom = viewports[i][1];
        const int right = left + viewports[i][2], top = bottom + viewports[i][3];
        glViewport(left, bottom, right - left, top - bottom);
        glm_ortho(left - MIDDLE, right - MIDDLE, bottom - MIDDLE, top - MIDDLE, NEAR_PLANE,
                  FAR_PLANE, studio.projection);
        Picture expected = i == 2 ? cropped(&dots, 0, bottom, SIDE, SIDE - bottom)
                                  : cropped(&dots, left, bottom, right - left, top - bottom);
        PAINT(&expected, 18, MIDDLE, 4, SIDE, .color = {0, 0, 0, 1});
        for (int y = 0; y < SIDE * 4; y++)
            expected.at[y / 4][16 + y % 4].a = 0;
        clear();
        build_wall(16, 0, 4, SIDE, 10);
        draw();
        ASSERT_CANVAS(&expected, CLOSE);
    }
}

DRAW_TEST(target_without_depth_needs_no_depth_texture_for_splats) {
    use_canvas((CanvasDesc){.no_depth = true, .color_format = GL_RGBA8});
    use_splats(true);
    const Picture dots = play_grid_of_dots();
    ck_assert(swarm_is_splatted());
    ASSERT_CANVAS(&dots, CLOSE);
}

DRAW_TEST(quads_draw_where_the_depth_cannot_be_read) {
    const Picture dots = play_grid_of_dots(), part = cropped(&dots, 0, 0, SIDE, 20);
    build_wall(0, 20, SIDE, 44, 10);
    ck_assert_uint_eq(count_triangles(), 2 * 256);
    ASSERT_CANVAS(&part, CLOSE);
}

DRAW_TEST(quads_draw_on_a_multisampled_target) {
    use_multisampling();
    use_splats(true);
    put(PLAY({SQUARES(2)}), 0, MIDDLE + 0.5F, MIDDLE, FOCUS);
    step(FRAME);
    Picture expected = {0};
    PAINT(&expected, MIDDLE + 0.5F, MIDDLE, 3, 2, .color = GREY(0.5F, 0));
    PAINT(&expected, MIDDLE + 0.5F, MIDDLE, 1, 2, .color = GREY(0.5F, 0));
    ASSERT_SHOT(&expected, CLOSE);
}

/* Only these can cover a spark, whether by order or by the depth that they write. */
DRAW_LOOP_TEST(tiny_particles_go_behind_smoke_and_solids, 2) {
    use_splats(true);
    Picture expected = play_grid_of_dots();
    const ringfx_emitter emitter = PLAY(
        {SQUARES(16), COLORED(1, 0, 0, 1), .blend = _i ? RINGFX_BLEND_OPAQUE : RINGFX_BLEND_ALPHA});
    put(emitter, 0, 16, MIDDLE, FOCUS - 1);
    step(FRAME);
    PAINT(&expected, 16, MIDDLE, 16, .color = {1, 0, 0, 1});
    ASSERT_SHOT(&expected, CLOSE);
    run_frames(studio.world, 3, 1);
    ASSERT_OK(ringfx_emitter_release(studio.world, emitter));
    step(FRAME);
    ck_assert(swarm_is_splatted());
}

DRAW_TEST(tiny_particles_keep_their_texture_light_and_softness) {
    use_splats(true);
    const ringfx_texture green =
        make_texture(&(uint32_t){0xff00ff00}, (ringfx_texture_desc){.width = 1, .height = 1});
    const ringfx_emitter emitter = PLAY({SQUARES(2), .texture = green}, {SQUARES(2), .lit = true},
                                        {SQUARES(2), .softness = 4}, {SQUARES(2)});
    const Color colors[] = {{0, 1, 0, 0}, {0.5F, 0, 0.25F, 0}, GREY(0.5F, 0), GREY(1, 0)};
    Picture expected = {0};
    for (uint32_t layer = 0; layer < COUNT(colors); layer++) {
        put(emitter, layer, 10 + 4 * layer, MIDDLE, FOCUS);
        PAINT(&expected, 10 + 4 * layer, MIDDLE, 2, .color = colors[layer]);
    }
    step(FRAME);
    studio.view.lighting = &(ringfx_lighting){.ambient = {0.5F, 0, 0.25F}};
    build_wall(0, 0, SIDE, SIDE, FOCUS + 2);
    draw();
    ASSERT_CANVAS(&expected, 1e-3F);
}
