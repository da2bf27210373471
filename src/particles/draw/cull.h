/* Makes the list of what a view can see, in order if anything needs that. */
#ifndef RINGFX_PARTICLES_DRAW_CULL_H
#define RINGFX_PARTICLES_DRAW_CULL_H

#include "particles/draw/tiles.h"
#include "particles/draw/view.h"
#include "particles/gpu/list.h"

/* Each pair is without and with sorting. */
typedef struct CullPass {
    Variants particles[2], strands[2], triangles[2];
    Variants survey;
} CullPass;

typedef struct CullInput {
    Device *device;
    const Pool *pool;
    const List *list;
    const Tiles *tiles;
    const ResolvedView *view;
    const Needs *live;
} CullInput;

ringfx_result ringfx_cull_require(const Loading *loading, Features features, CullPass *pass,
                                  List *list);

/* In all of these, the pool, the textures and the View are bound. Each of the first two leaves what
 * it has listed ready for a shader's storage access. A survey lists only if the solids come first.
 */
void ringfx_cull_survey(const CullPass *pass, const CullInput *input);
void ringfx_cull_list(const CullPass *pass, const CullInput *input);

/* Adds each layer's cover to its word of the buffer. */
void ringfx_cull_measure(const CullPass *pass, const CullInput *input, const Buffer *covers);

#endif
