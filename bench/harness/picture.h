/* The size of every scene, and PNG files. */
#ifndef RINGFX_BENCH_PICTURE_H
#define RINGFX_BENCH_PICTURE_H

#include <stddef.h>
#include <stdint.h>

enum {
    PICTURE_WIDTH = 1280,
    PICTURE_HEIGHT = 720
};

/* Writes linear RGBA, bottom row first, clamped and as sRGB. The path is the prefix, then the name
 * with hyphens between its words, then ".png". */
void picture_write(const char *prefix, const char *name, const float *pixels);

/* A square of RGBA8 as a PNG file's bytes. The caller frees them. */
uint8_t *png_encode(const uint8_t *pixels, uint32_t side, size_t *size);

#endif
