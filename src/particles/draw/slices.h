/* Draws the blended particles into a buffer of their own, from near to far in a few slices, and
 * lays that over the target. It saves fill on any GPU in two ways. Between slices, pixels that have
 * become opaque get the nearest depth, so the early depth test rejects all that lies behind, and a
 * quad behind such pixels alone is not set up. And the buffer may have half the resolution.
 *
 * The GPU decides whether a view is deep enough for that, and empties the draws of the other way.
 * All of this is rasterising, so it adds no memory barrier. */
#ifndef RINGFX_PARTICLES_DRAW_SLICES_H
#define RINGFX_PARTICLES_DRAW_SLICES_H

#include "particles/draw/surfaces.h"

typedef struct Slices {
    GLuint color, depth, cells;
    GLuint framebuffer, depth_framebuffer, cell_framebuffer;
    uint32_t width, height;
    bool wide;              /* the colour has 32 bits a channel, and not 16 */
    uint64_t refused_bytes; /* the smallest size that the driver could not give, or 0 */
    Variants begin, mask, close, end;
} Slices;

/* Frees the buffer, if there is one. */
void ringfx_slices_free(ringfx_context *context, Slices *slices);

ringfx_result ringfx_slices_require(const Loading *loading, Slices *slices);

/* Makes room for the view at full resolution, or at half. False if it does not fit. */
bool ringfx_slices_fit(ringfx_context *context, Slices *slices, ResolvedView *view, bool halved);

/* After the surfaces are counted. The buffer's textures are bound, and the target is left so. */
void ringfx_slices_draw(const Slices *slices, const SurfacePass *surfaces,
                        const SurfaceInput *input);

/* Draws a triangle with each program, in the state of its real draws. */
void ringfx_slices_warm_up(const Slices *slices, const SurfacePass *surfaces, const Device *device,
                           const ResolvedView *view);

#endif
