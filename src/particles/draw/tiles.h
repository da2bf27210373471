/* What a view keeps for each tile of its pixels, as glsl/draw/tiles.glsl describes: marks, and
 * blocks of light. Additive particles of a few pixels are cheaper to add up in the cull than to
 * rasterise, on any GPU: a triangle costs set-up, and shades whole blocks of 2 x 2 pixels. */
#ifndef RINGFX_PARTICLES_DRAW_TILES_H
#define RINGFX_PARTICLES_DRAW_TILES_H

#include "particles/gpu/programs.h"
#include "particles/gpu/records.h"

typedef struct Tiles {
    Buffer buffer; /* it always has a row, since the cull always binds it */
    GLuint texels; /* a buffer texture over all but the blocks */
    uint32_t cells, tile_blocks, gap_blocks; /* that it has room for */
    uint64_t refused_bytes; /* the smallest size that the driver could not give, or 0 */
    Variants begin, composite;
} Tiles;

/* Also shrinks them again. Leaves them alone when it fails. */
ringfx_result ringfx_tiles_create(ringfx_context *context, Tiles *tiles);
void ringfx_tiles_destroy(ringfx_context *context, Tiles *tiles);

ringfx_result ringfx_tiles_require(const Loading *loading, Features features, Tiles *tiles);

/* Makes room for a view's marks and, if asked, for its blocks, and tells the view where they lie.
 * False if they do not fit. */
bool ringfx_tiles_fit(ringfx_context *context, Tiles *tiles, View *view, bool tile_blocks,
                      uint32_t gap_blocks);

/* After a barrier for buffer updates. */
void ringfx_tiles_clear_marks(const ringfx_context *context, const Tiles *tiles, const View *view);

/* Makes them ready for the cull. They and the list are bound, and a storage barrier has passed. */
void ringfx_tiles_begin(const GladGLContext *gl, const Tiles *tiles, const View *view);

/* Adds the light in front to the target, with the raster state set for blending. */
void ringfx_tiles_composite(const GladGLContext *gl, const Tiles *tiles, uint32_t tile_count);

#endif
