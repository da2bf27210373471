#include "widgets.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace {

float encode(float linear) {
    return linear < 0.0031308F ? 12.92F * linear : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

float decode(float shown) {
    return shown < 0.04045F ? shown / 12.92F : std::pow((shown + 0.055F) / 1.055F, 2.4F);
}

// A colour as a picker holds it.
struct Picked {
    float shown[4];
    float intensity;
};

Picked split(const float color[4]) {
    Picked picked{{0, 0, 0, color[3]}, std::max({color[0], color[1], color[2], 1.0F})};
    for (int i = 0; i < 3; i++)
        picked.shown[i] = encode(color[i] / picked.intensity);
    return picked;
}

// With three digits, so that the file stays readable.
void join(const Picked &picked, float color[4]) {
    for (int i = 0; i < 4; i++)
        color[i] = std::strtof(
            key_format("%.3g", i < 3 ? decode(picked.shown[i]) * picked.intensity : picked.shown[i])
                .text,
            nullptr);
}

bool intensity_field(Picked *picked, float width) {
    const bool changed = number_field("##intensity", &picked->intensity, 1, 1e6, width, 0, "×%.3g");
    tip("Intensity. Above 1 the colour is brighter than white, and blooms.");
    return changed;
}

// Its state outlasts the frame: taken apart anew, a darker colour would change its intensity.
bool draw_picker(float color[4]) {
    static Picked picked;
    static std::string hex;
    const bool appearing = ImGui::IsWindowAppearing();
    if (appearing)
        picked = split(color);
    ImGui::SetNextItemWidth(em(16));
    bool changed =
        ImGui::ColorPicker4("##picker", picked.shown,
                            ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoSidePreview |
                                ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions);
    const ImU32 bytes =
        ImGui::ColorConvertFloat4ToU32({picked.shown[2], picked.shown[1], picked.shown[0], 0});
    hex = key_format("#%06X", bytes).text;
    if (appearing)
        ImGui::SetKeyboardFocusHere();
    if (name_field("##hex", &hex, em(5.6F))) {
        const char *digits = hex.c_str() + (hex[0] == '#');
        const bool valid =
            std::strlen(digits) == 6 && std::strspn(digits, "0123456789abcdefABCDEF") == 6;
        for (int i = 0; valid && i < 3; i++)
            picked.shown[i] =
                static_cast<float>(std::strtoul(digits, nullptr, 16) >> (16 - 8 * i) & 255) / 255;
        changed |= valid || complain("A colour has six digits, as in #FF8800.");
    }
    ImGui::SameLine();
    changed |= intensity_field(&picked, em(4.6F));
    ImGui::SameLine();
    changed |= number_field("##alpha", &picked.shown[3], 0, 1, em(5), 0.005F, "α %.3g");
    tip("Alpha");
    if (changed)
        join(picked, color);
    if (pressed_enter() && !appearing)
        ImGui::CloseCurrentPopup();
    return changed;
}

bool swatch(float color[4], float width, bool open) {
    const ImGuiColorEditFlags flags = ImGuiColorEditFlags_AlphaPreviewHalf |
                                      ImGuiColorEditFlags_NoTooltip |
                                      ImGuiColorEditFlags_NoDragDrop;
    if (ImGui::ColorButton("##swatch", ImGui::ColorConvertU32ToFloat4(display_color(color)), flags,
                           {width, 0}) ||
        open) {
        ImGui::OpenPopup("picker");
    }
    if (ImGui::IsPopupOpen("picker")) {
        const ImVec2 room = ImGui::GetIO().DisplaySize - ImVec2(em(18), em(17.5F));
        ImGui::SetNextWindowPos(
            ImMin(ImVec2(ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + em(0.2F)), room),
            ImGuiCond_Appearing);
    }
    if (!ImGui::BeginPopup("picker"))
        return false;
    const bool changed = draw_picker(color);
    ImGui::EndPopup();
    return changed;
}

} // namespace

ImU32 display_color(const float color[4]) {
    const Picked picked = split(color);
    return ImGui::ColorConvertFloat4ToU32(
        {picked.shown[0], picked.shown[1], picked.shown[2], color[3]});
}

bool color_field(const char *id, float color[4], float width, bool open) {
    ImGui::PushID(id);
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x, number = std::min(em(3.6F), width / 2);
    bool changed = swatch(color, width - number - gap, open);
    ImGui::SameLine(0, gap);
    Picked picked = split(color);
    if (intensity_field(&picked, number)) {
        join(picked, color);
        changed = true;
    }
    ImGui::PopID();
    return changed;
}

void color_widget(const Row &row) {
    ringfx_value value = row.field.value;
    ringfx_color_range &range = value.color;
    const bool single = std::equal(range.min, range.min + 4, range.max);
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x,
                width = row.width - ImGui::GetFrameHeight() - gap;
    ImGui::BeginGroup();
    if (color_field("min", range.min, width, row.focus)) {
        if (single)
            std::copy_n(range.min, 4, range.max);
        row.set(value);
    }
    ImGui::SameLine(0, gap);
    if (icon_button("↔", "Each particle draws a mix of two colours.", !single)) {
        for (int i = 0; i < 4; i++)
            range.max[i] = range.min[i] * (single && i < 3 ? 0.5F : 1);
        row.set(value);
    }
    if (!single && color_field("max", range.max, width))
        row.set(value);
    ImGui::EndGroup();
}

void palette_widget(const Row &row) {
    const ringfx_value &palette = row.field.value;
    const float side = ImGui::GetFrameHeight(), gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const auto across = static_cast<uint32_t>(std::max((row.width + gap) / (side + gap), 1.0F));
    Session &session = row.app.session;
    ImGui::BeginGroup();
    for (uint32_t i = 0; i < palette.palette_count; i++) {
        const Key key = key_format("%s[%u]", row.field.key.text, i);
        ringfx_value value = key_get(session.document, key.text);
        ImGui::PushID(static_cast<int>(i));
        if (swatch(value.color.min, side, false)) {
            std::copy_n(value.color.min, 4, value.color.max);
            row.app.later([&session, key, value] { edit_set(&session, key.text, &value); });
        }
        tip("Right-click to remove it.");
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
            row.app.later([&session, key] { edit_remove(&session, key.text); });
        ImGui::PopID();
        if ((i + 1) % across != 0)
            ImGui::SameLine(0, gap);
    }
    if (ImGui::Button("+", {side, 0}) || row.focus)
        row.app.later([&session, key = row.field.key] { edit_append(&session, key.text); });
    ImGui::EndGroup();
}
