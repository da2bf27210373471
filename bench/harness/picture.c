#include "harness/picture.h"

#include "harness/require.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

enum {
    CHANNELS = 3,
    SLUG_SIZE = 64
};

static uint8_t encode_srgb(float light) {
    const float value = fminf(fmaxf(light, 0), 1);
    const float encoded =
        value < 0.0031308F ? 12.92F * value : 1.055F * powf(value, 1 / 2.4F) - 0.055F;
    return (uint8_t)lroundf(UINT8_MAX * encoded);
}

static void make_slug(const char *name, char slug[SLUG_SIZE]) {
    size_t length = 0;
    for (; *name && length < SLUG_SIZE - 1; name++) {
        if (isalnum((unsigned char)*name))
            slug[length++] = (char)tolower((unsigned char)*name);
        else if (length && slug[length - 1] != '-')
            slug[length++] = '-';
    }
    slug[length] = '\0';
}

void picture_write(const char *prefix, const char *name, const float *pixels) {
    char slug[SLUG_SIZE];
    char path[FILENAME_MAX];
    make_slug(name, slug);
    (void)snprintf(path, sizeof path, "%s%s.png", prefix, slug);

    uint8_t *bytes = require_memory((size_t)PICTURE_WIDTH * PICTURE_HEIGHT, CHANNELS);
    uint8_t *next = bytes;
    for (size_t row = PICTURE_HEIGHT; row-- > 0;) {
        for (size_t column = 0; column < PICTURE_WIDTH; column++) {
            for (size_t channel = 0; channel < CHANNELS; channel++)
                *next++ = encode_srgb(pixels[4 * (row * PICTURE_WIDTH + column) + channel]);
        }
    }
    if (!stbi_write_png(path, PICTURE_WIDTH, PICTURE_HEIGHT, CHANNELS, bytes, 0))
        give_up("cannot write %s", path);
    free(bytes);
}

uint8_t *png_encode(const uint8_t *pixels, uint32_t side, size_t *size) {
    int length = 0;
    uint8_t *bytes = stbi_write_png_to_mem(pixels, 0, (int)side, (int)side, 4, &length);
    if (!bytes)
        give_up("no memory for a PNG file");
    *size = (size_t)length;
    return bytes;
}
