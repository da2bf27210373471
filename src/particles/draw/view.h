/* From a host's view, and what GL says of its target, to all that a draw needs. */
#ifndef RINGFX_PARTICLES_DRAW_VIEW_H
#define RINGFX_PARTICLES_DRAW_VIEW_H

#include "gl/context.h"
#include "particles/gpu/records.h"

typedef struct ResolvedView {
    View constants;
    ringfx_target target; /* filled in, whether enabled or not */
    GLuint depth_texture;
    /* How the renderer has chosen to draw it. */
    bool sorted;    /* the list is in order of bucket */
    bool splatting; /* the cull draws the tiny particles into the splats */
} ResolvedView;

ringfx_result ringfx_view_resolve(ringfx_context *context, const ringfx_view *view,
                                  ResolvedView *resolved);

#endif
