#include "../commands.h"
#include "../widgets/widgets.h"
#include "panels.h"

#include <cmath>

namespace {

constexpr float RADIANS_PER_EM = 0.12F, ZOOM_PER_NOTCH = 0.87F;

// clang-format off
const ringfx_lighting dusk = {{0.09F, 0.075F, 0.11F}, {0.85F, -0.25F, -0.46F}, {0.9F, 0.4F, 0.15F}, nullptr, 0};
const ringfx_lighting night = {{0.015F, 0.02F, 0.04F}, {-0.4F, -0.8F, -0.45F}, {0.04F, 0.06F, 0.11F}, nullptr, 0};
// clang-format on

template <typename Choice> bool combo(const char *label, Choice *choice, const char *names) {
    int index = static_cast<int>(*choice);
    ImGui::SetNextItemWidth(em(9));
    const bool changed = ImGui::Combo(label, &index, names);
    *choice = static_cast<Choice>(index);
    return changed;
}

bool labelled_number(const char *label, float *value, double least, double most,
                     const char *format) {
    return number_field(label, value, least, most, em(9), 0.01F, format);
}

bool open_panel(const char *label, bool on, const char *tip_text) {
    ImGui::SameLine();
    if (toggle_button(label, &on, tip_text))
        ImGui::OpenPopup(label);
    if (ImGui::IsPopupOpen(label))
        ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + em(0.2F)});
    return ImGui::BeginPopup(label);
}

void draw_look(View &view) {
    combo("Background", &view.background, "dark\0black\0grey\0white\0scene\0");
    combo("Light", &view.light, "day\0dusk\0night\0");
    labelled_number("Bloom", &view.bloom, 0, 2, "%.2f");
    labelled_number("Exposure", &view.exposure, -8, 8, "%.2f stops");
}

void draw_travel(Playback &playback) {
    Travel &travel = playback.travel;
    bool changed =
        combo("Path", &travel.route, "none\0circle\0figure of eight\0to and fro\0swing\0");
    changed |= labelled_number("Radius", &travel.size, 0, 1000, "%.2f");
    changed |= labelled_number("One round", &travel.seconds, 0.1, 1000, "%.2f s");
    if (ImGui::Button("Back to the origin")) {
        glm_vec3_zero(travel.position);
        changed = true;
    }
    if (changed)
        playback_seek(&playback, playback.time);
}

void draw_toolbar(App &app) {
    View &view = app.view;
    bool flat = view.camera.half_height > 0;
    if (toggle_button("2D", &flat, "Straight on, with no perspective (2)"))
        toggle_flat(app);
    ImGui::SameLine();
    if (ImGui::Button("Frame"))
        app.framing_wanted = App::Framing::whole;
    tip("Bring the whole effect into view (F)");
    ImGui::SameLine(0, em(1));
    toggle_button("Grid", &view.grid, "A grid through the origin (G)");
    ImGui::SameLine();
    toggle_button("Floor", &app.preview.floor,
                  "A floor at the origin, which layers with collision meet");
    ImGui::SameLine();
    toggle_button("Handles", &view.guides, "The selected layer's shape, cone and forces (H)");
    ImGui::SameLine();
    toggle_button("Overdraw", &view.overdraw, "How many particles cover each pixel (O)");
    if (open_panel("Look ▾", false, "Background, light, bloom and exposure")) {
        draw_look(view);
        ImGui::EndPopup();
    }
    if (open_panel("Path ▾", app.playback.travel.route != ROUTE_NONE,
                   "Send the emitter round a path, to judge trails")) {
        draw_travel(app.playback);
        ImGui::EndPopup();
    }
}

void steer_camera(Camera &camera, float height, bool handle_has_mouse) {
    const ImGuiIO &io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0)
        camera_zoom(&camera, std::pow(ZOOM_PER_NOTCH, io.MouseWheel));
    if (!ImGui::IsItemActive() || handle_has_mouse || ImLengthSqr(io.MouseDelta) == 0)
        return;
    if (io.MouseDown[0] && !io.KeyShift && camera.half_height == 0)
        camera_orbit(&camera, -io.MouseDelta.x / em(1) * RADIANS_PER_EM,
                     io.MouseDelta.y / em(1) * RADIANS_PER_EM);
    else
        camera_pan(&camera, -io.MouseDelta.x / height, io.MouseDelta.y / height);
}

void draw_captions(const App &app, ImRect box) {
    ImDrawList *list = ImGui::GetWindowDrawList();
    const ImVec2 corner(box.Min.x + em(0.6F), box.Max.y - em(1.5F));
    if (app.view.overdraw) {
        const ImU32 colors[] = {IM_COL32(70, 70, 255, 255), IM_COL32(0, 190, 190, 255),
                                IM_COL32(230, 230, 0, 255), IM_COL32(255, 40, 40, 255),
                                IM_COL32_WHITE};
        for (int i = 0; i < 5; i++)
            list->AddText(corner + ImVec2(em(3) * static_cast<float>(i), 0), colors[i],
                          key_format("■ %d", 1 << 2 * i).text);
    } else if (app.view.grid) {
        list->AddText(corner, faded(DIM, 170),
                      key_format("Grid: %g", backdrop_grid_cell(app.view.camera)).text);
    }
    const char *warning = !app.session.readable ? "The file cannot be read. See Problems."
                          : app.preview.errors.faults
                              ? "The last good version is playing. See Problems."
                              : nullptr;
    if (app.preview.starts != app.session.starts) {
        list->AddRectFilled(box.Min, box.Max, WELL);
        ImGui::RenderTextClipped(box.Min, box.Max, "Loading the effect...", nullptr, nullptr,
                                 {0.5F, 0.5F});
    } else if (warning) {
        list->AddRectFilled(box.Min, {box.Max.x, box.Min.y + em(1.8F)}, IM_COL32(90, 25, 25, 220));
        list->AddText(box.Min + ImVec2(em(0.6F), em(0.4F)), IM_COL32_WHITE, warning);
    }
}

} // namespace

PictureSettings picture_settings(const App &app) {
    const View &view = app.view;
    const float levels[] = {0.006F, 0, 0.12F, 0.75F, 0};
    const float level = levels[static_cast<int>(view.background)];
    PictureSettings settings = app.picture.settings;
    Backdrop &backdrop = settings.backdrop;
    backdrop.kind = view.background == Background::scene ? BACKDROP_SCENE : BACKDROP_PLAIN;
    glm_vec3_fill(backdrop.color, level);
    backdrop.color[2] *= view.background == Background::dark ? 1.4F : 1;
    backdrop.has_ground = backdrop.shows_ground = app.preview.floor;
    backdrop.grid = !view.grid                    ? GRID_NONE
                    : view.camera.half_height > 0 ? GRID_UPRIGHT
                                                  : GRID_LEVEL;
    settings.lighting = view.light == Light::day    ? &day_lighting
                        : view.light == Light::dusk ? &dusk
                                                    : &night;
    settings.exposure = view.exposure;
    settings.bloom = view.bloom;
    settings.overdraw = view.overdraw;
    return settings;
}

void draw_viewport(App &app) {
    draw_toolbar(app);
    const ImVec2 corner = ImGui::GetCursorScreenPos(),
                 size = ImMax(ImFloor(ImGui::GetContentRegionAvail()), {16, 16});
    const ImRect box(corner, corner + size);
    const int width = static_cast<int>(size.x), height = static_cast<int>(size.y);
    app.view.stale |= width != app.picture.display.width || height != app.picture.display.height;
    picture_resize(&app.picture, width, height);
    ImGui::InvisibleButton("##view", size, ImGuiButtonFlags_MouseButtonMask_);
    ImDrawList *list = ImGui::GetWindowDrawList();
    list->AddImage(texture_id(app.picture.display.color), box.Min, box.Max, {0, 1}, {1, 0});
    list->PushClipRect(box.Min, box.Max, true);
    steer_camera(app.view.camera, size.y, app.view.guides && draw_handles(app, box));
    draw_captions(app, box);
    list->PopClipRect();
}
