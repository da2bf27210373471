#include "decoder.h"

#include <stdlib.h>
#include <string.h>

/* More than the largest image needs, at 16 bits a channel in a buffer that has just doubled. It
 * stops a small file that claims or inflates to gigabytes. */
#define LARGEST_BLOCK ((size_t)20 * RINGFX_MAX_TEXTURE_SIZE * RINGFX_MAX_TEXTURE_SIZE)

/* Deflate packs at most 1,032 to 1, and a pixel takes at least a bit. stb_image would make up all
 * that a TGA or BMP lacks, however much its header claims. */
#define MOST_PIXELS_A_BYTE (1032ULL * 8)

/* These carry no user pointer, so they cannot reach the host's allocator. Memory is zeroed since
 * stb_image leaves the rest of a TGA that is cut short unwritten. */
#define STBI_MALLOC(size) ((size_t)(size) <= LARGEST_BLOCK ? calloc(1, size) : NULL)
#define STBI_REALLOC(block, size) ((size_t)(size) <= LARGEST_BLOCK ? realloc(block, size) : NULL)
#define STBI_FREE free

/* Static, so that a host's own stb_image neither clashes with this one nor flips its rows. */
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#define STBI_NO_FAILURE_STRINGS
/* Nothing is left that it would keep for each thread, and with MinGW that takes GCC's own DLL. */
#define STBI_NO_THREAD_LOCALS
#if defined(__GNUC__) || defined(__clang__)
/* It declares functions of the formats that are left out, which GCC reports at the file's end. */
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#include <stb_image.h>

/* Feeds the decoder, and notices if it wants more than there is. */
typedef struct Feed {
    const char *at, *end;
    const char *buffer; /* the decoder's own, which it fills ahead of its needs */
    bool overrun;
} Feed;

static int feed_read(void *user, char *data, int size) {
    Feed *feed = user;
    const int given = (int)MIN(size, feed->end - feed->at);
    if (!feed->buffer)
        feed->buffer = data;
    feed->overrun |= data == feed->buffer ? given == 0 : given < size;
    memcpy(data, feed->at, (size_t)given);
    feed->at += given;
    return given;
}

static void feed_skip(void *user, int size) {
    Feed *feed = user;
    feed->overrun |= size > feed->end - feed->at;
    feed->at += MIN(size, feed->end - feed->at);
}

static int feed_is_over(void *user) {
    const Feed *feed = user;
    return feed->at == feed->end;
}

/* From a feed, the decoder treats the end of a file a little differently, so a damaged one is
 * decoded again from memory. */
static uint8_t *decode_pixels(ringfx_bytes bytes, int *width, int *height, bool *cut_short) {
    static const stbi_io_callbacks callbacks = {feed_read, feed_skip, feed_is_over};
    Feed feed = {.at = bytes.data, .end = (const char *)bytes.data + bytes.size};
    int channels;
    uint8_t *pixels =
        stbi_load_from_callbacks(&callbacks, &feed, width, height, &channels, STBI_rgb_alpha);
    *cut_short = feed.overrun;
    if (pixels && !feed.overrun)
        return pixels;
    stbi_image_free(pixels);
    return stbi_load_from_memory(bytes.data, (int)bytes.size, width, height, &channels,
                                 STBI_rgb_alpha);
}

static ringfx_result decode(const Loader *loader, const FileRequest *request, ringfx_bytes bytes,
                            ringfx_texture_desc *desc) {
    int width, height, channels;
    if (bytes.size == 0 ||
        !stbi_info_from_memory(bytes.data, (int)bytes.size, &width, &height, &channels))
        return REFUSE_FILE(loader, request, RINGFX_INVALID, "is not a PNG, TGA or BMP image");
    /* A BMP stored from the top has a negative height. */
    const long long rows = llabs(height);
    if (width > RINGFX_MAX_TEXTURE_SIZE || rows > RINGFX_MAX_TEXTURE_SIZE)
        return REFUSE_FILE(loader, request, RINGFX_TOO_LARGE,
                           "is %d x %lld pixels; allowed: up to %d each way", width, rows,
                           RINGFX_MAX_TEXTURE_SIZE);
    if (width <= 0 || rows == 0)
        return REFUSE_FILE(loader, request, RINGFX_INVALID, "has no pixels");
    if ((unsigned long long)(width * rows) > bytes.size * MOST_PIXELS_A_BYTE)
        return REFUSE_FILE(loader, request, RINGFX_INVALID, "is far too short for %d x %lld pixels",
                           width, rows);
    bool cut_short;
    desc->pixels = decode_pixels(bytes, &width, &height, &cut_short);
    if (!desc->pixels)
        return REFUSE_FILE(loader, request, RINGFX_INVALID, "is a damaged or unsupported image");
    if (cut_short)
        ringfx_loader_report(
            loader, WARNING "%s names \"%s\", which is cut short; what is missing is left blank",
            request->place, request->path);
    desc->width = (uint32_t)width;
    desc->height = (uint32_t)height;
    return RINGFX_OK;
}

ringfx_result ringfx_read_image(const Loader *loader, const FileRequest *request,
                                ringfx_texture_desc *desc) {
    ringfx_bytes bytes;
    TRY(ringfx_open_file(loader, request, &bytes));
    const ringfx_result result = decode(loader, request, bytes, desc);
    ringfx_close_file(loader, bytes);
    return result;
}

void ringfx_free_pixels(const uint8_t *pixels) {
    stbi_image_free((void *)pixels);
}
