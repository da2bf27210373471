/* Small pictures of images and meshes, made when first asked for. Set context; the rest starts as
 * zero. */
#ifndef RINGFX_EDITOR_THUMBNAILS_H
#define RINGFX_EDITOR_THUMBNAILS_H

#include <ringfx/document.h>

typedef struct Thumbnail {
    uint32_t gl_texture; /* sRGB bytes; 0 if the file cannot be read */
    uint32_t width, height;
    bool bottom_first;
} Thumbnail;

typedef struct Thumbnails {
    ringfx_context *context;
    struct KeptThumbnail *kept;
} Thumbnails;

/* For a TEXTURE or a MESH, whose path is absolute. One whose file has changed is made again. */
Thumbnail thumbnails_get(Thumbnails *thumbnails, const ringfx_value *value);

void thumbnails_destroy(Thumbnails *thumbnails);

#endif
