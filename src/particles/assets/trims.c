#include "particles/assets/trims.h"

#include "macros.h"

enum {
    ALL_EMPTY = 255
};

/* Texels that are empty from each side, in the order of Trims. */
static void measure_frame(const ringfx_texture_desc *desc, uint32_t frame, const uint32_t size[2],
                          uint32_t empty[4]) {
    const size_t left = (size_t)(frame % desc->columns) * size[0];
    const size_t top = (size_t)(frame / desc->columns) * size[1];
    for (size_t side = 0; side < 4; side++)
        empty[side] = size[side % 2];
    for (uint32_t y = 0; y < size[1]; y++) {
        const uint8_t *texel = desc->pixels + 4 * ((top + y) * desc->width + left);
        for (uint32_t x = 0; x < size[0]; x++, texel += 4) {
            if (!texel[3] && !(desc->premultiplied && (texel[0] || texel[1] || texel[2])))
                continue;
            empty[0] = MIN(empty[0], x);
            empty[1] = MIN(empty[1], size[1] - 1 - y);
            empty[2] = MIN(empty[2], size[0] - 1 - x);
            empty[3] = MIN(empty[3], y);
        }
    }
}

Trims ringfx_trims_of(const ringfx_texture_desc *desc, uint32_t cell_side) {
    const uint32_t size[] = {desc->width / desc->columns, desc->height / desc->rows};
    const uint32_t frames = desc->columns * desc->rows;
    Trims trims = {0};
    memset(trims.sides, ALL_EMPTY, MIN(frames, TRIMS) * sizeof trims.sides[0]);
    for (uint32_t frame = 0; frame < frames; frame++) {
        uint32_t empty[4];
        measure_frame(desc, frame, size, empty);
        for (size_t side = 0; side < 4; side++) {
            /* Resampling into the cell spreads a texel, and so does filtering. */
            const double share = (empty[side] - 0.5) / size[side % 2] - 1.0 / cell_side;
            uint8_t *kept = &trims.sides[frame % TRIMS][side];
            *kept = MIN(*kept, (uint8_t)(ALL_EMPTY * fmax(share, 0)));
        }
    }
    for (size_t i = 0; i < sizeof trims.sides; i++)
        trims.any |= trims.sides[i / 4][i % 4] != 0;
    return trims;
}
