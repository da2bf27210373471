#include "layout.h"

#include "commands.h"
#include "panels/panels.h"

#include <algorithm>

namespace {

constexpr double NOTICE_SECONDS = 3;
constexpr ImU32 PANEL = IM_COL32(35, 36, 41, 255);

void draw_panel(App &app, const char *name, ImRect box, void (*draw)(App &app)) {
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, PANEL, em(0.25F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.4F), em(0.4F)});
    const bool shown =
        ImGui::BeginChild(name, ImMax(box.GetSize(), {1, 1}), false,
                          ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_NoScrollbar |
                              ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    if (shown)
        draw(app);
    ImGui::EndChild();
}

// The size is in heights of the font, and grows against the mouse if the sign is negative.
void draw_splitter(const char *name, ImRect box, bool upright, float sign, float *size) {
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::InvisibleButton(name, ImMax(box.GetSize(), {1, 1}));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive())
        ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    if (ImGui::IsItemActive())
        *size = std::max(*size + sign * ImGui::GetIO().MouseDelta[upright ? 0 : 1] / em(1),
                         upright ? 16.0F : 6.0F);
}

void draw_tabs(App &app) {
    const uint32_t faults = app.session.problems.faults + app.preview.errors.faults;
    const uint32_t count = app.session.problems.count + app.preview.errors.count;
    const Tab wanted = std::exchange(app.tab_wanted, Tab::none);
    const auto tab = [&](Tab own, const char *label, ImU32 color, void (*draw)(App &)) {
        ImGui::PushStyleColor(ImGuiCol_Text, color);
        const bool open =
            ImGui::BeginTabItem(label, nullptr, own == wanted ? ImGuiTabItemFlags_SetSelected : 0);
        ImGui::PopStyleColor();
        if (open) {
            draw(app);
            ImGui::EndTabItem();
        }
    };
    if (!ImGui::BeginTabBar("tabs"))
        return;
    const ImU32 plain = ImGui::GetColorU32(ImGuiCol_Text);
    tab(Tab::timeline, "Timeline", plain, draw_timeline);
    tab(Tab::problems,
        count ? key_format("Problems (%u)###problems", count).text : "Problems###problems",
        faults  ? RED
        : count ? YELLOW
                : plain,
        draw_problems);
    tab(Tab::text, "Text", plain, draw_text);
    ImGui::EndTabBar();
}

void draw_panels(App &app, ImRect all) {
    static float left = 20, right = 27, below = 15;
    const float gap = std::floor(em(0.3F));
    const float left_end = all.Min.x + std::floor(std::min(em(left), 0.3F * all.GetWidth()));
    const float right_start = all.Max.x - std::floor(std::min(em(right), 0.45F * all.GetWidth()));
    const float below_start = all.Max.y - std::floor(std::min(em(below), 0.6F * all.GetHeight()));
    draw_panel(app, "layers", {all.Min, {left_end, below_start - gap}}, draw_layers);
    draw_panel(app, "viewport", {left_end + gap, all.Min.y, right_start - gap, below_start - gap},
               draw_viewport);
    draw_panel(app, "tabs", {all.Min.x, below_start, right_start - gap, all.Max.y}, draw_tabs);
    draw_panel(app, "inspector", {{right_start, all.Min.y}, all.Max}, draw_inspector);
    draw_splitter("##left", {left_end, all.Min.y, left_end + gap, below_start - gap}, true, 1,
                  &left);
    draw_splitter("##right", {right_start - gap, all.Min.y, right_start, all.Max.y}, true, -1,
                  &right);
    draw_splitter("##below", {all.Min.x, below_start - gap, right_start - gap, below_start}, false,
                  -1, &below);
}

void draw_dialog(App &app) {
    if (!app.dialog.draw)
        return;
    // A copy, since it may put another in its own place.
    const Dialog dialog = app.dialog;
    if (!ImGui::IsPopupOpen(dialog.title.c_str()))
        ImGui::OpenPopup(dialog.title.c_str());
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize / 2, ImGuiCond_Always, {0.5F, 0.5F});
    if (!ImGui::BeginPopupModal(dialog.title.c_str(), nullptr,
                                ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove))
        return;
    if (!dialog.draw() || ImGui::IsKeyPressed(GLFW_KEY_ESCAPE, false)) {
        ImGui::CloseCurrentPopup();
        app.dialog = {};
    }
    ImGui::EndPopup();
}

} // namespace

void draw_window(App &app) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("ringfx", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    if (ImGui::BeginMenuBar()) {
        draw_menus(app);
        ImGui::EndMenuBar();
    }
    const float margin = std::floor(em(0.3F)), bar = ImGui::GetFrameHeight();
    draw_panels(app, {margin, bar + margin, size.x - margin, size.y - bar});
    // A notice waits for the user, who may have been away or kept waiting.
    Notice &notice = app.notice;
    if (glfwGetTime() - notice.time > NOTICE_SECONDS &&
        (ImGui::IsMouseReleased(0) || !ImGui::GetIO().InputQueueCharacters.empty()))
        notice.text.clear();
    const bool fresh = !notice.text.empty();
    ImGui::GetWindowDrawList()->AddText({em(0.7F), size.y - bar + ImGui::GetStyle().FramePadding.y},
                                        !fresh         ? faded(DIM, 170)
                                        : notice.error ? RED
                                                       : GREEN,
                                        fresh ? notice.text.c_str()
                                              : "F1 explains the mouse and the keys.");
    draw_dialog(app);
    ImGui::End();
    const bool in_popup = !app.dialog.draw && !ImGui::IsAnyItemActive();
    if (in_popup && ImGui::IsKeyPressed(GLFW_KEY_ESCAPE, false))
        ImGui::ClosePopupsExceptModals();
}
