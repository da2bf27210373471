/* Every texture of a world lies in one array texture, so that particles of all layers can be
 * sorted together and drawn in one call. A frame is an aligned square with mipmaps of its own, so
 * nothing bleeds between frames. */
#ifndef RINGFX_PARTICLES_ATLAS_H
#define RINGFX_PARTICLES_ATLAS_H

#include "particles/gpu.h"

typedef struct Atlas {
    GLuint texture;
    uint32_t pages;
    Regions regions; /* of texels, in Morton order */
} Atlas;

void ringfx_atlas_destroy(ringfx_context *context, Atlas *atlas);

/* In both, the description has its size and grid filled in. */
ringfx_result ringfx_atlas_place(ringfx_context *context, Atlas *atlas,
                                 const ringfx_texture_desc *desc, Cells *cells);

/* Copies from the buffer of pixels or, if that is empty, from the description's GL texture. */
void ringfx_atlas_copy(const Gpu *gpu, const Atlas *atlas, const ringfx_texture_desc *desc,
                       const Buffer *pixels, Cells cells);

#endif
