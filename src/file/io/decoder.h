/* PNG, TGA and BMP, as RGBA8. Not JPEG: a damaged one makes stb_image 2.27 write out of bounds. */
#ifndef RINGFX_FILE_DECODER_H
#define RINGFX_FILE_DECODER_H

#include "files.h"

/* Sets pixels, width and height. An image past the size limit is refused by its header, and one
 * that is cut short but can be decoded gets a warning. */
ringfx_result ringfx_read_image(const Loader *loader, const FileRequest *request,
                                ringfx_texture_desc *desc);

void ringfx_free_pixels(const uint8_t *pixels);

#endif
