/* Images are noted while the layers are read and loaded afterwards, when each layer's flipbook and
 * blend are known and every use of one file can share its decoding. */
#ifndef RINGFX_FILE_IMAGES_H
#define RINGFX_FILE_IMAGES_H

#include "io/files.h"
#include "node.h"

typedef struct ImageUse {
    struct ImageUse *next;
    ringfx_phrase place;
    FileRequest file;
    const ringfx_layer_desc *layer;
    ringfx_texture *texture; /* a field of the layer */
    bool tried;              /* by an upload, whether or not it gave a texture */
    bool owns_texture;       /* an upload made the texture for this use, and not an earlier one */
} ImageUse;

/* Adds to the end of the uses. The node is a path. */
ringfx_result ringfx_note_image(const Node *node, const ringfx_layer_desc *layer,
                                ringfx_texture *texture, ImageUse **uses);

/* The decoded image, with the grid and the flags that this use gives it. */
ringfx_texture_desc ringfx_image_as_used(const ImageUse *use, const ringfx_texture_desc *decoded);

#endif
