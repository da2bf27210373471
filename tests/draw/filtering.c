/* Images keep their shape: at any aspect and size, in any grid, and on whatever shows them. */
#include "studio.h"

#include "support/dice.h"

#include <stdlib.h>

static const uint32_t BLACK = 0xff000000, WHITE = 0xffffffff;

/* An image in the making. Rows count from the bottom, as a picture's do. */
typedef struct Sheet {
    uint32_t width, height, *texels;
} Sheet;

static Sheet new_sheet(uint32_t width, uint32_t height) {
    const Sheet sheet = {width, height, calloc((size_t)width * height, sizeof(uint32_t))};
    ck_assert_ptr_nonnull(sheet.texels);
    return sheet;
}

static uint32_t *texel_at(const Sheet *sheet, uint32_t x, uint32_t y) {
    return &sheet->texels[(size_t)(sheet->height - 1 - y) * sheet->width + x];
}

#define EACH_TEXEL(sheet, x, y)                                                                    \
    for (uint32_t y = 0; y < (sheet).height; y++)                                                  \
        for (uint32_t x = 0; x < (sheet).width; x++)

/* Frees the sheet. */
static ringfx_texture finish(Sheet sheet, ringfx_texture_desc desc) {
    desc.width = sheet.width;
    desc.height = sheet.height;
    const ringfx_texture texture = make_texture(sheet.texels, desc);
    free(sheet.texels);
    return texture;
}

static ringfx_emitter play_image(ringfx_texture texture, float width, float height) {
    return PLAY({.size = {.min = width}, .aspect = height / width, .texture = texture});
}

/* Replaces what the emitter shows with one particle. */
static Picture shoot_at(ringfx_emitter emitter, float x, float y) {
    put(emitter, 0, x, y, FOCUS);
    step(FRAME);
    const Picture picture = shoot();
    ASSERT_OK(ringfx_emitter_clear(studio.world, emitter));
    step(FRAME);
    return picture;
}

static bool is_speck(uint32_t x, uint32_t y) {
    uint64_t seed = 1 + x + 4096 * (uint64_t)y;
    (void)roll(&seed, 2);
    return roll(&seed, 1000) < 500;
}

static ringfx_texture make_specks(uint32_t width, uint32_t height) {
    const Sheet sheet = new_sheet(width, height);
    EACH_TEXEL (sheet, x, y)
        *texel_at(&sheet, x, y) = is_speck(x, y) ? WHITE : BLACK;
    return finish(sheet, (ringfx_texture_desc){0});
}

static const uint32_t sizes[][2] = {{256, 16},   {100, 100}, {4096, 16}, {3, 1500}, {37, 200},
                                    {4096, 256}, {129, 65},  {13, 1},    {4095, 1}};

/* The picture is a window on the image, which lies a quarter of a pixel off along its longer side.
 * So each pixel mixes two texels, also where the atlas keeps those apart. */
DRAW_TEST(image_of_any_size_has_every_texel_at_a_texel_to_a_pixel) {
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const int width = sizes[i][0], height = sizes[i][1], wide = width >= height;
        const ringfx_emitter emitter = play_image(make_specks(width, height), width, height);
        for (int part = 0; part <= 4; part++) {
            const int left = width * part / 4 - SIDE / 2, bottom = height * part / 4 - SIDE / 2;
            Picture expected = {0};
            for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
                const int x = left + pixel % SIDE, y = bottom + pixel / SIDE;
                if (x < 0 || x >= width || y < 0 || y >= height)
                    continue;
                const bool before = is_speck(x - (wide && x), y - (!wide && y));
                expected.at[pixel / SIDE][pixel % SIDE] =
                    GREY(0.75F * is_speck(x, y) + 0.25F * before, 0);
            }
            const Picture picture = shoot_at(emitter, width / 2.0F - left + 0.25F * wide,
                                             height / 2.0F - bottom + 0.25F * !wide);
            ASSERT_PICTURE(&picture, &expected, 0.02F);
        }
    }
}

DRAW_TEST(pixel_is_the_mean_of_the_texels_under_it_when_one_axis_shrinks_more) {
    const uint32_t shrinks[][2] = {{1, 4}, {16, 1}, {3, 1}, {2, 8}, {32, 4}, {8, 8}};
    for (size_t i = 0; i < COUNT(shrinks); i++) {
        const uint32_t across = shrinks[i][0], up = shrinks[i][1];
        Picture expected = {0};
        for (uint32_t y = 0; y < 24 * up; y++) {
            for (uint32_t x = 0; x < 40 * across; x++) {
                Color *pixel = &expected.at[20 + y / up][12 + x / across];
                *pixel = GREY(pixel->r + (float)is_speck(x, y) / (across * up), 0);
            }
        }
        const Picture picture =
            shoot_at(play_image(make_specks(40 * across, 24 * up), 40, 24), MIDDLE, MIDDLE);
        ASSERT_PICTURE(&picture, &expected, 0.01F);
    }
}

/* A quad that is one pixel wide has all of its light wherever that pixel's centre falls in it. */
DRAW_TEST(image_of_any_size_keeps_its_light_in_a_few_pixels) {
    const float quads[][2] = {{1, 1}, {2, 2}, {1, 9}, {12, 1}, {5, 3}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const Sheet sheet = new_sheet(sizes[i][0], sizes[i][1]);
        double light = 0;
        EACH_TEXEL (sheet, x, y) {
            const float along =
                sheet.width >= sheet.height ? (x + 0.5F) / sheet.width : (y + 0.5F) / sheet.height;
            const uint32_t alpha = (uint32_t)(1020 * along * (1 - along));
            *texel_at(&sheet, x, y) = alpha << 24 | 0xffffff;
            light += alpha / 255.0 / sheet.width / sheet.height;
        }
        const ringfx_texture texture = finish(sheet, (ringfx_texture_desc){0});
        for (size_t quad = 0; quad < COUNT(quads); quad++) {
            const float width = quads[quad][0], height = quads[quad][1];
            const Picture picture =
                shoot_at(play_image(texture, width, height), width > 1 ? 30 + width / 2 : 30.1F,
                         height > 1 ? 30 + height / 2 : 30.8F);
            ck_assert_double_eq_tol(total(&picture).r / (width * height), light, 0.05 * light);
        }
    }
}

/* White where |u| + |v| < 1. */
static ringfx_texture make_diamond(uint32_t side) {
    const Sheet sheet = new_sheet(side, side);
    EACH_TEXEL (sheet, x, y)
        if (fabsf(2 * x + 1.0F - side) + fabsf(2 * y + 1.0F - side) < side)
            *texel_at(&sheet, x, y) = WHITE;
    return finish(sheet, (ringfx_texture_desc){0});
}

/* At a quarter of its length from the middle, a diamond has half its width. */
DRAW_LOOP_TEST(streak_on_a_thin_quad_is_pointed, 2) {
    const float degrees = _i ? 90 : 0;
    const ringfx_emitter emitter = PLAY({.size = {.min = 6},
                                         .aspect = 200 / 6.0F,
                                         .rotation_degrees = {degrees, degrees},
                                         .texture = make_diamond(128)});
    for (int middle = -68; middle <= 132; middle += 50) {
        const Picture picture = shoot_at(emitter, _i ? middle : MIDDLE, _i ? MIDDLE : middle);
        for (int along = 0; along < SIDE; along++) {
            float width = 0;
            for (int across = 0; across < SIDE; across++)
                width += (_i ? picture.at[across][along] : picture.at[along][across]).r;
            ck_assert_float_eq_tol(width, 6 * fmaxf(1 - fabsf(along + 0.5F - middle) / 100, 0),
                                   0.2F);
        }
    }
}

static Color spark(float u, float v) {
    return scaled(soft_disc(u, v), 1 / (1 + 6 * (u * u + v * v) + 60 * fabsf(u * v)));
}

static Color ring(float u, float v) {
    const float band = fmaxf(1 - fabsf(hypotf(u, v) - 0.8F) / 0.2F, 0);
    return scaled(GREY(1, 1), band * band * (3 - 2 * band));
}

/* Smoke has no formula here, so a thin puff is held against the columns of a wide one. */
DRAW_TEST(built_in_sprites_keep_their_shape_on_thin_quads) {
    Color (*const shades[])(float, float) = {[RINGFX_SPRITE_DISC] = soft_disc,
                                             [RINGFX_SPRITE_SPARK] = spark,
                                             [RINGFX_SPRITE_RING] = ring};
    for (ringfx_sprite sprite = 0; sprite < COUNT(shades); sprite++) {
        Picture expected = {0};
        PAINT(&expected, 32.5F, MIDDLE, 3, 60, .color = GREY(1, 0), .shade = shades[sprite]);
        const Picture picture =
            shoot_at(PLAY({.sprite = sprite, .size = {.min = 3}, .aspect = 20}), 32.5F, MIDDLE);
        ASSERT_PICTURE(&picture, &expected, 1e-3F);
    }
    Picture puffs[2];
    for (int i = 0; i < 2; i++) {
        const float width = i ? 45 : 3;
        use_world((ringfx_world_desc){0});
        puffs[i] = shoot_at(
            PLAY({.sprite = RINGFX_SPRITE_SMOKE, .size = {.min = width}, .aspect = 60 / width}),
            32.5F, MIDDLE);
    }
    ck_assert_float_gt(total(&puffs[0]).r, 10);
    for (int y = 0; y < SIDE; y++)
        for (int x = -1; x <= 1; x++)
            ASSERT_COLOR(puffs[0].at[y][32 + x], puffs[1].at[y][32 + 15 * x], 1e-3F);
}

typedef enum Bearer {
    TURNED_QUAD,
    TRAIL,
    RIBBON,
    MESH,
    NORMAL_MAP,
    HALF_RESOLUTION,
    BEARERS
} Bearer;

/* Eight bands along U, the first of them bright, in an image that a strip of 64 x 8 pixels shrinks
 * 16 times more across than along. As normals, the bright bands face the camera and the others are
 * edge on. */
static ringfx_texture make_bands(bool normal_map) {
    const Sheet sheet = new_sheet(128, 256);
    const uint32_t bright = normal_map ? 0xffff8080 : WHITE, dark = normal_map ? 0xff8080ff : BLACK;
    EACH_TEXEL (sheet, x, y)
        *texel_at(&sheet, x, y) = x / 16 % 2 ? dark : bright;
    return finish(sheet, (ringfx_texture_desc){.normal_map = normal_map});
}

static ringfx_mesh make_card(void) {
    const ringfx_mesh_desc desc = {
        .positions = (float[]){-0.5F, -0.5F, 0, 0.5F, -0.5F, 0, 0.5F, 0.5F, 0, -0.5F, 0.5F, 0},
        .uvs = (float[]){0, 0, 1, 0, 1, 1, 0, 1},
        .vertex_count = 4,
        .indices = (uint32_t[]){0, 1, 2, 0, 2, 3},
        .index_count = 6};
    ringfx_mesh mesh = {0};
    ASSERT_OK(ringfx_mesh_create(studio.world, &desc, &mesh));
    return mesh;
}

/* The strip crosses the picture through its middle, with U from left to right. */
static void play_strip(Bearer bearer, float degrees) {
    const ringfx_texture bands = make_bands(bearer == NORMAL_MAP);
    ringfx_layer_desc layer = {SQUARES(SIDE), .aspect = 8.0F / SIDE, .texture = bands,
                               .rotation_degrees = {degrees, degrees}, .lifetime = {.min = 9}};
    if (bearer == MESH) {
        layer.mesh = make_card();
        layer.blend = RINGFX_BLEND_OPAQUE;
        layer.facing = RINGFX_FACING_AXIS;
    } else if (bearer == NORMAL_MAP) {
        layer.texture = (ringfx_texture){0};
        layer.normal_map = bands;
        layer.lit = true;
    } else if (bearer == HALF_RESOLUTION) {
        layer.resolution = RINGFX_RESOLUTION_HALF;
        studio.view.depth_texture = studio.canvas.depth;
    } else if (bearer != TURNED_QUAD) {
        layer = (ringfx_layer_desc){
            .sprite = RINGFX_SPRITE_NONE,
            .lifetime = {.min = bearer == TRAIL ? 9 : 1.001F},
            .strand = {bearer == TRAIL ? RINGFX_STRAND_TRAIL : RINGFX_STRAND_RIBBON, .duration = 1,
                       .width = 8, .texture = bands}};
    }
    const ringfx_emitter emitter = play(studio.world, &layer, 1);
    if (bearer == TRAIL)
        PUT_MOVING(emitter, 0, {SIDE, MIDDLE, -FOCUS}, {-SIDE, 0, 0});
    else
        put(emitter, 0, bearer == RIBBON ? SIDE : MIDDLE, MIDDLE, FOCUS);
    run_frames(studio.world, 32, 1 / 32.0F);
    if (bearer == RIBBON)
        put(emitter, 0, 0, MIDDLE, FOCUS);
    step(1 / 32.0F);
}

DRAW_LOOP_TEST(bands_along_a_thin_strip_stay_sharp_on_all_that_bears_an_image, BEARERS) {
    const float degrees = _i == TURNED_QUAD ? 40 : 0;
    const float cosine = cosf(glm_rad(degrees)), sine = sinf(glm_rad(degrees));
    play_strip(_i, degrees);
    studio.view.lighting = &(ringfx_lighting){.sun_direction = {0, 0, -1}, .sun_color = {1, 1, 1}};
    const Picture picture = shoot();
    for (int band = 0; band < 8; band++) {
        const float along = 8 * band - 28.0F;
        const Color pixel =
            picture.at[(int)(MIDDLE + sine * along)][(int)(MIDDLE + cosine * along)];
        ck_assert_float_eq_tol(pixel.r, band % 2 == 0, 0.02F);
    }
}

DRAW_TEST(thin_splat_keeps_its_bands) {
    studio.view.depth_texture = studio.canvas.depth;
    const Sheet sheet = new_sheet(64, 64);
    EACH_TEXEL (sheet, x, y)
        *texel_at(&sheet, x, y) = y / 16 % 2 ? BLACK : WHITE;
    const ringfx_texture bands = finish(sheet, (ringfx_texture_desc){0});
    put(play_image(bands, 1, 3.999F), 0, 20.5F, 20, FOCUS);
    step(FRAME);
    ck_assert_uint_eq(count_triangles(), 2 * 4); /* which lay the four tiles over the target */
    Picture expected = {0};
    expected.at[18][20] = expected.at[20][20] = GREY(1, 0);
    ASSERT_SHOT(&expected, 0.01F);
}

/* Lines that run away from the camera stay apart, whichever way they lie in the image. */
DRAW_LOOP_TEST(image_on_the_ground_is_sharp_at_a_low_angle, 2) {
    const Sheet sheet = new_sheet(256, 256);
    EACH_TEXEL (sheet, x, y)
        *texel_at(&sheet, x, y) = (_i ? (x + 512 - y) / 16 : (x + 128) / 16) % 2 ? BLACK : WHITE;
    const float degrees = _i ? 45 : 0;
    const Picture picture = shoot_at(PLAY({.size = {.min = 64},
                                           .texture = finish(sheet, (ringfx_texture_desc){0}),
                                           .facing = RINGFX_FACING_PLANE,
                                           .axis = {0, 10, 1},
                                           .rotation_degrees = {degrees, degrees}}),
                                     MIDDLE, MIDDLE + 0.5F);
    float least = 1, most = 0;
    for (int x = 28; x < 36; x++) {
        least = fminf(least, picture.at[32][x].r);
        most = fmaxf(most, picture.at[32][x].r);
    }
    ck_assert_float_gt(most - least, 0.9F);
}

static const uint32_t grids[][4] = {
    {1024, 1024, 10, 10}, {500, 70, 7, 3}, {250, 250, 3, 12}, {7, 5, 6, 2}};

/* One frame a second, with the particle born in the first. */
static ringfx_emitter play_sheet(Sheet sheet, const uint32_t grid[4], const float *quads,
                                 uint32_t count) {
    const ringfx_texture texture =
        finish(sheet, (ringfx_texture_desc){.columns = grid[2], .rows = grid[3]});
    ringfx_layer_desc layers[8];
    for (uint32_t i = 0; i < count; i++)
        layers[i] = (ringfx_layer_desc){.size = {.min = quads[2 * i]},
                                        .aspect = quads[2 * i + 1] / quads[2 * i],
                                        .texture = texture,
                                        .flipbook = {.fps = 1},
                                        .lifetime = {.min = 1000}};
    return play(studio.world, layers, count);
}

DRAW_LOOP_TEST(every_frame_is_centred_in_a_grid_that_does_not_divide_the_image, 3) {
    const uint32_t *grid = grids[_i];
    const Sheet sheet = new_sheet(grid[0], grid[1]);
    EACH_TEXEL (sheet, x, y) {
        const float u = fmodf((x + 0.5F) * grid[2] / grid[0], 1);
        const float v = fmodf((y + 0.5F) * grid[3] / grid[1], 1);
        *texel_at(&sheet, x, y) = (uint32_t)(255 * soft_disc(4 * u - 2, 4 * v - 2).a) << 24 | 0xff;
    }
    put(play_sheet(sheet, grid, (float[]){60, 60}, 1), 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    for (uint32_t frame = 0; frame < grid[2] * grid[3]; frame++) {
        step(frame ? 1 : 0.5F);
        const Picture picture = shoot();
        float moment[2] = {0};
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                moment[0] += picture.at[y][x].r * (x + 0.5F - MIDDLE);
                moment[1] += picture.at[y][x].r * (y + 0.5F - MIDDLE);
            }
        }
        /* A soft disc has a third of the light of a full one. */
        const float light = total(&picture).r;
        ck_assert_float_eq_tol(light, GLM_PIf * 15 * 15 / 3, 4);
        ck_assert_float_lt(hypotf(moment[0], moment[1]) / light, 0.05F);
    }
}

/* Red and green, as on a chess board. A texel is of the frame that its centre lies in. */
DRAW_LOOP_TEST(no_frame_bleeds_into_another_at_any_size_or_aspect, COUNT(grids)) {
    const uint32_t *grid = grids[_i];
    const float quads[] = {30, 30, 1, 1, 2, 50, 5, 5, 9, 1, 3, 11};
    const float places[] = {16.3F, 33.3F, 37.3F, 43.3F, 52.3F, 60.3F};
    const Sheet sheet = new_sheet(grid[0], grid[1]);
    EACH_TEXEL (sheet, x, y) {
        const uint32_t column = (2 * x + 1) * grid[2] / (2 * grid[0]);
        const uint32_t row = grid[3] - 1 - (2 * y + 1) * grid[3] / (2 * grid[1]);
        *texel_at(&sheet, x, y) = (column + row) % 2 ? 0xff00ff00 : 0xff0000ff;
    }
    const ringfx_emitter emitter = play_sheet(sheet, grid, quads, COUNT(places));
    for (uint32_t i = 0; i < COUNT(places); i++)
        put(emitter, i, places[i], 32.2F, FOCUS);
    step(FRAME);
    for (uint32_t frame = 0; frame < grid[2] * grid[3]; frame++) {
        step(frame ? 1 : 0.5F);
        const bool green = (frame % grid[2] + frame / grid[2]) % 2;
        Picture expected = {0};
        for (uint32_t i = 0; i < COUNT(places); i++)
            PAINT(&expected, places[i], 32.2F, quads[2 * i], quads[2 * i + 1],
                  .color = {!green, green, 0, 0});
        ASSERT_SHOT(&expected, CLOSE);
    }
}

/* A block that fills the middle of the frame, with empty borders to trim. */
DRAW_TEST(trimming_cuts_nothing_off_an_image_of_any_aspect) {
    const float quads[][2] = {{60, 60}, {4, 60}, {60, 4}, {20, 20}};
    Picture(*pictures)[COUNT(quads)] = calloc(COUNT(sizes), sizeof *pictures);
    ck_assert_ptr_nonnull(pictures);
    for (int trims = 0; trims < 2; trims++) {
        use_world((ringfx_world_desc){.tuning = {.no_trimming = !trims}});
        for (size_t i = 0; i < COUNT(sizes); i++) {
            const Sheet sheet = new_sheet(sizes[i][0], sizes[i][1]);
            EACH_TEXEL (sheet, x, y)
                if ((6 * x + 3) / (2 * sheet.width) == 1 && (6 * y + 3) / (2 * sheet.height) == 1)
                    *texel_at(&sheet, x, y) = WHITE;
            const ringfx_texture texture = finish(sheet, (ringfx_texture_desc){0});
            for (size_t quad = 0; quad < COUNT(quads); quad++) {
                const Picture picture =
                    shoot_at(play_image(texture, quads[quad][0], quads[quad][1]), 32.25F, 31.75F);
                if (trims)
                    ASSERT_PICTURE(&picture, &pictures[i][quad], 0.01F);
                pictures[i][quad] = picture;
            }
        }
    }
    free(pictures);
}
