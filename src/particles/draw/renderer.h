/* A view is prepared (culled, and sorted if anything needs it) and then drawn. */
#ifndef RINGFX_PARTICLES_DRAW_RENDERER_H
#define RINGFX_PARTICLES_DRAW_RENDERER_H

#include "particles/draw/cull.h"
#include "particles/draw/slices.h"
#include "particles/effects/effects.h"
#include "particles/gpu/uploader.h"

typedef struct Renderer {
    Device *device;
    Uploader *uploader;
    const Resources *resources;
    const Effects *effects;
    List *list;
    CullPass cull;
    Tiles tiles;
    SurfacePass surfaces;
    Slices slices;
    ResolvedView view;
    bool prepared, solids_drawn;
    bool missed_colors; /* the log has heard that a view had no color_texture */
} Renderer;

/* The parts that it borrows are set. After a failure, destroy it all the same. */
ringfx_result ringfx_renderer_create(Renderer *renderer);
void ringfx_renderer_destroy(Renderer *renderer);

ringfx_result ringfx_renderer_require(const Loading *loading, Features features,
                                      Renderer *renderer);

/* Prepares the view, and if asked draws all of it at once. */
ringfx_result ringfx_renderer_begin(Renderer *renderer, const ResolvedView *view, const Needs *live,
                                    bool draws);

/* Draws a part of the prepared view. */
ringfx_result ringfx_renderer_draw_range(Renderer *renderer, const Needs *live, DepthRange range);

/* Adds each layer's cover in the view, in COVER_UNITS, to its word of the buffer. */
ringfx_result ringfx_renderer_measure(Renderer *renderer, const ResolvedView *view,
                                      const Needs *live, const Buffer *covers);

/* Uses those of the programs that are a view's, as draws of these features into its target would.
 */
void ringfx_renderer_warm_up(Renderer *renderer, const ResolvedView *view, Features features,
                             const Buffer *blank, const ProgramSet *programs);

/* Frees what these features do not need. */
ringfx_result ringfx_renderer_trim(Renderer *renderer, Features features);

#endif
