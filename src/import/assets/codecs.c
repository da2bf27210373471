#include "assets/codecs.h"

#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#define LARGEST_SIDE 8192
/* These bound what a small file can inflate to. A TGA that is cut short leaves pixels unwritten. */
#define LARGEST_BLOCK ((size_t)9 * LARGEST_SIDE * LARGEST_SIDE)
#define STBI_MALLOC(size) ((size_t)(size) <= LARGEST_BLOCK ? calloc(1, size) : NULL)
#define STBI_REALLOC(block, size) ((size_t)(size) <= LARGEST_BLOCK ? realloc(block, size) : NULL)
#define STBI_FREE free
#define STBI_MAX_DIMENSIONS LARGEST_SIDE
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#define STB_IMAGE_STATIC
#define STB_IMAGE_RESIZE_STATIC
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

static Pixels room_for(Job *job, int width, int height) {
    if (width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE)
        return (Pixels){0};
    return (Pixels){job_take(job, (size_t)width * (size_t)height, 4), (uint32_t)width,
                    (uint32_t)height, false};
}

static void destroy_decoder(void *decoder) {
    tjDestroy(decoder);
}

/* stb_image is not safe with a damaged JPEG. */
static Pixels decode_jpeg(Job *job, const uint8_t *bytes, size_t size) {
    int width = 0, height = 0, sampling, space;
    tjhandle decoder = tjInitDecompress();
    job_hold(job, destroy_decoder, decoder);
    tjDecompressHeader3(decoder, bytes, size, &width, &height, &sampling, &space);
    Pixels pixels = room_for(job, width, height);
    if (pixels.bytes && tjDecompress2(decoder, bytes, size, pixels.bytes, width, 0, height,
                                      TJPF_RGBA, TJFLAG_LIMITSCANS) != 0)
        pixels = (Pixels){0};
    job_let_go(job);
    return pixels;
}

Pixels decode_image(Job *job, const char *file, size_t size) {
    const uint8_t *bytes = (const uint8_t *)file;
    int width = 0, height = 0;
    if (size > 2 && bytes[0] == 0xFF && bytes[1] == 0xD8)
        return decode_jpeg(job, bytes, size);
    if (WebPGetInfo(bytes, size, &width, &height)) {
        const Pixels pixels = room_for(job, width, height);
        const size_t room = (size_t)4 * pixels.width * pixels.height;
        return room && WebPDecodeRGBAInto(bytes, size, pixels.bytes, room, 4 * width) ? pixels
                                                                                      : (Pixels){0};
    }
    uint8_t *decoded = stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, 4);
    if (!decoded)
        return (Pixels){0};
    job_hold(job, free, decoded);
    Pixels pixels = room_for(job, width, height);
    if (pixels.bytes)
        memcpy(pixels.bytes, decoded, (size_t)4 * pixels.width * pixels.height);
    pixels.is_png = bytes[0] == 0x89 && bytes[1] == 'P';
    job_let_go(job);
    return pixels;
}

uint8_t *resize_image(Job *job, Pixels pixels, uint32_t width, uint32_t height) {
    uint8_t *resized = job_take(job, (size_t)width * height, 4);
    if (!stbir_resize_uint8_srgb(pixels.bytes, (int)pixels.width, (int)pixels.height, 0, resized,
                                 (int)width, (int)height, 0, 4, 3, 0))
        job_fail(job, RINGFX_OUT_OF_MEMORY, "out of memory");
    return resized;
}

static void keep_png(void *user, void *bytes, int size) {
    Text *png = user;
    png->size = (size_t)size;
    png->bytes = malloc(png->size);
    if (png->bytes)
        memcpy(png->bytes, bytes, png->size);
}

Text encode_png(Job *job, Pixels pixels) {
    Text png = {0};
    stbi_write_png_to_func(keep_png, &png, (int)pixels.width, (int)pixels.height, 4, pixels.bytes,
                           0);
    if (!png.bytes)
        job_fail(job, RINGFX_OUT_OF_MEMORY, "out of memory");
    job_hold(job, free, png.bytes);
    png.bytes = job_copy(job, png.bytes, png.size);
    job_let_go(job);
    return png;
}
