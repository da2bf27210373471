/* Gives a layer its image, and finds the flipbook for the frames that the source shows of it. */
#ifndef RINGFX_IMPORT_SHEET_H
#define RINGFX_IMPORT_SHEET_H

#include "assets/image.h"

typedef struct Sheet {
    const Image *image;
    uint32_t columns, rows;
    Amount frame; /* over life, in cells from the top left */
    bool wraps;   /* otherwise it stays on the last */
    float fps;    /* above 0, the frame goes on from its start at this rate */
} Sheet;

/* The columns or the rows of a grid: from 1 to 64. */
uint32_t cells_across(Layer *layer, const char *from, float count);

/* The lifetime must be set. */
void set_sheet(Layer *layer, const char *from, Sheet sheet);

#endif
