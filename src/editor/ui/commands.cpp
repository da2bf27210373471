#include "commands.h"

#include "files.h"
#include "theme.h"

#include <algorithm>
#include <cstring>

namespace {

constexpr int CTRL = ImGuiKeyModFlags_Ctrl, SHIFT = ImGuiKeyModFlags_Shift,
              ALT = ImGuiKeyModFlags_Alt;

enum Traits {
    PLAIN = 0,
    STARTS_GROUP = 1,
    REPEATS = 2,
    WHILE_TYPING = 4
};

struct Command {
    const char *menu; // nullptr: it is only a shortcut
    const char *label, *shortcut;
    int modifiers, key, traits;
    void (*run)(App &app);
};

Name selected_name(const App &app) {
    return layer_name(session_effect(&app.session), app.session.selected);
}

void copy_layer(App &app) {
    char *text = layers_copy(&app.session, app.session.selected);
    if (text) {
        ImGui::SetClipboardText(text);
        app.say(std::string("Copied ") + selected_name(app).text);
    }
    free(text);
}

uint32_t last_layer(const App &app) {
    return session_effect(&app.session)->layer_count - 1;
}

void select_row(App &app, int step) {
    LayerRow rows[RINGFX_MAX_EFFECT_LAYERS];
    layers_list(session_effect(&app.session), rows);
    int row = 0;
    while (rows[row].layer != app.session.selected)
        row++;
    app.session.selected = rows[std::clamp(row + step, 0, static_cast<int>(last_layer(app)))].layer;
}

void move_layer(App &app, int step) {
    const int index = std::clamp(static_cast<int>(app.session.selected) + step, 0,
                                 static_cast<int>(last_layer(app)));
    layers_move(&app.session, app.session.selected, static_cast<uint32_t>(index));
}

void undo(App &app) {
    if (const char *label = session_undo_label(&app.session))
        app.say(std::string("Undone: ") + label);
    session_undo(&app.session);
}

void redo(App &app) {
    if (const char *label = session_redo_label(&app.session))
        app.say(std::string("Redone: ") + label);
    session_redo(&app.session);
}

void show_help(App &app) {
    app.dialog = {
        "Mouse and keys", [] {
            const char *const rows[][2] = {
                {"Viewport", "Drag to orbit. Right or middle drag pans, and the wheel zooms."},
                {"Handles", "Drag a dot to change a key, or the ring to move the emitter. Shift "
                            "keeps to one axis."},
                {"Numbers", "Drag, or click and type. Shift drags faster and Alt slower. Tab goes "
                            "to the next."},
                {"Search", "Ctrl+F, a word, and Enter lead to the first key's value."},
                {"Curves", "Click to add a key, drag to move it, and right-click to remove it. "
                           "Gradients too."},
                {"Timeline",
                 "Drag the ruler to scrub. Drag a bar, its end or a burst to change its time."},
                {"Layers", "Drag to reorder, double-click to rename, and right-click for more."},
                {"Files", "Drop an effect, a scene, an image or a model on the window."}};
            for (const auto &row : rows) {
                colored_text(ACCENT, row[0]);
                ImGui::SameLine(em(6));
                ImGui::TextUnformatted(row[1]);
            }
            ImGui::Spacing();
            ImGui::TextDisabled("ringfx %s. The menus show the shortcuts.", ringfx_version());
            return !ImGui::Button("Close", {em(6), 0}) && !pressed_enter();
        }};
}

// clang-format off
const Command commands[] = {
    {"File", "New", "Ctrl+N", CTRL, 'N', WHILE_TYPING, [](App &app) { new_effect(app, ""); }},
    {"File", "Open...", "Ctrl+O", CTRL, 'O', WHILE_TYPING, ask_to_open},
    {"File", "Import from Godot or Unity...", "Ctrl+I", CTRL, 'I', WHILE_TYPING, ask_to_import},
    {"File", "Save", "Ctrl+S", CTRL, 'S', STARTS_GROUP | WHILE_TYPING, [](App &app) { save(app, false); }},
    {"File", "Save as...", "Ctrl+Shift+S", CTRL | SHIFT, 'S', WHILE_TYPING, [](App &app) { save(app, true); }},
    {"File", "Export this moment...", "Ctrl+E", CTRL, 'E', STARTS_GROUP, [](App &app) { ask_to_export(app, false); }},
    {"File", "Export a flipbook sheet...", "Ctrl+Shift+E", CTRL | SHIFT, 'E', PLAIN, [](App &app) { ask_to_export(app, true); }},
    {"File", "Quit", "Ctrl+Q", CTRL, 'Q', STARTS_GROUP | WHILE_TYPING, quit},

    {"Edit", "Undo", "Ctrl+Z", CTRL, 'Z', REPEATS, undo},
    {"Edit", "Redo", "Ctrl+Y", CTRL, 'Y', REPEATS, redo},
    {nullptr, "Redo", "", CTRL | SHIFT, 'Z', REPEATS, redo},
    {"Edit", "Find a key", "Ctrl+F", CTRL, 'F', STARTS_GROUP | WHILE_TYPING, [](App &app) { app.search_wanted = true; }},

    {"Layer", "Add", "Ctrl+L", CTRL, 'L', WHILE_TYPING, [](App &app) { app.rename_wanted = layers_add(&app.session); }},
    {"Layer", "Add a child", "", 0, 0, PLAIN, [](App &app) { layers_add_child(&app.session, app.session.selected); }},
    {"Layer", "Duplicate", "Ctrl+D", CTRL, 'D', PLAIN, [](App &app) { layers_duplicate(&app.session, app.session.selected); }},
    {"Layer", "Rename", "F2", 0, GLFW_KEY_F2, PLAIN, [](App &app) { app.rename_wanted = true; }},
    {"Layer", "Delete", "Delete", 0, GLFW_KEY_DELETE, PLAIN, [](App &app) { layers_remove(&app.session, app.session.selected); }},
    {"Layer", "Copy", "Ctrl+C", CTRL, 'C', STARTS_GROUP, copy_layer},
    {"Layer", "Paste", "Ctrl+V", CTRL, 'V', PLAIN, [](App &app) { layers_paste(&app.session, ImGui::GetClipboardText()); }},
    {"Layer", "Move up", "Alt+Up", ALT, GLFW_KEY_UP, STARTS_GROUP, [](App &app) { move_layer(app, -1); }},
    {"Layer", "Move down", "Alt+Down", ALT, GLFW_KEY_DOWN, PLAIN, [](App &app) { move_layer(app, 1); }},
    {"Layer", "Mute", "M", 0, 'M', STARTS_GROUP, [](App &app) { muting_toggle(&app.session.muting, selected_name(app).text); }},
    {"Layer", "Solo", "S", 0, 'S', PLAIN, [](App &app) { muting_toggle_solo(&app.session.muting, selected_name(app).text); }},
    {nullptr, "Previous", "", 0, GLFW_KEY_UP, REPEATS, [](App &app) { select_row(app, -1); }},
    {nullptr, "Next", "", 0, GLFW_KEY_DOWN, REPEATS, [](App &app) { select_row(app, 1); }},

    {"Play", "Play or pause", "Space", 0, ' ', PLAIN, [](App &app) { playback_toggle(&app.playback); }},
    {"Play", "To the start", "Home", 0, GLFW_KEY_HOME, PLAIN, [](App &app) { playback_seek(&app.playback, 0); }},
    {"Play", "One frame back", "Left", 0, GLFW_KEY_LEFT, REPEATS, [](App &app) { playback_step(&app.playback, -1); }},
    {"Play", "One frame on", "Right", 0, GLFW_KEY_RIGHT, REPEATS, [](App &app) { playback_step(&app.playback, 1); }},
    {"Play", "Ten frames back", "Shift+Left", SHIFT, GLFW_KEY_LEFT, REPEATS, [](App &app) { playback_step(&app.playback, -10); }},
    {"Play", "Ten frames on", "Shift+Right", SHIFT, GLFW_KEY_RIGHT, REPEATS, [](App &app) { playback_step(&app.playback, 10); }},

    {"View", "Frame the effect", "F", 0, 'F', PLAIN, [](App &app) { app.framing_wanted = App::Framing::whole; }},
    {"View", "Frame this moment", "Shift+F", SHIFT, 'F', PLAIN, [](App &app) { app.framing_wanted = App::Framing::now; }},
    {"View", "2D or 3D", "2", 0, '2', PLAIN, toggle_flat},
    {"View", "Grid", "G", 0, 'G', PLAIN, [](App &app) { app.view.grid ^= true; }},
    {"View", "Handles", "H", 0, 'H', PLAIN, [](App &app) { app.view.guides ^= true; }},
    {"View", "Overdraw", "O", 0, 'O', PLAIN, [](App &app) { app.view.overdraw ^= true; }},
    {"View", "Larger text", "Ctrl+=", CTRL, '=', STARTS_GROUP, [](App &app) { app.scale = std::min(app.scale + 0.25F, 4.0F); }},
    {"View", "Smaller text", "Ctrl+-", CTRL, '-', PLAIN, [](App &app) { app.scale = std::max(app.scale - 0.25F, 0.75F); }},

    {"Help", "Mouse and keys", "F1", 0, GLFW_KEY_F1, PLAIN, show_help},
};
// clang-format on

void draw_templates(App &app) {
    if (!ImGui::BeginMenu("New from the gallery", app.gallery.effects.count > 0))
        return;
    constexpr uint32_t COLUMNS = 3;
    const uint32_t count = app.gallery.effects.count, rows = (count + COLUMNS - 1) / COLUMNS;
    for (uint32_t i = 0; i < rows * COLUMNS; i++) {
        const uint32_t index = i % COLUMNS * rows + i / COLUMNS;
        if (index >= count)
            continue;
        const std::string name = app.gallery.effects.items[index].name.text;
        std::string label = name.substr(0, name.rfind('.'));
        std::replace(label.begin(), label.end(), '_', ' ');
        if (i % COLUMNS)
            ImGui::SameLine();
        if (ImGui::Selectable(label.c_str(), false, 0, {em(9), 0}))
            app.later([&app, name] { new_effect(app, name); });
    }
    ImGui::EndMenu();
}

} // namespace

void toggle_flat(App &app) {
    Camera &camera = app.view.camera;
    const float distance = glm_vec3_distance(camera.eye, camera.target);
    camera.half_height = camera.half_height > 0 ? 0 : camera_half_height(camera);
    glm_vec3_copy(camera.target, camera.eye);
    camera.eye[2] += distance;
    if (camera.half_height == 0)
        camera_orbit(&camera, 0, 0.3F);
}

void draw_menu_items(App &app, const char *menu) {
    for (const Command &command : commands) {
        if (!command.menu || std::strcmp(command.menu, menu) != 0)
            continue;
        if (command.traits & STARTS_GROUP)
            ImGui::Separator();
        const char *step = command.run == undo   ? session_undo_label(&app.session)
                           : command.run == redo ? session_redo_label(&app.session)
                                                 : "";
        if (ImGui::MenuItem(key_format("%s %s", command.label, step ? step : "").text,
                            command.shortcut, false, step != nullptr))
            app.later([&app, &command] { command.run(app); });
        if (&command == commands)
            draw_templates(app);
    }
}

void draw_menus(App &app) {
    for (const char *menu : {"File", "Edit", "Layer", "Play", "View", "Help"})
        if (ImGui::BeginMenu(menu)) {
            draw_menu_items(app, menu);
            ImGui::EndMenu();
        }
}

std::function<void()> take_shortcut(App &app) {
    const ImGuiIO &io = ImGui::GetIO();
    if (app.dialog.draw || ImGui::IsAnyMouseDown())
        return {};
    const bool busy = ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    for (const Command &command : commands) {
        if (!command.key || io.KeyMods != command.modifiers ||
            (busy && !(command.traits & WHILE_TYPING)) ||
            !ImGui::IsKeyPressed(command.key, command.traits & REPEATS))
            continue;
        // What was being typed is taken first.
        ImGui::ClearActiveID();
        return [&app, &command] {
            ImGui::ClosePopupsExceptModals();
            command.run(app);
        };
    }
    return {};
}
