/* A view is prepared (culled, and sorted if anything needs it) and then drawn. */
#ifndef RINGFX_PARTICLES_RENDERER_H
#define RINGFX_PARTICLES_RENDERER_H

#include "particles/splats.h"
#include "particles/view.h"

typedef struct Renderer {
    GLuint vertex_array; /* empty: vertex shaders read the pool */
    Buffer draws;        /* indirect arguments, one row a bucket */
    Splats splats;
    ResolvedView view;
    bool prepared, solids_drawn;
    bool sorted;    /* the list is in order of bucket */
    bool splatting; /* the cull has drawn the tiny particles into the splats */
} Renderer;

/* After a failure, destroy it all the same. */
ringfx_result ringfx_renderer_create(ringfx_context *context, Renderer *renderer);
void ringfx_renderer_destroy(ringfx_context *context, Renderer *renderer);

/* The two halves of a draw. The pool, the textures and the View are bound. */
void ringfx_cull(ringfx_world *world);
void ringfx_draw_list(ringfx_world *world, float near_depth, float far_depth);

#endif
