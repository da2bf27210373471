// What the panels share.
#ifndef RINGFX_EDITOR_UI_APP_H
#define RINGFX_EDITOR_UI_APP_H

#include "model.h"

#include <functional>
#include <string>
#include <utility>
#include <vector>

enum class Background {
    dark,
    black,
    grey,
    white,
    scene
};
enum class Light {
    day,
    dusk,
    night
};
enum class Tab {
    none,
    timeline,
    problems,
    text
};

// How the effect is looked at. None of it is saved with the effect.
struct View {
    Camera camera = {{0, 1.6F, 5}, {0, 0.8F, 0}, 40, 0};
    Background background = Background::dark;
    Light light = Light::day;
    bool grid = true, guides = true, overdraw = false;
    float bloom = 0.3F, exposure = 0;
    bool stale = true; // the picture has to be drawn again
};

// Draws its contents, and tells whether it stays open.
struct Dialog {
    std::string title;
    std::function<bool()> draw;
};

struct Notice {
    std::string text;
    bool error = false;
    double time = 0;
};

struct App {
    Session session;
    Recovery recovery;
    Gallery gallery;
    Playback playback;
    Preview preview;
    Primer primer;
    Thumbnails thumbnails;
    Picture picture;
    View view;
    float scale = 1; // of the widgets

    Dialog dialog;
    Notice notice;
    std::string folder; // that the last file was picked in
    bool quitting = false;

    // Wishes for the next frame.
    Tab tab_wanted = Tab::none;
    bool search_wanted = false, rename_wanted = false;
    enum class Framing {
        none,
        now,
        whole
    } framing_wanted = Framing::none;

    // Changes wait for the end of the frame, since the widgets point into the document.
    std::vector<std::function<void()>> pending;
    void later(std::function<void()> change) {
        pending.push_back(std::move(change));
    }

    void say(const std::string &text, bool error = false) {
        notice = {text, error, glfwGetTime()};
    }
};

#endif
