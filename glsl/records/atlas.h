/* Where an image lies in the atlas, and how it gets there. */
#ifndef RINGFX_RECORDS_ATLAS_H
#define RINGFX_RECORDS_ATLAS_H

#define ATLAS_PAGE_BITS 10u /* a page is 1,024 texels wide */
#define TRIMS 64            /* later frames share those of earlier ones */

/* ringfx_texture_desc, for the copy into the atlas. */
#define COPY_FROM_PIXELS 0x1u
#define COPY_PREMULTIPLIED 0x2u
#define COPY_NORMAL_MAP 0x4u

/* Frames of 2^level texels a side, one after another in Morton order through the atlas. */
struct Cells {
    uint first, level, count, unused;
};

#endif
