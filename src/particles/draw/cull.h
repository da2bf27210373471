/* Makes the list of what a view can see, in order if anything needs that. */
#ifndef RINGFX_PARTICLES_DRAW_CULL_H
#define RINGFX_PARTICLES_DRAW_CULL_H

#include "particles/draw/splats.h"
#include "particles/draw/view.h"
#include "particles/gpu/list.h"

typedef struct CullPass {
    Variants plain, splatting, sorting;
    Variants strands, strands_sorting;
} CullPass;

ringfx_result ringfx_cull_require(const Loading *loading, Features features, CullPass *pass,
                                  List *list);

/* In both, the pool, the textures and the View are bound. */
void ringfx_cull_and_sort(const CullPass *pass, Device *device, const Pool *pool, const List *list,
                          const ResolvedView *view, const Needs *live);

/* Without splats, the tiny particles are listed too. */
void ringfx_cull_in_any_order(const CullPass *pass, Device *device, const Pool *pool,
                              const List *list, const Splats *splats, Features live);

#endif
