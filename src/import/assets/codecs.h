/* The libraries that read, shrink and write images. */
#ifndef RINGFX_IMPORT_CODECS_H
#define RINGFX_IMPORT_CODECS_H

#include "base/job.h"

typedef struct Pixels {
    uint8_t *bytes; /* four a pixel; NULL if it could not be decoded */
    uint32_t width, height;
    bool is_png;
} Pixels;

Pixels decode_image(Job *job, const char *file, size_t size);
uint8_t *resize_image(Job *job, Pixels pixels, uint32_t width, uint32_t height);
Text encode_png(Job *job, Pixels pixels);

#endif
