#include "commands.h"
#include "display/sheet.h"
#include "display/shot.h"
#include "stage/device.h"
#include "system/message.h"
#include "system/output.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOMENTS = 16 /* of a sequence, that its camera has to show */
};

typedef struct Render {
    const Options *options;
    Shot shot;
    Sheet sheet; /* with --times */
    Camera camera;
} Render;

/* OUT.png becomes OUT_0001.png. All the numbers of a sequence are equally wide, so that they sort.
 * The caller frees the path. */
static char *path_of_frame(const Options *options, uint32_t frame) {
    const char *path = options->output;
    const size_t length = strlen(path), size = length + sizeof "_4294967295.png";
    const char *suffix = path + (length < strlen(".png") ? 0 : length - strlen(".png"));
    const bool named = strcmp(suffix, ".png") == 0 || strcmp(suffix, ".PNG") == 0;
    const int digits = (int)fmax(4, floor(log10(options_step_count(options))) + 1);
    char *numbered = allocate(size, 1);
    if (numbered)
        snprintf(numbered, size, "%.*s_%0*" PRIu32 "%s", named ? (int)(suffix - path) : (int)length,
                 path, digits, frame, named ? suffix : ".png");
    return numbered;
}

static bool can_write(const Options *options) {
    if (!options->sequence)
        return output_check(options->output, options->files[0]);
    char *first = path_of_frame(options, 1);
    const bool writable = first && output_check(first, options->files[0]);
    free(first);
    return writable;
}

static bool frame_moment(void *user, Stage *stage, uint32_t step) {
    Render *render = user;
    const uint32_t steps = options_step_count(render->options);
    if (step == 1)
        render->shot.framing.count = 0;
    bool wanted =
        step == steps || (render->options->sequence && (step - 1) % (steps / MOMENTS + 1) == 0);
    for (uint32_t i = 0; i < render->options->times.count; i++)
        wanted |= step == options_step_at(render->options, i);
    return !wanted || shot_add(&render->shot, stage, GLM_VEC3_ZERO);
}

static bool write_picture(Render *render, const Stage *stage, const char *path) {
    return picture_draw(&render->shot.picture, stage->source.world, &render->camera) &&
           picture_save(&render->shot.picture.display, false, path);
}

static bool write_frame(void *user, Stage *stage, uint32_t step) {
    char *path = path_of_frame(stage->options, step);
    const bool written = path && write_picture(user, stage, path);
    free(path);
    return written;
}

static bool add_to_sheet(void *user, Stage *stage, uint32_t step) {
    Render *render = user;
    const Options *options = render->options;
    for (uint32_t i = 0; i < options->times.count; i++) {
        if (step != options_step_at(options, i))
            continue;
        if (!picture_draw(&render->shot.picture, stage->source.world, &render->camera))
            return false;
        sheet_add(&render->sheet, i, &render->shot.picture.display, step / options->fps);
    }
    return true;
}

static bool has_many_moments(const Options *options) {
    return options->sequence || options->times.count > 0;
}

static bool write_all(Render *render, Stage *stage) {
    const Options *options = render->options;
    if (!has_many_moments(options))
        return write_picture(render, stage, options->output);
    ringfx_world_stats stats;
    return stage_renew(stage) &&
           stage_play(stage, options->sequence ? write_frame : add_to_sheet, render, &stats) &&
           (options->sequence || picture_save(&render->sheet.canvas, false, options->output));
}

static bool print_overdraw(const Render *render, const Stage *stage) {
    char text[OVERDRAW_TEXT_SIZE];
    return picture_describe_overdraw(&render->shot.picture, stage->source.world,
                                     stage->source.effect, &render->camera, text, sizeof text) &&
           puts(text) >= 0;
}

static void warn_of_no_particles(const Options *options, const ringfx_world_stats *stats) {
    const char *why =
        stats->total.requested == 0
            ? "none has been born yet; see the layers' spawn and delay, --time and --move"
        : stats->total.spawned == 0 ? "all were dropped; see --budget"
                                    : "all have died; try a shorter --time";
    complain("%s: warning: no particle is alive %s %g s: %s", options->files[0],
             has_many_moments(options) ? "up to" : "at", options_step_count(options) / options->fps,
             why);
}

/* A sequence or sheet is played twice: to find its camera and capacity, and to be drawn. */
static bool play(Render *render, Stage *stage) {
    const Options *options = render->options;
    ringfx_world_stats stats;
    if (!stage_play(stage, frame_moment, render, &stats))
        return false;
    if (stats.total.dropped_pool > 0)
        complain("note: %" PRIu64 " particles did not fit the capacity of %" PRIu32,
                 stats.total.dropped_pool, stats.capacity);
    if ((has_many_moments(options) ? stats.peak_alive : stats.alive) == 0)
        warn_of_no_particles(options, &stats);
    else if (options->layer && !options->has_eye && render->shot.framing.count == 0)
        complain("%s: warning: the layer \"%s\" has no particle to show", options->files[0],
                 options->layer);
    render->camera = shot_aim(&render->shot);
    return write_all(render, stage) && (!options->overdraw || print_overdraw(render, stage));
}

static bool render_file(ringfx_context *context, const Options *options) {
    Render render = {.options = options};
    Stage stage;
    const bool done = stage_open(&stage, context, options, &(ringfx_world_desc){0}) &&
                      shot_create(&render.shot, options) &&
                      (options->times.count == 0 || sheet_create(&render.sheet, options)) &&
                      play(&render, &stage);
    sheet_destroy(&render.sheet);
    shot_destroy(&render.shot);
    stage_close(&stage);
    return done;
}

bool run_render(const Options *options) {
    return can_write(options) && device_run_headless(render_file, options);
}
