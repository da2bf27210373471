/* Images in the atlas, their mipmaps, and flipbooks. */
#include "studio.h"

#include "support/dice.h"

#include <ringfx/file.h>

enum {
    IMAGE = 16
};

static const uint32_t RED = 0xff0000ff, GREEN = 0xff00ff00, BLUE = 0xffff0000, WHITE = 0xffffffff;

static float decode_srgb(uint32_t byte) {
    const float value = (byte & 0xff) / 255.0F;
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

static void put_textured(ringfx_texture texture, float x, float y, float size) {
    put(PLAY({.size = {.min = size},
              .texture = texture,
              .blend = RINGFX_BLEND_ALPHA,
              .lifetime = {.min = 100}}),
        0, x, y, FOCUS);
}

static ringfx_texture plain_texture(uint32_t texel, uint32_t width, uint32_t height) {
    static uint32_t texels[1024 * 1024];
    for (uint32_t i = 0; i < width * height; i++)
        texels[i] = texel;
    return make_texture(texels, (ringfx_texture_desc){.width = width, .height = height});
}

DRAW_LOOP_TEST(pixels_at_their_own_size_come_out_linear_and_upright, 2) {
    uint32_t texels[IMAGE * IMAGE];
    uint64_t seed = 3;
    Picture expected = {0};
    for (int i = 0; i < IMAGE * IMAGE; i++) {
        const uint32_t high = roll(&seed, 1 << 16), texel = high << 16 | roll(&seed, 1 << 16);
        texels[i] = texel;
        const float alpha = (texel >> 24) / 255.0F, factor = _i ? 1 : alpha;
        expected.at[39 - i / IMAGE][24 + i % IMAGE] =
            RGBA(decode_srgb(texel) * factor, decode_srgb(texel >> 8) * factor,
                 decode_srgb(texel >> 16) * factor, alpha);
    }
    const ringfx_texture_desc desc = {.width = IMAGE, .height = IMAGE, .premultiplied = _i};
    put_textured(make_texture(texels, desc), MIDDLE, MIDDLE, IMAGE * 1.00001F);
    step(FRAME);
    ASSERT_SHOT(&expected, 2e-3F);
}

static uint32_t multiplied_in_srgb(uint32_t color, uint32_t alpha) {
    uint32_t texel = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        texel |= ((color >> shift & 0xff) * alpha + 127) / 255 << shift;
    return texel;
}

/* From pixels, and from a host's texture. The last row has light and no alpha. It lies far from the
 * others, where trimming would leave it out if it took it for empty. */
DRAW_LOOP_TEST(image_premultiplied_in_srgb_has_the_colour_of_a_straight_one, 2) {
    const uint32_t orange = 0x2080ff;
    uint32_t texels[SIDE * SIDE] = {0};
    Picture expected = {0};
    for (int x = 0; x < SIDE; x++) {
        const float alpha = 4 * x / 255.0F;
        const int edge = _i ? 0 : SIDE - 1, middle = _i ? SIDE - 1 - 20 : 20;
        texels[middle * SIDE + x] = multiplied_in_srgb(orange, 4 * x);
        texels[edge * SIDE + x] = orange;
        expected.at[SIDE - 1 - 20][x] =
            scaled(RGBA(1, decode_srgb(orange >> 8), decode_srgb(orange >> 16), 1), alpha);
        expected.at[0][x] = RGBA(1, decode_srgb(orange >> 8), decode_srgb(orange >> 16), 0);
    }
    ringfx_texture_desc desc = {.width = SIDE, .height = SIDE};
    (void)make_texture(texels, desc); /* without the flag, the same pixels are another image */
    desc.premultiplied_in_srgb = true;
    if (_i) {
        glCreateTextures(GL_TEXTURE_2D, 1, &desc.gl_texture);
        glTextureStorage2D(desc.gl_texture, 1, GL_SRGB8_ALPHA8, SIDE, SIDE);
        glTextureSubImage2D(desc.gl_texture, 0, 0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE,
                            texels);
    }
    put_textured(make_texture(_i ? NULL : texels, desc), MIDDLE, MIDDLE, SIDE);
    step(FRAME);
    ASSERT_SHOT(&expected, 5e-3F);
}

static void fill_host_texture(GLuint texture, Color bottom, Color top) {
    Color texels[IMAGE * IMAGE];
    for (int i = 0; i < IMAGE * IMAGE; i++)
        texels[i] = i / IMAGE < IMAGE / 2 ? bottom : top;
    glTextureSubImage2D(texture, 0, 0, 0, IMAGE, IMAGE, GL_RGBA, GL_FLOAT, texels);
}

static void assert_halves(Color bottom, Color top) {
    Picture expected = {0};
    PAINT(&expected, MIDDLE, 28, IMAGE, 8, .color = bottom);
    PAINT(&expected, MIDDLE, 36, IMAGE, 8, .color = top);
    ASSERT_SHOT(&expected, 2e-3F);
}

DRAW_TEST(host_texture_is_copied_and_changes_only_at_a_refresh) {
    GLuint host = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &host);
    glTextureStorage2D(host, 1, GL_RGBA32F, IMAGE, IMAGE);
    fill_host_texture(host, RGBA(8, 0, 0, 1), RGBA(0, 1, 0, 0.5F));
    const ringfx_texture texture = make_texture(NULL, (ringfx_texture_desc){.gl_texture = host});
    put_textured(texture, MIDDLE, MIDDLE, IMAGE);
    step(FRAME);
    fill_host_texture(host, RGBA(0, 0, 1, 1), GREY(1, 1));
    assert_halves(RGBA(8, 0, 0, 1), RGBA(0, 0.5F, 0, 0.5F));

    ASSERT_OK(ringfx_texture_refresh(studio.world, texture));
    glDeleteTextures(1, &host);
    assert_halves(RGBA(0, 0, 1, 1), GREY(1, 1));
    ASSERT_RESULT(ringfx_texture_refresh(studio.world, texture), RINGFX_INVALID);
    ASSERT_OK(ringfx_texture_release(studio.world, texture));
    plain_texture(RED, IMAGE, IMAGE);
    assert_halves(RGBA(0, 0, 1, 1), GREY(1, 1));
}

/* The checking layer wants a glTextureBarrier before each copy. */
DRAW_TEST(host_texture_may_be_the_attachment_that_was_just_drawn_into) {
    studio.background = RGBA(0, 1, 0, 1);
    clear();
    const ringfx_texture texture =
        make_texture(NULL, (ringfx_texture_desc){.gl_texture = studio.canvas.color});
    put_textured(texture, MIDDLE, MIDDLE, 8);
    step(FRAME);
    studio.background = RGBA(0, 0, 1, 1);
    ASSERT_COLOR(shoot().at[32][32], RGBA(0, 1, 0, 1), CLOSE);
    clear();
    ASSERT_OK(ringfx_texture_refresh(studio.world, texture));
    studio.background = GREY(0, 0);
    ASSERT_COLOR(shoot().at[32][32], RGBA(0, 0, 1, 1), CLOSE);
}

DRAW_TEST(host_texture_in_srgb_is_decoded) {
    GLuint host = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &host);
    glTextureStorage2D(host, 1, GL_SRGB8_ALPHA8, 1, 1);
    glTextureSubImage2D(host, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &(uint32_t){0xff808080});
    put_textured(make_texture(NULL, (ringfx_texture_desc){.gl_texture = host}), MIDDLE, MIDDLE, 8);
    step(FRAME);
    ASSERT_COLOR(shoot().at[32][32], GREY(decode_srgb(0x80), 1), 2e-3F);
}

DRAW_TEST(distant_checkerboard_is_its_average_with_no_dark_fringe) {
    uint32_t texels[64 * 64];
    for (int i = 0; i < 64 * 64; i++)
        texels[i] = (i + i / 64) % 2 ? RED : GREEN & 0xffffff;
    const ringfx_texture texture =
        make_texture(texels, (ringfx_texture_desc){.width = 64, .height = 64});
    const float sizes[] = {1, 3, 7, 13, 31};
    Picture expected = {0};
    for (uint32_t i = 0, x = 1; i < COUNT(sizes); x += sizes[i++] + 1) {
        put_textured(texture, x + sizes[i] / 2, 20.5F, sizes[i]);
        PAINT(&expected, x + sizes[i] / 2, 20.5F, sizes[i], .color = {0.5F, 0, 0, 0.5F});
    }
    step(FRAME);
    ASSERT_SHOT(&expected, 2e-3F);
}

DRAW_TEST(neighbours_in_the_atlas_never_bleed_at_any_size) {
    const uint32_t shapes[][2] = {{1, 1}, {5, 3}, {32, 32}, {20, 100}};
    const float sizes[] = {1, 2, 3, 5, 11, 28};
    Picture expected = {0};
    for (uint32_t row = 0; row < COUNT(shapes); row++) {
        const uint32_t width = shapes[row][0], height = shapes[row][1];
        for (int i = 0; i < 3; i++)
            plain_texture(RED, width, height);
        const ringfx_texture texture = plain_texture(GREEN, width, height);
        for (int i = 0; i < 4; i++)
            plain_texture(BLUE, width, height);
        for (uint32_t i = 0, x = 1; i < COUNT(sizes); x += sizes[i++] + 1) {
            const Patch patch = {x + 0.3F + sizes[i] / 2, 8.2F + 16 * row, sizes[i],
                                 .color = {0, 1, 0, 1}};
            put_textured(texture, patch.x, patch.y, sizes[i]);
            paint(&expected, patch);
        }
    }
    step(FRAME);
    ASSERT_SHOT(&expected, CLOSE);
}

static uint64_t gpu_bytes_with(ringfx_texture texture) {
    ringfx_memory memory = {0};
    ASSERT_OK(ringfx_context_get_memory(gpu.context, &memory));
    ASSERT_OK(ringfx_texture_release(studio.world, texture));
    return memory.gpu_bytes;
}

DRAW_TEST(atlas_keeps_its_images_as_it_grows_and_reuses_released_room) {
    put_textured(plain_texture(RED, 4, 4), 16, MIDDLE, 8);
    const uint64_t bytes = gpu_bytes_with(plain_texture(GREEN, 1024, 600));
    ck_assert_uint_eq(gpu_bytes_with(plain_texture(GREEN, 600, 1024)), bytes);
    put_textured(plain_texture(BLUE, 2000, 500), 48, MIDDLE, 8);
    step(FRAME);
    Picture expected = {0};
    PAINT(&expected, 16, MIDDLE, 8, .color = {1, 0, 0, 1});
    PAINT(&expected, 48, MIDDLE, 8, .color = {0, 0, 1, 1});
    ASSERT_SHOT(&expected, CLOSE);
}

DRAW_TEST(strips_take_their_own_texels_and_no_frame_takes_more_than_a_page) {
    const uint64_t one_page = gpu_bytes_with(plain_texture(RED, 1, 1));
    ck_assert_uint_eq(gpu_bytes_with(plain_texture(RED, 4096, 256)), one_page);
    ck_assert_uint_eq(gpu_bytes_with(plain_texture(RED, 600, 1700)), one_page);
    for (uint32_t i = 0; i < 255; i++)
        plain_texture(i, i % 2 ? 256 : 16, i % 2 ? 16 : 256);
    ck_assert_uint_eq(gpu_bytes_with(plain_texture(RED, 256, 16)), one_page);
}

enum {
    FRAMES = 6
};

static const Color frames[FRAMES] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0},
                                     {1, 1, 0, 0}, {0, 1, 1, 0}, {1, 1, 1, 0}};

/* Three columns and two rows, of 5 x 3 texels each. */
static ringfx_emitter play_flipbook(ringfx_flipbook flipbook, float size) {
    const uint32_t colors[FRAMES] = {RED, GREEN, BLUE, RED | GREEN, GREEN | BLUE, WHITE};
    uint32_t texels[15 * 6];
    for (int i = 0; i < 15 * 6; i++)
        texels[i] = colors[i % 15 / 5 + i / 15 / 3 * 3];
    const ringfx_texture_desc desc = {.width = 15, .height = 6, .columns = 3, .rows = 2};
    return PLAY({.size = {.min = size},
                 .texture = make_texture(texels, desc),
                 .flipbook = flipbook,
                 .lifetime = {.min = FRAMES}});
}

static void paint_frame(Picture *picture, float x, float place) {
    const int frame = (int)place;
    PAINT(picture, x, MIDDLE, 6, .color = scaled(frames[frame % FRAMES], 1 - (place - frame)));
    PAINT(picture, x, MIDDLE, 6, .color = scaled(frames[(frame + 1) % FRAMES], place - frame));
}

DRAW_TEST(flipbook_plays_once_over_life_or_loops_at_its_rate) {
    const ringfx_flipbook ways[] = {{0}, {.blend = true}, {.fps = 3}, {.fps = 3, .blend = true}};
    for (uint32_t i = 0; i < COUNT(ways); i++)
        put(play_flipbook(ways[i], 6), 0, 10 + 10 * i, MIDDLE, FOCUS);
    step(FRAME);
    step(0.1F);
    for (int i = 0; i < 12; i++) {
        const float age = 0.1F + 0.5F * i;
        Picture expected = {0};
        paint_frame(&expected, 10, floorf(age));
        paint_frame(&expected, 20, age / FRAMES * (FRAMES - 1));
        paint_frame(&expected, 30, floorf(3 * age));
        paint_frame(&expected, 40, 3 * age);
        ASSERT_SHOT(&expected, 1e-3F);
        step(0.5F);
    }
}

static int frame_of(Color color) {
    for (int frame = 0; frame < FRAMES; frame++) {
        const Color own = frames[frame];
        if (fabsf(color.r - own.r) + fabsf(color.g - own.g) + fabsf(color.b - own.b) < CLOSE)
            return frame;
    }
    ck_abort_msg("%g, %g, %g is no frame", color.r, color.g, color.b);
    return 0;
}

DRAW_TEST(random_start_spreads_particles_over_the_frames_and_each_plays_on) {
    enum {
        PARTICLES = 600
    };
    const ringfx_emitter emitter =
        play_flipbook((ringfx_flipbook){.fps = 1, .random_start = true}, 1);
    for (int i = 0; i < PARTICLES; i++)
        put(emitter, 0, i % SIDE + 0.5F, i / SIDE + 0.5F, FOCUS);
    step(FRAME);
    const Picture first = shoot();
    step(1.5F);
    const Picture second = shoot();
    int counts[FRAMES] = {0};
    for (int i = 0; i < PARTICLES; i++) {
        const int frame = frame_of(first.at[i / SIDE][i % SIDE]);
        ck_assert_int_eq(frame_of(second.at[i / SIDE][i % SIDE]), (frame + 1) % FRAMES);
        counts[frame]++;
    }
    /* 100 each, give or take four standard deviations. */
    for (int frame = 0; frame < FRAMES; frame++)
        ck_assert_float_eq_tol(counts[frame], 100, 37);
}

/* One column: red, above blue with an alpha of 0.2. */
static ringfx_result read_png(void *user, const char *path, ringfx_bytes *bytes) {
    static const uint8_t png[] = {
        0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0x00, 0x00, 0x00, 0x0d, 0x49, 0x48, 0x44,
        0x52, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x02, 0x08, 0x06, 0x00, 0x00, 0x00, 0x99,
        0x81, 0xb6, 0x27, 0x00, 0x00, 0x00, 0x10, 0x49, 0x44, 0x41, 0x54, 0x78, 0x9c, 0x63, 0xf8,
        0xcf, 0xc0, 0x00, 0x44, 0x0c, 0xff, 0x8d, 0x01, 0x11, 0x2c, 0x03, 0x31, 0xa0, 0x44, 0x74,
        0x7c, 0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82};
    (void)user;
    ck_assert_str_eq(path, "two.png");
    *bytes = (ringfx_bytes){png, sizeof png};
    return RINGFX_OK;
}

DRAW_TEST(image_file_is_drawn_upright_with_its_alpha) {
    const ringfx_load_desc file = {
        .text = "{\"version\": 1, \"layers\": "
                "[{\"texture\": \"two.png\", \"size\": 2, \"blend\": \"alpha\"}]}",
        .file_system = {.read = read_png}};
    ringfx_emitter_desc desc = {0};
    ASSERT_OK(ringfx_effect_load_with(studio.world, &file, &desc.effect));
    put(make_emitter(studio.world, &desc), 0, MIDDLE, MIDDLE, FOCUS);
    step(FRAME);
    Picture expected = {0};
    PAINT(&expected, MIDDLE, MIDDLE + 0.5F, 2, 1, .color = {1, 0, 0, 1});
    PAINT(&expected, MIDDLE, MIDDLE - 0.5F, 2, 1, .color = {0, 0, 0.2F, 0.2F});
    ASSERT_SHOT(&expected, 2e-3F);
}
