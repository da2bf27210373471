#include "commands.h"
#include "display/controls.h"
#include "display/overlay.h"
#include "display/shot.h"
#include "stage/device.h"
#include "system/message.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    REHEARSAL_MOMENTS = 5,
    STEPS_PER_MOMENT = 4,
    TEXT_SIZE = 2048
};

#define LONGEST_REHEARSAL 6.0
#define LONGEST_STEP 0.1
#define REPLAY_PAUSE 0.4

typedef struct Viewer {
    GLFWwindow *window;
    Controls controls;
    Stage stage;
    Shot shot;
    Overlay overlay;
    ringfx_world_stats stats;
    ringfx_timings timings;
    vec3 followed;         /* the emitters' position when the camera last moved with them */
    double played;         /* seconds, over all restarts */
    double finished_for;   /* seconds */
    double frame_seconds;  /* smoothed */
    char error[TEXT_SIZE]; /* why the file on disk is not the one that plays; or empty */
    char title[TEXT_SIZE];
} Viewer;

static void aim_camera(Viewer *viewer) {
    viewer->controls.camera = shot_aim(&viewer->shot);
    glm_vec3_zero(viewer->followed);
    viewer->shot.framing.count = 0;
}

static bool add_moment(Viewer *viewer) {
    vec3 origin;
    stage_get_position(&viewer->stage, origin);
    return shot_add(&viewer->shot, &viewer->stage, origin);
}

/* Plays the effect quickly and unseen, so that the first camera shows all that is to come. */
static bool rehearse(Viewer *viewer) {
    Stage *stage = &viewer->stage;
    ringfx_effect_info info = {0};
    ringfx_effect_get_info(stage->source.world, stage->source.effect, &info);
    const double share = info.endless ? 1 : 0.8;
    const double dt =
        fmin(info.duration * share, LONGEST_REHEARSAL) / (REHEARSAL_MOMENTS * STEPS_PER_MOMENT);
    for (int step = 1; step <= REHEARSAL_MOMENTS * STEPS_PER_MOMENT; step++)
        if (!stage_step(stage, dt) || (step % STEPS_PER_MOMENT == 0 && !add_moment(viewer)))
            return false;
    return stage_renew(stage);
}

static void keep_error(Viewer *viewer) {
    snprintf(viewer->error, sizeof viewer->error, "Not reloaded: %s",
             ringfx_context_last_error(viewer->stage.context));
}

static void reload_if_saved(Viewer *viewer) {
    Source *source = &viewer->stage.source;
    if (!watch_changed(&source->watch))
        return;
    viewer->error[0] = '\0';
    source->review = true;
    if (source_load(source))
        complain("note: reloaded %s", source->path);
    else
        keep_error(viewer);
}

static bool serve_requests(Viewer *viewer) {
    Controls *controls = &viewer->controls;
    if (controls->framing_wanted) {
        controls->framing_wanted = false;
        if (!add_moment(viewer))
            return false;
        if (viewer->shot.framing.count > 0 || viewer->stage.options->has_eye)
            aim_camera(viewer);
    }
    if (!controls->restart_wanted && viewer->finished_for < REPLAY_PAUSE)
        return true;
    controls->restart_wanted = false;
    viewer->finished_for = 0;
    return stage_restart(&viewer->stage);
}

/* A paused world is still updated, by no time, so that reloads and restarts reach it. */
static bool advance(Viewer *viewer, double elapsed) {
    Controls *controls = &viewer->controls;
    Stage *stage = &viewer->stage;
    ringfx_world *world = stage->source.world;
    const double frame = 1 / stage->options->fps;
    double dt = fmin(elapsed, fmax(frame, LONGEST_STEP));
    if (controls->paused)
        dt = controls->steps_wanted > 0 ? frame : 0;
    controls->steps_wanted -= controls->steps_wanted > 0;

    ringfx_emitter_state state = RINGFX_EMITTER_PLAYING;
    if (ringfx_world_set_viewer(world, controls->camera.eye) != RINGFX_OK ||
        !stage_step(stage, dt) ||
        ringfx_emitter_get_state(world, stage->emitters[0], &state) != RINGFX_OK)
        return false;
    viewer->played += dt;
    viewer->finished_for = state == RINGFX_EMITTER_FINISHED ? viewer->finished_for + dt : 0;

    vec3 position, travelled;
    stage_get_position(stage, position);
    glm_vec3_sub(position, viewer->followed, travelled);
    glm_vec3_copy(position, viewer->followed);
    camera_shift(&controls->camera, travelled);
    return true;
}

static bool poll_figures(Viewer *viewer) {
    ringfx_world *world = viewer->stage.source.world;
    if (ringfx_world_poll_stats(world, &viewer->stats) != RINGFX_OK ||
        ringfx_world_poll_timings(world, &viewer->timings) != RINGFX_OK)
        return false;
    /* A larger world loads the file anew, which has to wait until the file is good. */
    bool restarted = false;
    if (!viewer->error[0] && !stage_make_room(&viewer->stage, &viewer->stats, &restarted))
        keep_error(viewer);
    return true;
}

static void draw_text(Viewer *viewer, int width, int height) {
    static const uint8_t white[4] = {235, 235, 235, 255}, grey[4] = {140, 140, 140, 255},
                         red[4] = {255, 90, 80, 255};
    const ringfx_world_stats *stats = &viewer->stats;
    const ringfx_timings *ms = &viewer->timings;
    char figures[TEXT_SIZE];
    snprintf(figures, sizeof figures,
             "%.2f s%s, %.1f ms a frame\n"
             "alive %" PRIu32 " of %" PRIu32 ", peak %" PRIu32 "\n"
             "dropped: budget %" PRIu64 ", stream %" PRIu64 ", pool %" PRIu64 "\n"
             "update ms: steer %.2f, simulate %.2f, spawn %.2f, strands %.2f\n"
             "view ms: cull %.2f, sort %.2f, draw %.2f",
             viewer->stage.time, viewer->controls.paused ? " (paused)" : "",
             viewer->frame_seconds * 1000, stats->alive, viewer->stage.desc.capacity,
             stats->peak_alive, stats->total.dropped_budget, stats->total.dropped_stream,
             stats->total.dropped_pool, ms->steer_ms, ms->simulate_ms, ms->spawn_ms, ms->strands_ms,
             ms->cull_ms, ms->sort_ms, ms->draw_ms);
    const Source *source = &viewer->stage.source;
    char overdraw[OVERDRAW_TEXT_SIZE] = "";
    if (viewer->shot.picture.settings.overdraw)
        (void)picture_describe_overdraw(&viewer->shot.picture, source->world, source->effect,
                                        &viewer->controls.camera, overdraw, sizeof overdraw);
    overlay_begin(&viewer->overlay, width, height);
    if (!viewer->controls.text_hidden) {
        overlay_add(&viewer->overlay, figures, white);
        overlay_add(&viewer->overlay, overdraw, white);
        overlay_add(&viewer->overlay, view_controls, grey);
    }
    overlay_add(&viewer->overlay, viewer->error, red);
    overlay_draw(&viewer->overlay);
}

static void set_title(Viewer *viewer) {
    char state[64] = "";
    if (viewer->controls.paused)
        snprintf(state, sizeof state, " (paused at %.3f s, %" PRIu32 " alive)", viewer->stage.time,
                 viewer->stats.alive);
    char title[TEXT_SIZE];
    snprintf(title, sizeof title, "%s%s%s - ringfx", viewer->stage.source.path,
             viewer->error[0] ? " (not reloaded)" : "", state);
    if (strcmp(title, viewer->title) != 0)
        glfwSetWindowTitle(viewer->window, title);
    memcpy(viewer->title, title, sizeof title);
}

static bool draw(Viewer *viewer) {
    int width = 0, height = 0;
    glfwGetFramebufferSize(viewer->window, &width, &height);
    if (width == 0 || height == 0) {
        /* No swap holds a minimised window back from filling the stream. */
        glFinish();
        return true;
    }
    Picture *picture = &viewer->shot.picture;
    picture->settings.overdraw = viewer->controls.overdraw_shown;
    if (!picture_resize(picture, width, height) ||
        !picture_draw(picture, viewer->stage.source.world, &viewer->controls.camera))
        return false;
    draw_text(viewer, width, height);
    /* Some drivers notice that a window has a new size only when its viewport is set. */
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
    glBlitNamedFramebuffer(picture->display.framebuffer, 0, 0, 0, width, height, 0, 0, width,
                           height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glfwSwapBuffers(viewer->window);
    return true;
}

static void wait_until(GLFWwindow *window, double due) {
    glfwPollEvents();
    double now = glfwGetTime();
    while (now < due && !glfwWindowShouldClose(window)) {
        glfwWaitEventsTimeout(due - now);
        now = glfwGetTime();
    }
}

static bool play(Viewer *viewer) {
    const Options *options = viewer->stage.options;
    const double frame = 1 / options->fps;
    double due = glfwGetTime(), last = due - frame;
    viewer->frame_seconds = frame;
    while (!glfwWindowShouldClose(viewer->window)) {
        const double now = glfwGetTime();
        viewer->frame_seconds += (now - last - viewer->frame_seconds) / 8;
        reload_if_saved(viewer);
        if (!serve_requests(viewer) || !advance(viewer, now - last) || !draw(viewer) ||
            !poll_figures(viewer))
            return false;
        set_title(viewer);
        if (options->has_time && viewer->played >= options->time)
            break;
        last = now;
        due = fmax(due + frame, now);
        wait_until(viewer->window, due);
    }
    return true;
}

static bool view_file(ringfx_context *context, const Options *options) {
    Viewer viewer = {.window = glfwGetCurrentContext(),
                     .controls.overdraw_shown = options->overdraw};
    bool done =
        stage_open(&viewer.stage, context, options, &(ringfx_world_desc){.gpu_timers = true}) &&
        shot_create(&viewer.shot, options) && overlay_create(&viewer.overlay) &&
        (options->has_eye || rehearse(&viewer));
    if (done) {
        aim_camera(&viewer);
        controls_connect(&viewer.controls, viewer.window);
        done = play(&viewer);
    }
    overlay_destroy(&viewer.overlay);
    shot_destroy(&viewer.shot);
    stage_close(&viewer.stage);
    return done;
}

bool run_view(const Options *options) {
    const bool done = window_open((int)options->size[0], (int)options->size[1]) &&
                      device_run(glfwGetProcAddress, view_file, options);
    glfwTerminate();
    return done;
}
