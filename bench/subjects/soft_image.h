/* The image of a puff: white, with an alpha of (1 - r^2)^2. ringfx's disc has the same formula. */
#ifndef RINGFX_BENCH_SOFT_IMAGE_H
#define RINGFX_BENCH_SOFT_IMAGE_H

#include <stdint.h>

#define SOFT_MEAN_ALPHA 0.261799F /* pi / 12 */

/* At a point from -1 to 1 on each axis. */
float soft_alpha(float x, float y);

/* A square of RGBA8. The caller frees it. */
uint8_t *soft_image(uint32_t side);

#endif
