#include "files.h"

#include "browser.h"
#include "theme.h"

#include <memory>

namespace {

using Action = std::function<void()>;

std::string stem_of(const std::string &path) {
    const char *name = path_name(path.c_str());
    return {name, path_suffix(name)};
}

void save_then(App &app, bool ask_for_name, const Action &then) {
    const auto finish = [&app, then](bool saved) {
        if (!saved)
            return;
        app.say(std::string("Saved ") + app.session.path.text);
        then();
    };
    if (app.session.named && !ask_for_name)
        finish(storage_save(&app.session));
    else
        browse(app, {"Save the effect", ".json ", path_name(app.session.path.text),
                     [&app, finish](const std::string &path) {
                         finish(storage_save_as(&app.session, path.c_str()));
                     }});
}

// Enter takes the first answer. An answer that is none of them gives -1.
int ask(const std::string &question, std::initializer_list<const char *> answers) {
    ImGui::PushTextWrapPos(em(30));
    ImGui::TextUnformatted(question.c_str());
    ImGui::PopTextWrapPos();
    ImGui::Spacing();
    int given = pressed_enter() && !ImGui::IsWindowAppearing() ? 0 : -1, index = 0;
    for (const char *answer : answers) {
        ImGui::PushStyleColor(ImGuiCol_Button, index == 0 ? faded(ACCENT, 110)
                                                          : ImGui::GetColorU32(ImGuiCol_Button));
        if (ImGui::Button(answer, {em(9), 0}))
            given = index;
        ImGui::PopStyleColor();
        ImGui::SameLine();
        index++;
    }
    return given;
}

// The journal goes only once the effect has really been left, since the action may still fail.
void leave_effect(App &app, const Action &then) {
    if (!session_is_modified(&app.session)) {
        then();
        return;
    }
    app.dialog = {"Unsaved changes", [&app, then] {
                      const int answer = ask("Save the changes to " + effect_name(app) + "?",
                                             {"Save", "Discard", "Cancel"});
                      if (answer == 0)
                          app.later([&app, then] { save_then(app, false, then); });
                      if (answer == 1)
                          app.later(then);
                      return answer < 0;
                  }};
}

void show_report(App &app, char *report) {
    app.dialog = {"Import report", [text = std::string(report)] {
                      ImGui::PushStyleColor(ImGuiCol_ChildBg, WELL);
                      ImGui::BeginChild("report", {em(52), em(24)}, true);
                      ImGui::PushFont(code_font());
                      wrapped_text(ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
                      ImGui::PopFont();
                      ImGui::EndChild();
                      ImGui::PopStyleColor();
                      const int answer = ask("", {"Close", "Copy"});
                      if (answer == 1)
                          ImGui::SetClipboardText(text.c_str());
                      return answer != 0;
                  }};
    free(report);
}

void import_scene(App &app, const std::string &source) {
    browse(app, {"Save the imported effect as", ".json ", stem_of(source) + ".json",
                 [&app, source](const std::string &output) {
                     char *report = importing_run(source.c_str(), output.c_str());
                     if (!report)
                         return;
                     storage_open(&app.session, output.c_str());
                     show_report(app, report);
                 }});
}

void ask_before_showing(App &app) {
    app.dialog = {"Recovered changes", [&app] {
                      const int answer =
                          ask("The editor was ended the last time that it tried to show these "
                              "changes. Set them aside? Redo brings them back.",
                              {"Set aside", "Show them"});
                      if (answer == 0)
                          app.later([&app] { session_undo(&app.session); });
                      return answer < 0;
                  }};
}

void open_any(App &app, const std::string &path) {
    if (path_has_suffix(path.c_str(), SCENE_SUFFIXES))
        import_scene(app, path);
    else
        start_on(app, path.c_str());
}

void write_export(App &app, const ExportDesc &desc, const std::string &path) {
    if (export_picture(&desc, &app.preview.shown, &app.playback.travel, &app.picture.settings,
                       &app.view.camera, path.c_str()))
        app.say("Exported " + path);
    playback_seek(&app.playback, app.playback.time);
}

bool draw_export(App &app, ExportDesc &desc, bool flipbook) {
    ImGui::PushItemWidth(em(12));
    ImGui::DragInt2(flipbook ? "Pixels of a frame" : "Pixels", desc.size, 2, 1, LARGEST_EXPORT,
                    "%d", ImGuiSliderFlags_AlwaysClamp);
    if (flipbook) {
        ImGui::DragInt2("Columns and rows", desc.grid, 0.1F, 1, RINGFX_MAX_FLIPBOOK_SIDE, "%d",
                        ImGuiSliderFlags_AlwaysClamp);
        ImGui::DragFloatRange2("Seconds", &desc.start, &desc.end, 0.01F, 0, 1e6F, "%.2f", nullptr,
                               ImGuiSliderFlags_AlwaysClamp);
    }
    ImGui::PopItemWidth();
    ImGui::Checkbox("Transparent background", &desc.transparent);
    static bool was_typing; // the Enter that ends a number answers nothing
    int answer = ask("It shows what the viewport shows from top to bottom, with no grid.",
                     {"Export", "Cancel"});
    if (std::exchange(was_typing, ImGui::GetIO().WantTextInput) && pressed_enter())
        answer = -1;
    if (answer == 0)
        app.later([&app, desc] {
            browse(app, {"Export", ".png ", stem_of(app.session.path.text) + ".png",
                         [&app, desc](const std::string &path) { write_export(app, desc, path); }});
        });
    return answer < 0;
}

} // namespace

std::string effect_name(const App &app) {
    return app.session.named ? path_name(app.session.path.text) : "Untitled";
}

bool start_on(App &app, const char *path) {
    if (recovery_restore(&app.recovery, &app.session, path)) {
        app.say("Unsaved changes have been recovered. Undo takes them back.");
        if (app.recovery.suspect)
            ask_before_showing(app);
        return true;
    }
    return path ? storage_open(&app.session, path) : storage_new(&app.session, nullptr);
}

void new_effect(App &app, const std::string &template_name) {
    leave_effect(app, [&app, template_name] {
        storage_new(&app.session, template_name.empty() ? nullptr : template_name.c_str());
    });
}

void ask_to_open(App &app) {
    leave_effect(app, [&app] {
        browse(app, {"Open an effect", ".json ", "",
                     [&app](const std::string &path) { open_any(app, path); }});
    });
}

void ask_to_import(App &app) {
    leave_effect(app, [&app] {
        browse(app, {"Import from Godot or Unity", SCENE_SUFFIXES, "",
                     [&app](const std::string &path) { import_scene(app, path); }});
    });
}

void ask_to_export(App &app, bool flipbook) {
    const Playback &playback = app.playback;
    const auto now = static_cast<float>(playback.time),
               length = static_cast<float>(playback.length);
    const auto desc = std::make_shared<ExportDesc>(
        flipbook ? ExportDesc{{256, 256}, {4, 4}, playback.endless ? length - 1 : 0, length, true}
                 : ExportDesc{{app.picture.display.width, app.picture.display.height},
                              {1, 1},
                              now,
                              now,
                              false});
    app.dialog = {flipbook ? "Export a flipbook sheet" : "Export this moment",
                  [&app, desc, flipbook] { return draw_export(app, *desc, flipbook); }};
}

void ask_about_conflict(App &app) {
    app.dialog = {"Changed on the disk", [&app] {
                      const int answer =
                          ask(effect_name(app) + " was changed by another program, and has unsaved "
                                                 "changes here too. A reload can be undone.",
                              {"Keep mine", "Reload"});
                      if (answer >= 0)
                          app.later([&app, answer] { storage_resolve(&app.session, answer == 1); });
                      return answer < 0;
                  }};
}

void save(App &app, bool ask_for_name) {
    save_then(app, ask_for_name, [] {});
}

void quit(App &app) {
    leave_effect(app, [&app] { app.quitting = true; });
}

void use_file(App &app, const std::string &key, const std::string &path) {
    if (!path_has_suffix(path.c_str(), MODEL_SUFFIXES)) {
        edit_set_file(&app.session, key.c_str(), path.c_str(), 0, 0);
        return;
    }
    browse(app, {"Save the imported mesh as", ".mesh.json .json ", stem_of(path) + ".mesh.json",
                 [&app, key, path](const std::string &output) {
                     char *report = importing_run(path.c_str(), output.c_str());
                     if (report)
                         edit_set_file(&app.session, key.c_str(), output.c_str(), 0, 0);
                     free(report);
                 }});
}

void take_dropped(App &app, const std::string &path) {
    const std::string layer = key_of_layer(app.session.selected).text;
    if (path_has_suffix(path.c_str(), IMAGE_SUFFIXES))
        edit_set_file(&app.session, (layer + ".texture").c_str(), path.c_str(), 0, 0);
    else if (path_has_suffix(path.c_str(), ".mesh.json " MODEL_SUFFIXES))
        use_file(app, layer + ".mesh", path);
    else
        leave_effect(app, [&app, path] { open_any(app, path); });
}
