/* Draws a view's list: one call for solid quads, one for each mesh, and one for all that blends. */
#ifndef RINGFX_PARTICLES_DRAW_SURFACES_H
#define RINGFX_PARTICLES_DRAW_SURFACES_H

#include "particles/assets/resources.h"
#include "particles/draw/view.h"
#include "particles/gpu/list.h"

typedef struct SurfacePass {
    GLuint vertex_array; /* empty: vertex shaders read the pool */
    Buffer draws;        /* indirect arguments, one row a draw */
    Variants arguments, arguments_sorting;
    Variants blended, styled_sprites, solid_quads, meshes, styled_meshes;
} SurfacePass;

typedef struct DepthRange {
    float near_depth, far_depth;
} DepthRange;

typedef struct SurfaceInput {
    const Device *device;
    const ResolvedView *view;
    const Needs *live;
    DepthRange range;
    uint32_t part; /* of the order */
} SurfaceInput;

/* What multiplies or has a pixel hook lies in these, and cannot be drawn from near to far. */
static inline bool is_inner(const SurfaceInput *input) {
    return input->part > 0 && input->part <= input->view->constants.inner_parts;
}

/* After a failure, destroy it all the same. */
ringfx_result ringfx_surfaces_create(ringfx_context *context, SurfacePass *pass);
void ringfx_surfaces_destroy(ringfx_context *context, SurfacePass *pass);

ringfx_result ringfx_surfaces_require(const Loading *loading, Features features, SurfacePass *pass);

/* Finds each draw's run of the list. The pool, the textures and the View are bound, and a storage
 * barrier has passed. */
void ringfx_surfaces_count(const SurfacePass *pass, const SurfaceInput *input,
                           const Resources *resources, const List *list);

/* The rest come after that, once the host's raster state is saved. */
void ringfx_surfaces_set_target(const SurfacePass *pass, const GladGLContext *gl,
                                const ResolvedView *view);

/* They set blending and the depth mask, but not the depth test. */
void ringfx_surfaces_draw_solids(const SurfacePass *pass, const SurfaceInput *input,
                                 uint32_t first_row, uint32_t stratum);
void ringfx_surfaces_draw_blended(const SurfacePass *pass, const SurfaceInput *input, uint32_t row,
                                  uint32_t stratum);

/* The items of one value of Style.apart. A program of 0 is the one for all that blends. */
void ringfx_surfaces_draw_apart(const SurfacePass *pass, const SurfaceInput *input, uint32_t apart,
                                GLuint program);

/* Draws a triangle with each program that is built, in the state of its real draws. */
void ringfx_surfaces_warm_up(const SurfacePass *pass, const Device *device);

void ringfx_surfaces_warm_up_hook(const Device *device, const Program *program);

static inline void draw_row(const GladGLContext *gl, GLenum mode, uint32_t row) {
    const uintptr_t offset = row * sizeof(uvec4);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer
    gl->DrawArraysIndirect(mode, (const void *)offset);
}

static inline GLenum depth_function(const ResolvedView *view) {
    return view->constants.nearer > 0 ? GL_GEQUAL : GL_LEQUAL;
}

static inline void test_depth(const GladGLContext *gl, const ResolvedView *view) {
    (view->target.has_depth ? gl->Enable : gl->Disable)(GL_DEPTH_TEST);
    if (view->target.has_depth)
        gl->DepthFunc(depth_function(view));
}

/* For laying a picture over the target. */
static inline void set_flat(const GladGLContext *gl) {
    gl->Disable(GL_DEPTH_TEST);
    gl->Enablei(GL_BLEND, 0);
}

#endif
