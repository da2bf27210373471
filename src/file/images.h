/* Images are noted while the layers are read and loaded afterwards, when each layer's flipbook and
 * blend are known and every use of one file can share its decoding. */
#ifndef RINGFX_FILE_IMAGES_H
#define RINGFX_FILE_IMAGES_H

#include "node.h"

/* The texture is a field of the layer being read, and the node is a path. */
ringfx_result ringfx_note_image(const Node *node, ringfx_texture *texture);

/* Fills in every texture that was noted. */
ringfx_result ringfx_load_images(Loader *loader);

/* Ends the ids that ringfx_load_images made, even if it failed. */
void ringfx_release_images(Loader *loader);

#endif
