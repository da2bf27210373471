#include "particles/assets/trims.h"

#include "macros.h"
#include "particles/assets/atlas.h"

enum {
    ALL_EMPTY = 255
};

/* One axis of a frame: where it lies in the image, and the texels that it touches. */
typedef struct Span {
    double start, length;
    uint32_t first, end;
} Span;

static Span span_of(uint32_t texels, uint32_t frames, uint32_t nth) {
    const double length = (double)texels / frames;
    return (Span){nth * length, length, nth * texels / frames,
                  divide_up((nth + 1) * texels, frames)};
}

/* The share that is empty from each side, in the order of Trims. */
static void measure_frame(const ringfx_texture_desc *desc, uint32_t frame, double empty[4]) {
    const Span across = span_of(desc->width, desc->columns, frame % desc->columns);
    const Span down = span_of(desc->height, desc->rows, frame / desc->columns);
    const bool glows = desc->premultiplied || desc->premultiplied_in_srgb;
    uint32_t left = across.end, right = across.first, top = down.end, bottom = down.first;
    for (uint32_t y = down.first; y < down.end; y++) {
        const uint8_t *texel = desc->pixels + 4 * ((size_t)y * desc->width + across.first);
        for (uint32_t x = across.first; x < across.end; x++, texel += 4) {
            if (!texel[3] && !(glows && (texel[0] || texel[1] || texel[2])))
                continue;
            left = MIN(left, x);
            right = MAX(right, x + 1);
            top = MIN(top, y);
            bottom = y + 1;
        }
    }
    empty[0] = (left - across.start) / across.length;
    empty[1] = 1 - (bottom - down.start) / down.length;
    empty[2] = 1 - (right - across.start) / across.length;
    empty[3] = (top - down.start) / down.length;
}

/* The share of a frame by which resampling and filtering can spread a texel along an axis, besides
 * the pixels that trim_of() allows for. A frame that is too long for a pixel's taps is blurred
 * across by more than those. */
static double spread_along(Cells cells, uint32_t axis) {
    const uint32_t side = frame_side(cells, axis, 0);
    return frame_side(cells, 1 - axis, 0) > MOST_TAPS * side ? 1 : 1.5 / side;
}

Trims ringfx_trims_of(const ringfx_texture_desc *desc, Cells cells) {
    Trims trims = {0};
    memset(trims.sides, ALL_EMPTY, MIN(cells.count, TRIMS) * sizeof trims.sides[0]);
    for (uint32_t frame = 0; frame < cells.count; frame++) {
        double empty[4];
        measure_frame(desc, frame, empty);
        for (uint32_t side = 0; side < 4; side++) {
            const double share = fmin(empty[side], 1) - spread_along(cells, side % 2);
            uint8_t *kept = &trims.sides[frame % TRIMS][side];
            *kept = MIN(*kept, (uint8_t)(ALL_EMPTY * fmax(share, 0)));
        }
    }
    for (size_t i = 0; i < sizeof trims.sides; i++)
        trims.any |= trims.sides[i / 4][i % 4] != 0;
    return trims;
}
