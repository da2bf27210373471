/* Additive particles of a few pixels are cheaper to add up in the cull than to rasterise. They go
 * to a buffer of tiles, which one draw adds to the target. */
#ifndef RINGFX_PARTICLES_DRAW_SPLATS_H
#define RINGFX_PARTICLES_DRAW_SPLATS_H

#include "particles/gpu/programs.h"
#include "particles/gpu/records.h"

typedef struct Splats {
    Buffer buffer;
    uint32_t columns, rows; /* of the view being drawn */
    uint64_t refused_bytes; /* the smallest size that the driver could not give, or 0 */
    Variants begin, composite;
} Splats;

ringfx_result ringfx_splats_require(const Loading *loading, Splats *splats);

/* Sizes the tiles for a view. If they do not fit, its particles are all drawn as quads. */
bool ringfx_splats_fit(ringfx_context *context, Splats *splats, View *view);

/* Before the cull, after a storage barrier: binds the tiles and makes them ready. */
void ringfx_splats_begin(const GladGLContext *gl, const Splats *splats);

/* With the raster state set for blending. */
void ringfx_splats_composite(const GladGLContext *gl, const Splats *splats);

#endif
