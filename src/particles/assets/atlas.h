/* Every texture of a world lies in one array texture, so that particles of all layers can be
 * sorted together and drawn in one call. A frame is an aligned square with mipmaps of its own, so
 * nothing bleeds between frames. */
#ifndef RINGFX_PARTICLES_ASSETS_ATLAS_H
#define RINGFX_PARTICLES_ASSETS_ATLAS_H

#include "core/regions.h"
#include "particles/gpu/programs.h"
#include "particles/gpu/records.h"

typedef struct Atlas {
    GLuint texture;
    uint32_t pages;
    Regions regions; /* of texels, in Morton order */
    Variants copy, mipmap;
} Atlas;

void ringfx_atlas_destroy(ringfx_context *context, Atlas *atlas);

/* The programs for ringfx_atlas_copy. */
ringfx_result ringfx_atlas_require(const Loading *loading, Atlas *atlas);

/* In both, the description has its size and grid filled in. */
ringfx_result ringfx_atlas_place(ringfx_context *context, Atlas *atlas,
                                 const ringfx_texture_desc *desc, Cells *cells);

/* Copies from the description's GL texture or, without one, from the buffer of pixels. The buffer
 * is bound either way. */
void ringfx_atlas_copy(const Device *device, const Atlas *atlas, const ringfx_texture_desc *desc,
                       const Buffer *pixels, Cells cells);

#endif
