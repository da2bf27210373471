/* What is drawn in pieces: tends the trails, joins the ribbons, and lists the triangles of meshes
 * that blend. */
#ifndef RINGFX_PARTICLES_STEP_STRANDS_H
#define RINGFX_PARTICLES_STEP_STRANDS_H

#include "particles/gpu/pool.h"
#include "particles/gpu/programs.h"

typedef struct StrandPass {
    Variants trails, ribbons, triangles;
} StrandPass;

ringfx_result ringfx_strands_require(const Loading *loading, Features features, StrandPass *pass);

/* With an origin, it is between steps: trails move by that and do not advance. */
void ringfx_strands_run(const StrandPass *pass, ringfx_context *context, const Pool *pool,
                        Features live, const float *origin);

#endif
