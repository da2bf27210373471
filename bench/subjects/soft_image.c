#include "subjects/soft_image.h"

#include "harness/require.h"

#include <math.h>
#include <string.h>

float soft_alpha(float x, float y) {
    const float inside = fmaxf(1 - x * x - y * y, 0);
    return inside * inside;
}

uint8_t *soft_image(uint32_t side) {
    uint8_t(*pixels)[4] = require_memory((size_t)side * side, sizeof *pixels);
    memset(pixels, UINT8_MAX, (size_t)side * side * sizeof *pixels);
    for (uint32_t i = 0; i < side * side; i++) {
        const float x = (float)(2 * (i % side) + 1) / (float)side - 1;
        const float y = (float)(2 * (i / side) + 1) / (float)side - 1;
        pixels[i][3] = (uint8_t)lroundf(UINT8_MAX * soft_alpha(x, y));
    }
    return pixels[0];
}
