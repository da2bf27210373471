#include "export.h"

#include "system/message.h"

static bool fits(int side, int count) {
    return side >= 1 && count >= 1 && side <= LARGEST_EXPORT / count;
}

static bool draw_frames(const ExportDesc *desc, Stage *stage, const Travel *travel,
                        Picture *picture, const Camera *camera, const Canvas *sheet) {
    const int count = desc->grid[0] * desc->grid[1], width = desc->size[0], height = desc->size[1];
    for (int i = 0; i < count; i++) {
        stage_seek(stage, travel, desc->start + (desc->end - desc->start) * (i + 0.5) / count);
        if (!picture_draw(picture, stage->world, camera))
            return complain("%s", ringfx_context_last_error(stage->context));
        const int left = i % desc->grid[0] * width,
                  top = sheet->height - i / desc->grid[0] * height;
        glBlitNamedFramebuffer(picture->display.framebuffer, sheet->framebuffer, 0, 0, width,
                               height, left, top - height, left + width, top, GL_COLOR_BUFFER_BIT,
                               GL_NEAREST);
        glFinish();
    }
    return true;
}

bool export_picture(const ExportDesc *desc, Stage *stage, const Travel *travel,
                    const PictureSettings *settings, const Camera *camera, const char *path) {
    if (!stage->world)
        return complain("There is nothing to export, since the effect does not load.");
    if (!fits(desc->size[0], desc->grid[0]) || !fits(desc->size[1], desc->grid[1]))
        return complain("A picture may have 1 to %d pixels each way.", LARGEST_EXPORT);
    PictureSettings own = *settings;
    own.transparent = desc->transparent;
    own.backdrop.grid = GRID_NONE;
    if (desc->transparent)
        own.backdrop = (Backdrop){.has_ground = own.backdrop.has_ground, .unit = 1};
    const CanvasDesc sheet_desc = {desc->size[0] * desc->grid[0], desc->size[1] * desc->grid[1],
                                   GL_RGBA8, true};
    Picture picture;
    Canvas sheet = {0};
    const bool written = picture_create(&picture, &own, desc->size[0], desc->size[1]) &&
                         canvas_create(&sheet_desc, &sheet) &&
                         draw_frames(desc, stage, travel, &picture, camera, &sheet) &&
                         picture_save(&sheet, desc->transparent, path);
    canvas_destroy(&sheet);
    picture_destroy(&picture);
    return written;
}
