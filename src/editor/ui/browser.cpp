#include "browser.h"

#include "theme.h"

#include <algorithm>
#include <cstring>
#include <dirent.h>
#include <memory>
#include <strings.h>

namespace {

struct Entry {
    std::string name;
    bool folder;
};

struct Browser {
    App &app;
    Browse request;
    std::string folder, name, complaint, to_replace;
    std::vector<Entry> entries;
    bool focus = true;

    bool saves() const {
        return !request.name.empty();
    }
};

void enter(Browser &browser, const std::string &folder) {
    browser.folder = path_folder(path_absolute((folder + "/-").c_str()).text).text;
    browser.entries.clear();
    browser.complaint.clear();
    browser.focus = true;
    DIR *listing = opendir(browser.folder.c_str());
    if (!listing) {
        browser.complaint = std::strerror(errno);
        return;
    }
    while (const dirent *entry = readdir(listing)) {
        const bool is_folder =
            platform_file_status((browser.folder + "/" + entry->d_name).c_str()).directory;
        if (entry->d_name[0] != '.' &&
            (is_folder || path_has_suffix(entry->d_name, browser.request.suffixes.c_str())))
            browser.entries.push_back({entry->d_name, is_folder});
    }
    closedir(listing);
    std::sort(browser.entries.begin(), browser.entries.end(), [](const Entry &a, const Entry &b) {
        return a.folder != b.folder ? a.folder : strcasecmp(a.name.c_str(), b.name.c_str()) < 0;
    });
}

std::string home() {
    const char *folder = std::getenv("HOME");
    return folder ? folder : "/";
}

// Tells whether a file has been picked.
bool accept(Browser &browser) {
    const std::string &name = browser.name, &suffixes = browser.request.suffixes;
    std::string path = name[0] == '/'             ? name
                       : name.rfind("~/", 0) == 0 ? home() + name.substr(1)
                                                  : browser.folder + "/" + name;
    browser.focus = true;
    if (platform_file_status(path.c_str()).directory) {
        enter(browser, path);
        browser.name = browser.request.name;
        return false;
    }
    if (browser.saves() && !path_has_suffix(path.c_str(), suffixes.c_str()))
        path += suffixes.substr(0, suffixes.find(' '));
    const bool exists = platform_file_status(path.c_str()).exists;
    if (!browser.saves() && !exists) {
        browser.complaint = "There is no such file.";
        return false;
    }
    if (browser.saves() && exists && browser.to_replace != path) {
        browser.to_replace = path;
        browser.complaint = std::string(path_name(path.c_str())) + " exists already. Replace it?";
        return false;
    }
    browser.app.folder = path_folder(path.c_str()).text;
    if (browser.saves())
        folder_create(browser.app.folder.c_str());
    browser.app.later([picked = browser.request.picked, path] { picked(path); });
    return true;
}

// Tells whether one was chosen with a double click.
bool draw_entries(Browser &browser) {
    bool chosen = false;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, WELL);
    ImGui::BeginChild("files", {em(40), em(20)}, true);
    for (const Entry &entry : browser.entries) {
        ImGui::PushID(&entry);
        if (ImGui::Selectable("##entry", entry.name == browser.name,
                              ImGuiSelectableFlags_AllowDoubleClick)) {
            browser.name = entry.name;
            browser.to_replace.clear();
            chosen = ImGui::IsMouseDoubleClicked(0);
        }
        ImGui::SameLine(em(0.6F));
        colored_text(entry.folder ? BLUE : ImGui::GetColorU32(ImGuiCol_Text),
                     (entry.name + (entry.folder ? "/" : "")).c_str());
        ImGui::PopID();
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
    return chosen;
}

bool draw(Browser &browser) {
    if (ImGui::Button("↑ Up"))
        enter(browser, path_folder(browser.folder.c_str()).text);
    ImGui::SameLine();
    if (ImGui::Button("Home"))
        enter(browser, home());
    ImGui::SameLine();
    ImGui::PushTextWrapPos(em(40));
    colored_text(DIM, browser.folder.c_str());
    ImGui::PopTextWrapPos();
    bool accepted = draw_entries(browser);

    if (std::exchange(browser.focus, false))
        ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(em(40));
    const std::string before = browser.name;
    accepted |= text_field("##name", &browser.name,
                           ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll,
                           "A name or a path");
    if (browser.name != before)
        browser.complaint = browser.to_replace = "";
    accepted |= ImGui::Button(!browser.to_replace.empty() ? "Replace"
                              : browser.saves()           ? "Save"
                                                          : "Open",
                              {em(6), 0});
    ImGui::SameLine();
    const bool cancelled = ImGui::Button("Cancel", {em(6), 0});
    ImGui::SameLine();
    colored_text(YELLOW, browser.complaint.c_str());
    return !cancelled && !(accepted && accept(browser));
}

} // namespace

void browse(App &app, const Browse &request) {
    const auto browser =
        std::make_shared<Browser>(Browser{app, request, "", request.name, "", "", {}});
    enter(*browser, app.folder);
    app.dialog = {request.title, [browser] { return draw(*browser); }};
}
