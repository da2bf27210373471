/* Images on their way to the output. One that is not changed keeps its bytes. */
#ifndef RINGFX_IMPORT_IMAGE_H
#define RINGFX_IMPORT_IMAGE_H

#include "draft/draft.h"

typedef struct Image {
    const char *name;
    uint32_t width, height;
    uint8_t *pixels;  /* sRGB and alpha, from the top row down */
    const File *file; /* if effects can read it as it is */
    vec2s extent;     /* its size in the source, which may have been too large */
    struct Derived *derived;
} Image;

typedef struct Rect {
    float x, y, width, height; /* in shares of an image, from its top left */
} Rect;

/* Warns, and gives NULL, if the file is missing or is no image that can be read. */
const Image *image_read(Draft *draft, const File *file);

/* Clear, and no larger than a texture can be. */
Image *image_make(Job *job, const char *name, float width, float height);
void image_put(Image *image, uint32_t x, uint32_t y, vec4s color);

/* Parts of equal size, as a grid with that many columns. */
const Image *image_cut(Job *job, const Image *image, const Rect *parts, uint32_t count,
                       uint32_t columns);

/* Turned a quarter clockwise, in each cell of a grid. */
const Image *image_turned(Job *job, const Image *image, uint32_t columns, uint32_t rows);

/* With its brightness as its alpha. */
const Image *image_keyed(Job *job, const Image *image);

ringfx_texture image_texture(Draft *draft, const Image *image);

#endif
