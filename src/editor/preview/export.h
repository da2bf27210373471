/* Writes what the viewport shows as a PNG: one moment, or the frames of a flipbook. */
#ifndef RINGFX_EDITOR_EXPORT_H
#define RINGFX_EDITOR_EXPORT_H

#include "stage.h"
#include "viewing/picture.h"

enum {
    LARGEST_EXPORT = 8192 /* pixels each way */
};

typedef struct ExportDesc {
    int size[2]; /* of a frame */
    int grid[2]; /* columns and rows, filled from the top left */
    /* Each frame shows the middle of its share of this time. */
    float start, end;
    bool transparent; /* no background, and a straight alpha */
} ExportDesc;

/* It leaves the stage at another time. False after complaining. */
bool export_picture(const ExportDesc *desc, Stage *stage, const Travel *travel,
                    const PictureSettings *settings, const Camera *camera, const char *path);

#endif
