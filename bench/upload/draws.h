/* Times frames of 10,000 draws, each with 64 bytes of uniforms of its own. */
#ifndef RINGFX_BENCH_UPLOAD_DRAWS_H
#define RINGFX_BENCH_UPLOAD_DRAWS_H

#include <ringfx/context.h>

void bench_draws(ringfx_context *context, uint32_t repeats, uint32_t frames);

#endif
