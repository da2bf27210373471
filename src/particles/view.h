/* From a host's view, and what GL says of its target, to all that a draw needs. */
#ifndef RINGFX_PARTICLES_VIEW_H
#define RINGFX_PARTICLES_VIEW_H

#include "gl/context.h"
#include "particles/shader_records.h"

typedef struct ResolvedView {
    View constants;
    ringfx_target target; /* filled in, whether enabled or not */
    GLuint depth_texture;
} ResolvedView;

ringfx_result ringfx_view_resolve(ringfx_context *context, const ringfx_view *view,
                                  ResolvedView *resolved);

#endif
