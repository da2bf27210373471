// Curves and gradients: keys along a time from 0 to 1, which the mouse adds, moves and removes.
#include "widgets.h"

#include <algorithm>
#include <cmath>

namespace {

struct Preset {
    const char *name, *json;
};

const std::vector<Preset> curve_presets = {
    {"constant", "[[0, 1], [1, 1]]"},
    {"fall", "[[0, 1], [1, 0]]"},
    {"rise", "[[0, 0], [1, 1]]"},
    {"in and out", "[[0, 0], [0.2, 1], [0.5, 1], [1, 0]]"},
    {"hold, then fall", "[[0.6, 1], [1, 0]]"},
    {"fast rise", "[[0, 0.1], [0.15, 0.6], [0.4, 0.9], [1, 1]]"},
    {"fast fall", "[[0, 1], [0.3, 0.22], [0.6, 0.06], [1, 0]]"}};

const std::vector<Preset> gradient_presets = {
    {"white", "[[0, [1, 1, 1, 1]], [1, [1, 1, 1, 1]]]"},
    {"fade out", "[[0, [1, 1, 1, 1]], [1, [1, 1, 1, 0]]]"},
    {"fire", "[[0, [4, 2.6, 0.8, 1]], [0.35, [2.5, 0.7, 0.08, 1]], [0.7, [0.7, 0.08, 0.01, 1]], "
             "[1, [0.1, 0.01, 0, 0]]]"},
    {"ice", "[[0, [3, 4, 5, 1]], [0.4, [0.3, 1.2, 3, 1]], [1, [0.02, 0.1, 0.8, 0]]]"},
    {"poison", "[[0, [1.5, 3, 0.5, 1]], [0.5, [0.1, 1, 0.05, 1]], [1, [0.1, 0.02, 0.2, 0]]]"},
    {"rainbow", "[[0, [1, 0, 0, 1]], [0.25, [1, 1, 0, 1]], [0.5, [0, 1, 0, 1]], [0.75, [0, 0.3, 1, "
                "1]], [1, [0.6, 0, 1, 1]]]"}};

void preset_menu(const Row &row, const char *shown, const std::vector<Preset> &presets,
                 float width) {
    std::vector<std::string> names;
    names.reserve(presets.size());
    for (const Preset &preset : presets)
        names.emplace_back(preset.name);
    const int chosen = pick(row, shown, names, width);
    if (chosen >= 0)
        row.set_json(presets[static_cast<size_t>(chosen)].json);
}

float to_hundredths(float value, float scale = 1) {
    const double unit = std::pow(10, std::floor(std::log10(scale))) / 100;
    return static_cast<float>(std::round(value / unit) * unit) + 0.0F;
}

// The mouse's work on the keys in a box. The selected key is kept with the widget.
template <typename Point> struct Track {
    std::shared_ptr<std::vector<Point>> keys;
    ImRect box;
    size_t selected = 0;
    bool changed = false, dragging = false;

    Track(const Point *first, uint32_t count, float height)
        : keys(std::make_shared<std::vector<Point>>(first, first + count)) {
        const ImVec2 corner = ImGui::GetCursorScreenPos(),
                     size(ImGui::GetContentRegionAvail().x, height);
        ImGui::InvisibleButton("##track", size, ImGuiButtonFlags_MouseButtonLeft);
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, WELL,
                                                  ImGui::GetStyle().FrameRounding);
        box =
            ImRect(corner + ImVec2(em(0.5F), em(0.5F)), corner + size - ImVec2(em(0.5F), em(0.5F)));
        selected = std::min<size_t>(static_cast<size_t>(*stored()), count - 1);
    }

    static int *stored() {
        return ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("selected"));
    }

    Point &key() {
        return (*keys)[selected];
    }

    float x_of(float time) const {
        return box.Min.x + time * box.GetWidth();
    }

    float earliest() const {
        return selected > 0 ? (*keys)[selected - 1].time : 0;
    }

    float latest() const {
        return selected + 1 < keys->size() ? (*keys)[selected + 1].time : 1;
    }

    // `distance` is from the mouse to a key, and `make` gives a new key at a time.
    template <typename Distance, typename Make> void follow_mouse(Distance distance, Make make) {
        const auto nearest =
            std::min_element(keys->begin(), keys->end(), [&](const Point &a, const Point &b) {
                return distance(a) < distance(b);
            });
        const bool on_key = distance(*nearest) < em(0.6F);
        const float time =
            to_hundredths(ImSaturate((ImGui::GetMousePos().x - box.Min.x) / box.GetWidth()));
        if (ImGui::IsItemHovered() && on_key)
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && on_key && keys->size() > 1) {
            keys->erase(nearest);
            selected = std::min(selected, keys->size() - 1);
            changed = true;
        } else if (ImGui::IsItemActivated() && (on_key || keys->size() == RINGFX_MAX_CURVE_KEYS)) {
            selected = static_cast<size_t>(nearest - keys->begin());
        } else if (ImGui::IsItemActivated()) {
            const auto later = std::find_if(keys->begin(), keys->end(),
                                            [&](const Point &point) { return point.time > time; });
            selected = static_cast<size_t>(later - keys->begin());
            keys->insert(later, make(time));
            changed = true;
        } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 2)) {
            key().time = std::clamp(time, earliest(), latest());
            changed = dragging = true;
        }
        *stored() = static_cast<int>(selected);
        tip("Click to add a key, drag to move one, and right-click to remove one.");
    }

    void time_field(float width) {
        changed |= number_field("##time", &key().time, earliest(),
                                std::max(latest(), earliest() + 1e-6F), width, 0.005F, "at %.3g");
        ImGui::SameLine();
    }
};

// What the plot shows from bottom to top. It stands still during a drag.
ImVec2 value_range(const ringfx_curve &curve) {
    static ImVec2 held;
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated())
        return held;
    ImVec2 range(0, 1);
    for (uint32_t i = 0; i < curve.key_count; i++)
        range = {std::min(range.x, curve.keys[i].value), std::max(range.y, curve.keys[i].value)};
    held = ImGui::IsItemActivated() ? range : held;
    return range;
}

} // namespace

void curve_widget(const Row &row) {
    const ringfx_curve &curve = row.field.value.curve;
    preset_menu(row, curve.key_count ? "curve" : "none", curve_presets, row.width);
    if (curve.key_count == 0)
        return;
    Track<ringfx_curve_key> track(curve.keys, curve.key_count, em(5));
    const ImRect box = track.box;
    const ImVec2 range = value_range(curve), mouse = ImGui::GetMousePos();
    const auto place = [&](float time, float value) {
        return ImVec2(track.x_of(time),
                      box.Max.y -
                          ImSaturate((value - range.x) / (range.y - range.x)) * box.GetHeight());
    };
    const ringfx_property &property = row.property();
    const float pointed =
        std::clamp(to_hundredths(ImLerp(range.x, range.y, (box.Max.y - mouse.y) / box.GetHeight()),
                                 range.y - range.x),
                   static_cast<float>(property.min), static_cast<float>(property.max));
    track.follow_mouse(
        [&](const ringfx_curve_key &key) {
            return std::sqrt(ImLengthSqr(place(key.time, key.value) - mouse));
        },
        [&](float time) {
            return ringfx_curve_key{time, pointed};
        });
    if (track.dragging)
        track.key().value = pointed;

    ImDrawList *list = ImGui::GetWindowDrawList();
    for (const float level : {0.0F, 1.0F})
        list->AddLine(place(0, level), place(1, level), faded(DIM, 50));
    list->AddText(box.Min, faded(DIM, 150), key_format("%.3g", range.y).text);
    const ringfx_curve shown = {track.keys->data(), static_cast<uint32_t>(track.keys->size())};
    const bool smooth =
        session_effect(&row.app.session)->layers[key_layer(row.field.key.text)].smooth_curves;
    const int samples = std::max(static_cast<int>(box.GetWidth() / 2), 1);
    for (int i = 0; i <= samples; i++) {
        const float time = static_cast<float>(i) / static_cast<float>(samples);
        list->PathLineTo(place(time, ringfx_curve_at(&shown, smooth, time)));
    }
    list->PathStroke(ACCENT, 0, em(0.12F));
    for (const ringfx_curve_key &key : *track.keys)
        list->AddCircleFilled(place(key.time, key.value), em(0.27F),
                              &key == &track.key() ? IM_COL32_WHITE : ACCENT);

    track.time_field(em(5));
    track.changed |=
        number_field("##height", &track.key().value, property.min, property.max, em(5));
    ringfx_value value = row.field.value;
    value.curve = shown;
    if (track.changed)
        row.set(value, track.keys);
}

void gradient_widget(const Row &row) {
    const ringfx_gradient &gradient = row.field.value.gradient;
    preset_menu(row, gradient.key_count ? "gradient" : "none", gradient_presets, row.width);
    if (gradient.key_count == 0)
        return;
    Track<ringfx_gradient_key> track(gradient.keys, gradient.key_count, em(2.8F));
    track.follow_mouse(
        [&](const ringfx_gradient_key &key) {
            return std::abs(track.x_of(key.time) - ImGui::GetMousePos().x);
        },
        [&](float time) {
            ringfx_gradient_key key{time, {}};
            ringfx_gradient_at(&gradient, time, key.color);
            for (float &channel : key.color)
                channel = to_hundredths(channel, 0.1F);
            return key;
        });
    const bool opens = ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0);

    ImDrawList *list = ImGui::GetWindowDrawList();
    const ringfx_gradient shown = {track.keys->data(), static_cast<uint32_t>(track.keys->size())};
    const float top = track.box.Min.y, bottom = track.box.Max.y - em(0.5F);
    ImGui::RenderColorRectWithAlphaCheckerboard(list, track.box.Min, {track.box.Max.x, bottom}, 0,
                                                em(0.45F), {});
    const int samples = std::max(static_cast<int>(track.box.GetWidth() / 3), 1);
    for (int i = 0; i < samples; i++) {
        const float step = 1 / static_cast<float>(samples), time = static_cast<float>(i) * step;
        float color[4];
        ringfx_gradient_at(&shown, time + step / 2, color);
        list->AddRectFilled({std::floor(track.x_of(time)), top},
                            {std::floor(track.x_of(time + step)), bottom}, display_color(color));
    }
    for (const ringfx_gradient_key &key : *track.keys) {
        const ImVec2 centre(track.x_of(key.time), bottom + em(0.35F));
        list->AddCircleFilled(centre, em(0.42F), &key == &track.key() ? IM_COL32_WHITE : DIM);
        list->AddCircleFilled(centre, em(0.3F), faded(display_color(key.color), 255));
    }

    track.time_field(em(5));
    track.changed |= color_field("color", track.key().color, em(9), opens);
    ringfx_value value = row.field.value;
    value.gradient = shown;
    if (track.changed)
        row.set(value, track.keys);
}
