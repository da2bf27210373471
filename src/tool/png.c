#include "png.h"

#include "message.h"
#include "output.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

static bool write_pixels(const Canvas *canvas, const uint8_t *pixels, const char *path) {
    Output output;
    if (!output_open(&output, path))
        return false;
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png_to_func(write_bytes, output.file, canvas->width, canvas->height,
                               PICTURE_CHANNELS, pixels, 0))
        return output_commit(&output);
    output_discard(&output);
    return complain("cannot write %s: out of memory", path);
}

bool png_write(const Picture *picture, const char *path) {
    uint8_t *pixels = picture_read(picture);
    const bool written = pixels && write_pixels(&picture->display, pixels, path);
    free(pixels);
    return written;
}
