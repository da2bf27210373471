/* Every texture of a world lies in one array texture, so that particles of all layers can be
 * sorted together and drawn in one call. A frame lies texel for texel in aligned squares, with
 * mipmaps of its own, so nothing bleeds between frames. */
#ifndef RINGFX_PARTICLES_ASSETS_ATLAS_H
#define RINGFX_PARTICLES_ASSETS_ATLAS_H

#include "core/regions.h"
#include "particles/gpu/programs.h"
#include "particles/gpu/records.h"

enum {
    PAGE_TEXELS = 1 << 2 * ATLAS_PAGE_BITS,
    MAX_PAGES = 256
};

/* For each page, the one that it has become, or NONE. */
typedef struct PageMoves {
    uint32_t to[MAX_PAGES];
} PageMoves;

typedef struct Atlas {
    GLuint texture;
    uint32_t pages;
    uint32_t kept_pages; /* those that it had when an effect was last loaded */
    Regions regions;     /* of texels, in Morton order */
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

/* Frees the pages that hold nothing, and moves the others down. Nothing changes if it fails. */
ringfx_result ringfx_atlas_trim(ringfx_context *context, Atlas *atlas, PageMoves *moves);

/* Frees the empty pages at its end that it has gained since an effect was last loaded. So a load
 * that fails leaves it as it was. */
void ringfx_atlas_retreat(ringfx_context *context, Atlas *atlas);

/* In texels: the width for axis 0, and the height for 1. */
static inline uint32_t frame_side(Cells cells, uint32_t axis, uint32_t mipmap) {
    return ((cells.shape >> axis * FRAME_SIDE_BITS & ((1U << FRAME_SIDE_BITS) - 1)) >> mipmap) + 1;
}

static inline uint32_t moved_address(const PageMoves *moves, uint32_t address) {
    return moves->to[address / PAGE_TEXELS] * PAGE_TEXELS + address % PAGE_TEXELS;
}

#endif
