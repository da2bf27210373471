#include "picture.h"

#include <stdlib.h>
#include <string.h>

void take_picture_through(Picture *picture, const float view[16]) {
    const float zoom = 2.0F / PICTURE_SIDE;
    const float projection[16] = {zoom, 0, 0, 0, 0, zoom, 0, 0, 0, 0, -0.01F, 0, -1, -1, -1, 1};
    Canvas canvas;
    ck_assert(canvas_create(&(CanvasDesc){.width = PICTURE_SIDE, .height = PICTURE_SIDE}, &canvas));
    ASSERT_OK(ringfx_world_draw(world, &(ringfx_view){.view = view, .projection = projection}));
    float *pixels = canvas_read(&canvas);
    ck_assert_ptr_nonnull(pixels);
    memcpy(picture->pixels, pixels, sizeof picture->pixels);
    free(pixels);
    canvas_destroy(&canvas);
}

void take_picture(Picture *picture, float left) {
    take_picture_through(picture, (float[]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -left, 0, -100, 1});
}

Mark mark_in(const Picture *picture, int left, int bottom, int side) {
    Mark mark = {0};
    double xx = 0, xy = 0, yy = 0;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            if (length_of(picture->pixels[bottom + row][left + column]) > 0) {
                const double x = column + 0.5 - side / 2.0, y = row + 0.5 - side / 2.0;
                mark.area++;
                xx += x * x;
                xy += x * y;
                yy += y * y;
            }
    mark.degrees = atan2(-2 * xy, yy - xx) * 90 / PI;
    memcpy(mark.color, picture->pixels[bottom + side / 2][left + side / 2], sizeof mark.color);
    return mark;
}

double picture_difference(const Picture *a, const Picture *b) {
    ck_assert_double_gt(mark_in(a, 0, 0, PICTURE_SIDE).area, 0);
    double largest = 0;
    for (int row = 0; row < PICTURE_SIDE; row++)
        for (int column = 0; column < PICTURE_SIDE; column++)
            largest =
                fmax(largest, distance_between(a->pixels[row][column], b->pixels[row][column]));
    return largest;
}
