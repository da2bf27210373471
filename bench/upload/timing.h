/* What the timings of uploads and of draws share. */
#ifndef RINGFX_BENCH_UPLOAD_TIMING_H
#define RINGFX_BENCH_UPLOAD_TIMING_H

#include "harness/median.h"
#include "headless.h"

/* Waits for the fence, if there is one, and deletes it. */
void await_frame(GLsync fence);

/* A separable program, from a file of this folder. */
GLuint load_stage(GLenum stage, const char *name);

#endif
