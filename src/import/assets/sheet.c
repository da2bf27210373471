#include "assets/sheet.h"

enum {
    MOST_ACROSS = 64,
    RESAMPLED_FRAMES = 32,
    RESAMPLED_COLUMNS = 8
};

uint32_t cells_across(Layer *layer, const char *from, float count) {
    if (count > MOST_ACROSS)
        approximate(layer, LOOK, from, "a sheet has at most 64 cells each way");
    return MIN(MAX(whole(count), 1), MOST_ACROSS);
}

static uint32_t cell_at(const Sheet *sheet, float frame) {
    const float cells = (float)(sheet->columns * sheet->rows);
    frame = floorf(frame + 1e-3F);
    const uint32_t cell = whole(sheet->wraps ? frame - cells * floorf(frame / cells) : frame);
    return MIN(cell, sheet->columns * sheet->rows - 1);
}

/* Shows these cells, from the sheet as it is if they are its first. */
static void show_cells(Layer *layer, const Sheet *sheet, const uint32_t *cells, uint32_t count) {
    Job *job = layer->job;
    ringfx_flipbook *flipbook = &layer->desc.flipbook;
    Rect *parts = job_take(job, count, sizeof(Rect));
    const float width = 1 / (float)sheet->columns, height = 1 / (float)sheet->rows;
    bool first = count > 1 || sheet->columns * sheet->rows == 1;
    for (uint32_t i = 0; i < count; i++) {
        parts[i] = (Rect){(float)(cells[i] % sheet->columns) * width,
                          (float)(cells[i] / sheet->columns) * height, width, height};
        first &= cells[i] == i;
    }
    const uint32_t side = whole(ceilf(sqrtf((float)count))), across = MAX(side, RESAMPLED_COLUMNS);
    flipbook->columns = first ? sheet->columns : MIN(count, across);
    flipbook->rows = first ? sheet->rows : (count + across - 1) / across;
    flipbook->frames = count < flipbook->columns * flipbook->rows ? count : 0;
    layer->desc.texture = image_texture(
        layer->draft,
        first ? sheet->image : image_cut(job, sheet->image, parts, count, MIN(count, across)));
    if (count == 1)
        *flipbook = (ringfx_flipbook){0};
}

static void show_run(Layer *layer, const Sheet *sheet, float first, uint32_t count) {
    count = MIN(MAX(count, 1), sheet->columns * sheet->rows);
    uint32_t *cells = job_take(layer->job, count, sizeof *cells);
    for (uint32_t i = 0; i < count; i++)
        cells[i] = cell_at(sheet, first + (float)i);
    show_cells(layer, sheet, cells, count);
}

void set_sheet(Layer *layer, const char *from, Sheet sheet) {
    ringfx_flipbook *flipbook = &layer->desc.flipbook;
    if (!sheet.image)
        return;
    const uint32_t cells = sheet.columns * sheet.rows;
    const Ramp middle = amount_middle(layer->job, sheet.frame);
    const float a = ramp_at(sheet.frame.low, 0).x, b = ramp_at(sheet.frame.high, 0).x,
                start = fminf(a, b);
    const float run = ramp_at(middle, 1).x - ramp_at(middle, 0).x;
    const uint32_t starts = whole(ceilf(fmaxf(a, b) - 1e-3F) - floorf(start + 1e-3F));
    const bool straight = ramp_curve(layer->job, middle).key_count <= 2 && run > 0;
    flipbook->random_start = starts > 1;
    if (cells == 1 || (amount_is_flat(sheet.frame) && sheet.fps <= 0)) {
        flipbook->still = true;
        show_run(layer, &sheet, start, starts);
        return;
    }
    const bool laps = straight && sheet.wraps && (run > (float)cells + 0.5F || starts > 1);
    if (sheet.fps > 0 || laps) {
        const ringfx_range life = layer->desc.lifetime;
        const bool once = sheet.fps <= 0 && fabsf(run - (float)cells) < 0.5F;
        flipbook->fps = once ? 0 : sheet.fps > 0 ? sheet.fps : run / fmaxf(middle_of(life), 1e-3F);
        if (!once && sheet.fps <= 0 && life.min != life.max)
            approximate(layer, LOOK, from, "all particles play their frames at one rate");
        if (starts > 1 && starts < cells)
            approximate(layer, LOOK, from, "particles start on any frame");
        show_run(layer, &sheet, starts > 1 ? 0 : start, cells);
        return;
    }
    flipbook->random_start = false;
    if (amount_is_random(layer->job, sheet.frame))
        approximate(layer, LOOK, from, "all particles show the frames of a typical one");
    if (straight && run < (float)cells + 0.5F && fabsf(run - roundf(run)) < 0.1F) {
        show_run(layer, &sheet, ramp_at(middle, 0).x, whole(run));
        return;
    }
    const uint32_t count = MIN(MAX(cells, RESAMPLED_FRAMES), MOST_ACROSS * 2);
    uint32_t *shown = job_take(layer->job, count, sizeof *shown);
    for (uint32_t i = 0; i < count; i++)
        shown[i] = cell_at(&sheet, ramp_at(middle, ((float)i + 0.5F) / (float)count).x);
    show_cells(layer, &sheet, shown, count);
    approximate(layer, LOOK, from,
                "a new sheet has the frames that show at even times of the life");
}
