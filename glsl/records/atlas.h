/* Where an image lies in the atlas, and how it gets there. */
#ifndef RINGFX_RECORDS_ATLAS_H
#define RINGFX_RECORDS_ATLAS_H

#define ATLAS_PAGE_BITS 10u /* a page is 1,024 texels wide */
#define FRAME_SIDE_BITS 12u /* a frame is at most 4,096 */
#define TRIMS 64            /* later frames share those of earlier ones */

/* The most texels that a pixel takes in a row, and so the most squares in a cell: at its last
 * mipmap a square is one texel, and a pixel may cover the whole frame. */
#define MOST_TAPS 16u

/* ringfx_texture_desc, for the copy into the atlas. */
#define COPY_FROM_PIXELS 0x1u
#define COPY_PREMULTIPLIED 0x2u
#define COPY_NORMAL_MAP 0x4u
#define COPY_PREMULTIPLIED_IN_SRGB 0x8u

/* The frames of an image. Each has a cell of 2^bits texels, one after another in Morton order
 * through the atlas. A cell is 1, 2, 4, 8 or 16 squares, which the frame fills along its longer
 * side.
 *
 * From the low bits up, `shape` has a frame's width less 1, its height less 1, and the last mipmap.
 * A square is 2 to the power of that wide. */
struct Cells {
    uint first, bits, count, shape;
};

#endif
