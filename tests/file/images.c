/* From image files to textures. */
#include "fixture.h"

#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

typedef struct Encoded {
    uint8_t data[2048];
    size_t size;
} Encoded;

enum {
    WIDTH = 4,
    HEIGHT = 2
};

static const uint8_t pixels[WIDTH * HEIGHT][4] = {{10, 20, 30, 40}, [7] = {50, 60, 70, 80}};

static void append(void *context, void *data, int size) {
    Encoded *encoded = context;
    ck_assert_uint_le(encoded->size + size, sizeof encoded->data);
    memcpy(encoded->data + encoded->size, data, size);
    encoded->size += size;
}

static Encoded *add_png(const char *path) {
    static Encoded png;
    png.size = 0;
    stbi_write_png_to_func(append, &png, WIDTH, HEIGHT, 4, pixels, 0);
    add_file(path, png.data, png.size);
    return &png;
}

static const StandInTexture *texture_of(ringfx_texture texture) {
    ck_assert_uint_lt(texture.id - 1, fixture.world.texture_count);
    return &fixture.world.textures[texture.id - 1];
}

static void assert_is_the_picture(ringfx_texture id) {
    const StandInTexture *texture = texture_of(id);
    ck_assert(texture->desc.width == WIDTH && texture->desc.height == HEIGHT);
    ck_assert_mem_eq(texture->first_pixel, pixels[0], 4);
    ck_assert_mem_eq(texture->last_pixel, pixels[7], 4);
}

FILE_TEST(each_format_gives_rgba_from_the_top_row) {
    Encoded tga = {0}, bmp = {0};
    stbi_write_tga_to_func(append, &tga, WIDTH, HEIGHT, 4, pixels);
    stbi_write_bmp_to_func(append, &bmp, WIDTH, HEIGHT, 4, pixels);
    add_png("fx/a.png");
    add_file("fx/a.tga", tga.data, tga.size);
    add_file("fx/a.bmp", bmp.data, bmp.size);
    ASSERT_OK(load_layer("'texture':'a.png'},{'texture':'a.tga'},{'texture':'a.bmp'"));
    for (int i = 0; i < 3; i++)
        assert_is_the_picture(fixture.layers[i].texture);
    ck_assert_uint_eq(fixture.log.count, 0);
}

static void assert_usage(ringfx_texture id, uint32_t columns, uint32_t rows, bool premultiplied,
                         bool normal_map) {
    const ringfx_texture_desc *desc = &texture_of(id)->desc;
    ck_assert(desc->columns == columns && desc->rows == rows);
    ck_assert(desc->premultiplied == premultiplied && desc->normal_map == normal_map);
    assert_is_the_picture(id);
}

FILE_TEST(one_file_is_read_once_and_made_once_for_each_usage) {
    add_png("fx/a.png");
    ASSERT_OK(load_layer("'texture':'a.png','normal_map':'a.png','flipbook':{'columns':4,'rows':2},"
                         "'strand':{'type':'trail','texture':'a.png'}},"
                         "{'texture':'./a.png'},{'texture':'a.png','blend':'premultiplied'"));
    ck_assert_str_eq(fixture.watched, "fx/a.png ");
    ck_assert_uint_eq(fixture.world.texture_count, 4);
    assert_usage(fixture.layers[0].texture, 4, 2, false, false);
    assert_usage(fixture.layers[0].normal_map, 4, 2, false, true);
    assert_usage(fixture.layers[0].strand.texture, 1, 1, false, false);
    assert_usage(fixture.layers[2].texture, 1, 1, true, false);
    ck_assert_uint_eq(fixture.layers[1].texture.id, fixture.layers[0].strand.texture.id);
}

#define EVERY_IMAGE                                                                                \
    "'texture':'a.png','normal_map':'a.png','strand':{'type':'trail','texture':'a.png'},"          \
    "'alpha_mask':'a.png','erosion':{'texture':'a.png','threshold_over_life':[[0,0]]},"            \
    "'pixel_glsl':{'source':'x'},'pixel_images':[{'texture':'a.png'}],'flipbook':{'columns':2}"

FILE_TEST(masks_and_patterns_are_whole_and_straight) {
    add_png("fx/a.png");
    ASSERT_OK(load_layer(EVERY_IMAGE ",'blend':'premultiplied'"));
    const ringfx_layer_desc *layer = fixture.layers;
    assert_usage(layer->texture, 2, 1, true, false);
    assert_usage(layer->normal_map, 2, 1, false, true);
    assert_usage(layer->pixel_images->texture, 1, 1, true, false);
    assert_usage(layer->alpha_mask, 1, 1, false, false);
    ck_assert_uint_eq(layer->strand.texture.id, layer->pixel_images->texture.id);
    ck_assert_uint_eq(layer->erosion.texture.id, layer->alpha_mask.id);
}

FILE_TEST(premultiplied_in_srgb_reaches_the_images_of_colours_with_any_blend) {
    add_png("fx/a.png");
    ASSERT_OK(load_layer(EVERY_IMAGE ",'premultiplied_in_srgb':true},{" EVERY_IMAGE
                                     ",'premultiplied_in_srgb':true,'blend':'premultiplied'"));
    const ringfx_layer_desc *layer = fixture.layers;
    const ringfx_texture textures[] = {
        layer->texture,    layer->strand.texture, layer->pixel_images->texture,
        layer->normal_map, layer->alpha_mask,     layer->erosion.texture};
    for (size_t i = 0; i < COUNT_OF(textures); i++)
        ck_assert(texture_of(textures[i])->desc.premultiplied_in_srgb == (i < 3));
    ck_assert_uint_eq(fixture.world.texture_count, 4);
}

FILE_TEST(oversized_image_is_refused_by_its_header) {
    enum {
        WIDTH_OFFSET = 16
    };
    memcpy(add_png("fx/a.png")->data + WIDTH_OFFSET, "\0\0\x10\x01", 4);
    ASSERT_RESULT(load_layer("'texture':'a.png'"), RINGFX_TOO_LARGE);
    ASSERT_SAID("fx/e.json: layers[0].texture names \"fx/a.png\", which is 4097 x 2 pixels; "
                "allowed: up to 4096");
}

FILE_TEST(header_with_no_image_behind_it_is_refused_unread) {
    static const uint8_t tga[90] = {[2] = 10, [13] = 15, [15] = 15, [16] = 32};
    add_file("fx/a.tga", tga, sizeof tga);
    ASSERT_RESULT(load_layer("'texture':'a.tga'"), RINGFX_INVALID);
    ASSERT_SAID("is far too short for 3840 x 3840 pixels");
}

FILE_TEST(bad_image_fails_the_load_and_frees_the_good_ones) {
    const Encoded *png = add_png("fx/a.png");
    add_file("fx/cut.png", png->data, png->size / 2);
    add_file("fx/text.png", "not an image", 12);
    add_file("fx/empty.png", NULL, 0);
    ASSERT_RESULT(load_layer("'texture':'a.png','normal_map':'cut.png'"), RINGFX_INVALID);
    ASSERT_SAID("layers[0].normal_map names \"fx/cut.png\", which is a damaged");
    ASSERT_RESULT(load_layer("'texture':'a.png','normal_map':'text.png'"), RINGFX_INVALID);
    ASSERT_SAID("is not a PNG, TGA or BMP image");
    ASSERT_RESULT(load_layer("'texture':'a.png','normal_map':'empty.png'"), RINGFX_INVALID);
    ASSERT_RESULT(load_layer("'texture':'a.png','normal_map':'none.png'"), RINGFX_IO_ERROR);
    ASSERT_RESULT(load_layer("'texture':'a.png','loop':true"), RINGFX_INVALID);
    ck_assert_uint_eq(fixture.world.texture_count, 5);
}

/* Uncompressed TGA, run-length TGA, and BMP. Their rows are longer than the decoder reads ahead. */
static const int whole_headers[] = {18, 18, 122};

FILE_LOOP_TEST(image_cut_short_anywhere_loads_with_a_warning, whole_headers) {
    enum {
        SIDE = 40
    };
    uint8_t noise[3 * SIDE * 4];
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (uint8_t)(i / 12 * 37 + 1);
    Encoded file = {0};
    stbi_write_tga_with_rle = _i == 1;
    (_i == 2 ? stbi_write_bmp_to_func : stbi_write_tga_to_func)(append, &file, SIDE, 3, 4, noise);
    add_file("fx/a", file.data, file.size);
    for (size_t size = file.size; size > (size_t)whole_headers[_i]; size--) {
        fixture.files[0].bytes.size = size;
        fixture.world.texture_count = 0;
        ASSERT_OK(load_layer("'texture':'a'"));
        ck_assert_uint_eq(fixture.log.count, file.size - size);
    }
    ASSERT_SAID("fx/e.json: warning: layers[0].texture names \"fx/a\", which is cut short");
    ck_assert_str_eq(ringfx_context_last_error(&fixture.world.context), "");
}

FILE_TEST(worlds_refusal_of_a_texture_gains_its_place) {
    add_png("fx/a.png");
    fixture.world.texture_room = 1;
    ASSERT_RESULT(load_layer("'texture':'a.png','normal_map':'a.png'"), RINGFX_FULL);
    ASSERT_SAID("normal_map names \"fx/a.png\", which cannot be a texture: the atlas is full");
}

FILE_TEST(each_failed_allocation_with_named_files_leaks_nothing) {
    add_png("fx/a.png");
    add_file("fx/a.glsl", "x", 1);
    ASSERT_OK(load_layer("'texture':'a.png','glsl':{'file':'a.glsl'}"));
    assert_survives_failed_allocations();
}
