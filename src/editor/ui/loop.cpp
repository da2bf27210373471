// A frame takes input, builds the widgets, makes their changes, and then draws the result. What is
// slow and can wait, such as counting particles, is done only while nothing is being dragged.
#include "loop.h"

#include "commands.h"
#include "files.h"
#include "input.h"
#include "layout.h"
#include "panels/panels.h"
#include "widgets/drafts.h"

#include <backends/imgui_impl_opengl3.h>

#include <algorithm>
#include <cstring>

namespace {

constexpr double CHORE_SECONDS = 0.25, REST_SECONDS = 0.5;
constexpr int FRAMES_TO_SETTLE = 4; // that ImGui needs after the last event

struct Loop {
    App &app;
    GLFWwindow *window;
    std::string title;
    float scale = 0;
    uint64_t starts = 0, announced = 0;
    bool collides = false, costs_stale = true;
    int quiet_frames = 0;
    double next_chore = 0, next_measure = 0, last_shown = 0, last_event = 0;
    Camera camera{};
};

bool any_collision(const ringfx_effect_desc *effect) {
    return std::any_of(effect->layers, effect->layers + effect->layer_count,
                       [](const ringfx_layer_desc &layer) { return layer.collision.enabled; });
}

void follow_session(Loop &loop) {
    App &app = loop.app;
    const Session &session = app.session;
    const bool collides = any_collision(session_effect(&session));
    if (loop.starts != session.starts) {
        loop.starts = session.starts;
        drop_drafts();
        const uint64_t jumps = app.playback.jumps;
        app.playback = playback_start();
        app.playback.jumps = jumps + 1;
        app.preview.floor = collides;
        app.framing_wanted = App::Framing::whole;
        app.tab_wanted = session.problems.faults ? Tab::problems : Tab::timeline;
    }
    // Collision shows nothing without something to meet.
    app.preview.floor |= collides && !loop.collides;
    loop.collides = collides;
    if (!ImGui::IsAnyMouseDown())
        playback_fit(&app.playback, session_effect(&session));
}

// What is being typed is taken first, which needs one more frame.
void after_typing(App &app, const std::function<void()> &action) {
    ImGui::ClearActiveID();
    app.later([&app, action] { app.later(action); });
}

void build_frame(Loop &loop) {
    App &app = loop.app;
    if (loop.scale != app.scale) {
        loop.scale = app.scale;
        theme_apply(app.scale);
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    const std::function<void()> command = take_shortcut(app);
    draw_window(app);
    ImGui::Render();

    for (const auto &change : std::exchange(app.pending, {}))
        change();
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown())
        session_settle(&app.session);
    if (command) {
        command();
        session_settle(&app.session);
    }
    for (const std::string &path : input_take_dropped())
        after_typing(app, [&app, path] {
            if (!app.dialog.draw)
                take_dropped(app, path);
        });
    if (glfwWindowShouldClose(loop.window)) {
        glfwSetWindowShouldClose(loop.window, GLFW_FALSE);
        after_typing(app, [&app] { quit(app); });
    }
    if (app.session.conflict && !app.dialog.draw)
        ask_about_conflict(app);
    follow_session(loop);
}

void set_title(Loop &loop) {
    const std::string title = (session_is_modified(&loop.app.session) ? "*" : "") +
                              effect_name(loop.app) + " - ringfx editor";
    if (title != loop.title)
        glfwSetWindowTitle(loop.window, title.c_str());
    loop.title = title;
}

bool same_look(const PictureSettings &a, const PictureSettings &b) {
    return a.backdrop.kind == b.backdrop.kind && a.backdrop.color[0] == b.backdrop.color[0] &&
           a.backdrop.grid == b.backdrop.grid && a.backdrop.has_ground == b.backdrop.has_ground &&
           a.lighting == b.lighting && a.exposure == b.exposure && a.bloom == b.bloom &&
           a.overdraw == b.overdraw;
}

bool same_camera(Camera a, Camera b) {
    return glm_vec3_eqv(a.eye, b.eye) && glm_vec3_eqv(a.target, b.target) &&
           a.half_height == b.half_height;
}

void draw_effect(Loop &loop) {
    App &app = loop.app;
    View &view = app.view;
    const PictureSettings settings = picture_settings(app);
    view.stale |= !same_look(settings, app.picture.settings);
    app.picture.settings = settings;
    view.stale |= preview_update(&app.preview, &app.session, &app.playback);
    const App::Framing framing = std::exchange(app.framing_wanted, App::Framing::none);
    if (framing != App::Framing::none) {
        preview_frame(&app.preview, &app.session, &app.playback, &app.picture,
                      framing == App::Framing::now, &view.camera);
        backdrop_place(&app.picture.settings.backdrop, view.camera);
    }
    view.stale |= framing != App::Framing::none ||
                  !same_camera(std::exchange(loop.camera, view.camera), view.camera);
    if (!std::exchange(view.stale, false))
        return;
    picture_draw(&app.picture, app.preview.shown.world, &view.camera);
    loop.costs_stale = true;
    loop.quiet_frames = 0;
}

// The first load may compile for seconds, so a frame says so before it.
void draw_effect_unless_new(Loop &loop) {
    App &app = loop.app;
    const bool first = app.preview.starts != app.session.starts;
    app.recovery.suspect &= app.dialog.draw != nullptr;
    if (first && (std::exchange(loop.announced, app.session.starts) != app.session.starts ||
                  app.recovery.suspect)) {
        loop.quiet_frames = 0;
        return;
    }
    draw_effect(loop);
    if (first) {
        glFinish();
        recovery_confirm(&app.recovery);
    }
}

void present(Loop &loop) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(loop.window);
}

// Tells whether there is more to do at once.
bool do_chores(Loop &loop) {
    App &app = loop.app;
    const double now = glfwGetTime();
    const bool dragging = ImGui::IsAnyMouseDown();
    if (now >= loop.next_chore) {
        loop.next_chore = now + CHORE_SECONDS;
        if (!dragging && !ImGui::GetIO().WantTextInput && storage_poll(&app.session)) {
            app.say("Reloaded what had changed on the disk.");
            loop.quiet_frames = 0;
        }
    }
    if (dragging || app.preview.starts != app.session.starts)
        return false;
    if (loop.costs_stale && now >= loop.next_measure) {
        glFinish();
        const double start = glfwGetTime();
        app.view.stale |= preview_measure(&app.preview, &app.session, &app.playback, &app.picture,
                                          &app.view.camera);
        // Counting takes no more than a tenth of the time.
        loop.next_measure =
            glfwGetTime() + std::clamp(10 * (glfwGetTime() - start), CHORE_SECONDS, 3.0);
        loop.costs_stale = false;
        loop.quiet_frames = 0;
    }
    return now - loop.last_event > REST_SECONDS && app.preview.errors.faults == 0 &&
           primer_step(&app.primer, &app.session, &app.preview.shown);
}

void wait_for_work(const Loop &loop, bool busy) {
    const bool shown = !glfwGetWindowAttrib(loop.window, GLFW_ICONIFIED);
    const bool moving =
        shown && (loop.app.playback.playing || loop.quiet_frames < FRAMES_TO_SETTLE ||
                  !loop.app.pending.empty() || busy);
    const double wait = moving ? loop.last_shown + FRAME_SECONDS - glfwGetTime() : CHORE_SECONDS;
    if (wait > 0)
        glfwWaitEventsTimeout(wait);
    else
        glfwPollEvents();
}

} // namespace

void run_loop(App &app, GLFWwindow *window) {
    Loop loop{app, window, ""};
    input_connect(window);
    for (double last = glfwGetTime(); !app.quitting;) {
        const double now = glfwGetTime();
        const bool any_event = input_feed(window, now - std::exchange(last, now));
        loop.quiet_frames = any_event ? 0 : loop.quiet_frames + 1;
        loop.last_event = any_event ? now : loop.last_event;
        build_frame(loop);
        // Events that have piled up behind a slow frame are all taken before the next is drawn.
        if (input_is_waiting() || app.quitting)
            continue;
        // Before the drawing, which is where a driver may fail.
        if (now >= loop.next_chore || !app.session.history.open)
            recovery_update(&app.recovery, &app.session);
        set_title(loop);
        playback_advance(&app.playback, now - std::exchange(loop.last_shown, now));
        if (!glfwGetWindowAttrib(window, GLFW_ICONIFIED)) {
            draw_effect_unless_new(loop);
            present(loop);
        }
        wait_for_work(loop, do_chores(loop));
    }
}
