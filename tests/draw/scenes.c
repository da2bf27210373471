#include "scenes.h"

#include <stdlib.h>

void use_wide_canvas(GLenum color_format) {
    canvas_destroy(&studio.canvas);
    ck_assert(
        canvas_create(&(CanvasDesc){.width = WIDE, .height = HIGH, .color_format = color_format},
                      &studio.canvas));
    studio.view.depth_texture = studio.canvas.depth;
}

void use_tuning(ringfx_tuning tuning) {
    use_world((ringfx_world_desc){.capacity = 1 << 15, .trail_capacity = 64, .tuning = tuning});
}

Shot read_shot(void) {
    const Shot shot = {canvas_read(&studio.canvas)};
    ck_assert_ptr_nonnull(shot.pixels);
    return shot;
}

Shot draw_shot(void) {
    draw();
    return read_shot();
}

Difference compare_shots(Shot actual, Shot expected) {
    const int count = 4 * studio.canvas.width * studio.canvas.height;
    Difference difference = {0};
    double errors = 0, totals[2] = {0};
    for (int i = 0; i < count; i++) {
        const float error =
            fabsf(actual.pixels[i] - expected.pixels[i]) / fmaxf(expected.pixels[i], 1);
        difference.worst = error <= difference.worst ? difference.worst : error;
        errors += error;
        totals[0] += actual.pixels[i];
        totals[1] += expected.pixels[i];
    }
    ck_assert_double_gt(totals[1], 10);
    difference.mean = (float)(errors / count);
    difference.light = (float)fabs(totals[0] / totals[1] - 1);
    free(actual.pixels);
    free(expected.pixels);
    return difference;
}
