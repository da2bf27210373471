/* Draws a view's list: one call for solid quads, one for each mesh, and one for all that blends. */
#ifndef RINGFX_PARTICLES_DRAW_SURFACES_H
#define RINGFX_PARTICLES_DRAW_SURFACES_H

#include "particles/assets/resources.h"
#include "particles/draw/view.h"
#include "particles/gpu/list.h"

typedef struct SurfacePass {
    GLuint vertex_array; /* empty: vertex shaders read the pool */
    Buffer draws;        /* indirect arguments, one row a bucket */
    Variants arguments, arguments_sorting;
    Variants blended, solid_quads, meshes;
} SurfacePass;

typedef struct DepthRange {
    float near_depth, far_depth;
} DepthRange;

/* After a failure, destroy it all the same. */
ringfx_result ringfx_surfaces_create(ringfx_context *context, SurfacePass *pass);
void ringfx_surfaces_destroy(ringfx_context *context, SurfacePass *pass);

ringfx_result ringfx_surfaces_require(const Loading *loading, Features features, SurfacePass *pass);

/* Finds each bucket's run of the list. The pool, the textures and the View are bound, and a
 * storage barrier has passed. */
void ringfx_surfaces_count(const SurfacePass *pass, const Resources *resources, const List *list,
                           const ResolvedView *view, uint64_t solid_buckets, DepthRange range);

/* The rest come after that, once the host's raster state is saved. */
void ringfx_surfaces_set_target(const SurfacePass *pass, const GladGLContext *gl,
                                const ResolvedView *view);
void ringfx_surfaces_draw_solids(const SurfacePass *pass, const Device *device, const Needs *live);
void ringfx_surfaces_draw_blended(const SurfacePass *pass, const Device *device,
                                  const ResolvedView *view, Features live, DepthRange range);

/* Draws a triangle with each program of this level that is built, in the state of its real draws.
 */
void ringfx_surfaces_warm_up(const SurfacePass *pass, const Device *device, uint32_t level);

#endif
