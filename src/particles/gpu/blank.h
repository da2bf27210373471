/* Drivers finish compiling a program when it is first used, for the state of that moment. So to
 * warm one up, it is used with a buffer of zeros behind every block: that is a dispatch of no
 * groups, and a view in which every vertex is the same point. */
#ifndef RINGFX_PARTICLES_GPU_BLANK_H
#define RINGFX_PARTICLES_GPU_BLANK_H

#include "particles/gpu/programs.h"

ringfx_result ringfx_blank_create(ringfx_context *context, Buffer *blank);
void ringfx_blank_bind(const GladGLContext *gl, const Buffer *blank);

/* Dispatches each compute program of the set that is, or is not, one of glsl/draw. */
void ringfx_blank_dispatch(const GladGLContext *gl, const Buffer *blank, const ProgramSet *programs,
                           bool of_draw);

#endif
