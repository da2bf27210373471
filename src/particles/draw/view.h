/* From a host's view, and what GL says of its target, to all that a draw needs. */
#ifndef RINGFX_PARTICLES_DRAW_VIEW_H
#define RINGFX_PARTICLES_DRAW_VIEW_H

#include "particles/draw/target.h"
#include "particles/gpu/device.h"

typedef struct ResolvedView {
    View constants;
    ringfx_target target; /* filled in, whether enabled or not */
    GLuint depth_texture, color_texture;
    bool asks_half;
    TargetDetails details;
    /* How it is drawn, besides what the constants say. */
    bool sorted;        /* the list is in order of bucket */
    bool strata;        /* particles of both resolutions may overlap */
    bool lifts_scissor; /* the host's is on, and does not fit a buffer of half the resolution */
} ResolvedView;

/* It asks GL only about what these features can use. */
ringfx_result ringfx_view_resolve(const Device *device, const ringfx_view *view, Features features,
                                  ResolvedView *resolved);

static inline Features drawn_features(const ResolvedView *view, const Needs *live) {
    return live->features |
           (view->constants.halving || view->constants.gap_items ? WITH(TILES) : 0);
}

#endif
