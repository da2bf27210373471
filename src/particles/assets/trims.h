/* The empty borders of an image's frames, which quads leave out. */
#ifndef RINGFX_PARTICLES_ASSETS_TRIMS_H
#define RINGFX_PARTICLES_ASSETS_TRIMS_H

#include "particles/gpu/records.h"

typedef struct Trims {
    /* In 255ths of a frame: left, bottom, right and top. A frame has the row of its number modulo
     * TRIMS, which holds what is empty in all frames that share it. */
    uint8_t sides[TRIMS][4];
    bool any; /* is above zero */
} Trims;

/* The description has pixels, and its grid is filled in. */
Trims ringfx_trims_of(const ringfx_texture_desc *desc, Cells cells);

#endif
