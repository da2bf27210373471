/* Draws the world, and measures what shows. A unit is a pixel, and the origin is the bottom left
 * corner. */
#ifndef RINGFX_TESTS_EFFECTS_PICTURE_H
#define RINGFX_TESTS_EFFECTS_PICTURE_H

#include "fixture.h"

enum {
    PICTURE_SIDE = 256
};

typedef struct Picture {
    float pixels[PICTURE_SIDE][PICTURE_SIDE][4];
} Picture;

/* The camera looks down Z, and has (left, 0) at the picture's corner. */
void take_picture(Picture *picture, float left);
void take_picture_through(Picture *picture, const float view[16]);

/* What is lit in a square of the picture. */
typedef struct Mark {
    double area;
    double degrees; /* of its long axis, anticlockwise from upright; -90 to 90 */
    float color[3]; /* at the square's centre */
} Mark;

Mark mark_in(const Picture *picture, int left, int bottom, int side);

/* The largest between the colours of a pixel. The first picture must show something. */
double picture_difference(const Picture *a, const Picture *b);

#endif
