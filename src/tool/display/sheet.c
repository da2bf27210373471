#include "sheet.h"

#include "system/message.h"

#include <math.h>
#include <stdio.h>

enum {
    GAP = 2, /* pixels between pictures */
    MOST_IN_ONE_ROW = 3
};

bool sheet_create(Sheet *sheet, const Options *options) {
    const int count = (int)options->times.count;
    *sheet = (Sheet){.columns = count <= MOST_IN_ONE_ROW ? count : (int)ceil(sqrt(count))};
    const int rows = (count + sheet->columns - 1) / sheet->columns;
    const CanvasDesc desc = {.width = sheet->columns * ((int)options->size[0] + GAP) - GAP,
                             .height = rows * ((int)options->size[1] + GAP) - GAP,
                             .color_format = GL_RGBA8,
                             .no_depth = true};
    if (desc.width > LARGEST_PICTURE || desc.height > LARGEST_PICTURE)
        return complain("the sheet would be %d x %d pixels, and may be %d each way; use a smaller "
                        "--size or fewer --times",
                        desc.width, desc.height, LARGEST_PICTURE);
    if (!overlay_create(&sheet->overlay) || !canvas_create(&desc, &sheet->canvas))
        return false;
    canvas_clear(&sheet->canvas, (const float[]){0.2F, 0.2F, 0.2F, 1});
    return true;
}

void sheet_destroy(Sheet *sheet) {
    overlay_destroy(&sheet->overlay);
    canvas_destroy(&sheet->canvas);
}

void sheet_add(Sheet *sheet, uint32_t index, const Canvas *picture, double seconds) {
    const int width = picture->width, height = picture->height;
    const int left = (int)index % sheet->columns * (width + GAP);
    const int bottom = sheet->canvas.height - height - (int)index / sheet->columns * (height + GAP);
    glBlitNamedFramebuffer(picture->framebuffer, sheet->canvas.framebuffer, 0, 0, width, height,
                           left, bottom, left + width, bottom + height, GL_COLOR_BUFFER_BIT,
                           GL_NEAREST);
    char label[32];
    snprintf(label, sizeof label, "%.4g s", seconds);
    canvas_bind(&sheet->canvas);
    glViewport(left, bottom, width, height);
    overlay_begin(&sheet->overlay, width, height);
    overlay_add(&sheet->overlay, label, (const uint8_t[]){235, 235, 235, 255});
    overlay_draw(&sheet->overlay);
}
