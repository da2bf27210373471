/* A contact sheet: the pictures of --times in rows, from the top left, each with its time. */
#ifndef RINGFX_TOOL_SHEET_H
#define RINGFX_TOOL_SHEET_H

#include "options.h"
#include "overlay.h"

typedef struct Sheet {
    Canvas canvas; /* sRGB bytes */
    Overlay overlay;
    int columns;
} Sheet;

/* Destroy it even if this fails. */
bool sheet_create(Sheet *sheet, const Options *options);

void sheet_destroy(Sheet *sheet);

/* Copies the picture to its place, and labels it there. */
void sheet_add(Sheet *sheet, uint32_t index, const Canvas *picture, double seconds);

#endif
