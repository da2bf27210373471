#include "widgets.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace {

float share_of(float width, int count) {
    return std::floor(
        (width - ImGui::GetStyle().ItemInnerSpacing.x * static_cast<float>(count - 1)) /
        static_cast<float>(count));
}

void next_to_last() {
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
}

bool property_field(const Row &row, const char *id, float *value, float width,
                    const char *format = nullptr) {
    const ringfx_property &property = row.property();
    const bool angle = std::strstr(row.field.key.text, "degrees");
    const float pace = angle ? 0.5F : property.max == 1 ? 0.005F : 0;
    return number_field(id, value, property.min, property.max, width, pace,
                        format  ? format
                        : angle ? "%.4g°"
                                : "%.4g");
}

// What a zero stands for, as "no end". It holds no % sign.
const char *zero_word(const Row &row, bool zero) {
    const ringfx_property &property = row.property();
    const bool typing = ImGui::TempInputIsActive(ImGui::GetID("##value"));
    return zero && !typing && !row.focus && property.default_value == 0 ? property.zero_means
                                                                        : nullptr;
}

void mask_widget(const Row &row) {
    ringfx_value value = row.field.value;
    const bool all = value.whole == UINT32_MAX || value.whole == 0;
    if (ImGui::Button(all ? "all" : key_format("0x%X", value.whole).text, {row.width, 0}) ||
        row.focus)
        ImGui::OpenPopup("bits");
    if (!ImGui::BeginPopup("bits"))
        return;
    for (uint32_t bit = 0; bit < 32; bit++) {
        bool on = !all && value.whole >> bit & 1;
        if (toggle_button(key_format("%02u", bit).text, &on, nullptr)) {
            value.whole = (all ? 0 : value.whole) ^ 1U << bit;
            value.whole ? row.set(value) : row.reset();
        }
        if (bit % 8 != 7)
            next_to_last();
    }
    ImGui::EndPopup();
}

} // namespace

bool number_field(const char *id, float *value, double least, double most, float width, float pace,
                  const char *format) {
    static float start;
    const ImGuiID own = ImGui::GetID(id);
    const bool dragged = ImGui::GetActiveID() == own;
    if (pace == 0)
        pace = 0.01F * std::max(std::abs(dragged ? start : *value),
                                *value == 0 || (dragged && start == 0) ? 1.0F : 0.02F);
    // A drag gives round numbers, and typing gives what was typed.
    const Draft *draft = find_draft(own);
    float shown = draft ? draft->number : *value;
    const float before = *value;
    ImGui::SetNextItemWidth(width);
    bool changed =
        ImGui::DragFloat(id, &shown, pace, static_cast<float>(least), static_cast<float>(most),
                         format, ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    if (ImGui::IsItemActivated())
        start = before;
    if (ImGui::TempInputIsActive(own)) {
        if (changed)
            edit_draft(own).number = shown;
        return false;
    }
    if (draft) {
        drop_draft(own);
        changed = !ImGui::IsKeyPressed(GLFW_KEY_ESCAPE);
    } else if (changed && ImGui::IsItemActive()) {
        const float step = pace * (ImGui::GetIO().KeyAlt ? 0.01F : 1);
        const double unit = std::pow(10, std::floor(std::log10(step) + 1e-3));
        shown = static_cast<float>(std::clamp(std::round(shown / unit) * unit, least, most)) + 0.0F;
    }
    changed = changed && std::isfinite(shown) && shown != before;
    *value = changed ? shown : before;
    return changed;
}

void bool_widget(const Row &row) {
    ringfx_value value = row.field.value;
    if (ImGui::Checkbox("##value", &value.on) || row.focus) {
        value.on = !row.field.value.on;
        row.set(value);
    }
}

void number_widget(const Row &row) {
    ringfx_value value = row.field.value;
    if (row.focus)
        ImGui::SetKeyboardFocusHere();
    if (property_field(row, "##value", &value.number, row.width))
        row.set(value);
    if (const char *word = zero_word(row, value.number == 0)) {
        const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        ImGui::RenderFrame(
            box.Min, box.Max,
            ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg),
            false, ImGui::GetStyle().FrameRounding);
        ImGui::RenderTextClipped(box.Min, box.Max, word, nullptr, nullptr, {0.5F, 0.5F});
    }
}

void whole_widget(const Row &row) {
    const ringfx_property &property = row.property();
    if (property.max == UINT32_MAX) {
        mask_widget(row);
        return;
    }
    // A float keeps the part of a step that a slow drag has made so far.
    static float exact;
    ringfx_value value = row.field.value;
    float number =
        ImGui::GetActiveID() == ImGui::GetID("##value") ? exact : static_cast<float>(value.whole);
    if (row.focus)
        ImGui::SetKeyboardFocusHere();
    const float pace = std::max(0.1F, static_cast<float>(value.whole) / 200);
    if (number_field("##value", &number, property.not_zero ? 1 : property.min, property.max,
                     row.width, pace, "%.0f")) {
        value.whole = static_cast<uint32_t>(std::lround(number));
        row.set(value);
    }
    exact = ImGui::IsItemActive() ? number : exact;
}

void vector_widget(const Row &row) {
    ringfx_value value = row.field.value;
    const int count = value.type == RINGFX_PROPERTY_VEC2   ? 2
                      : value.type == RINGFX_PROPERTY_VEC3 ? 3
                                                           : 4;
    const ImU32 colors[] = {RED, GREEN, BLUE, DIM};
    if (row.focus)
        ImGui::SetKeyboardFocusHere();
    for (int axis = 0; axis < count; axis++) {
        if (axis > 0)
            next_to_last();
        if (property_field(row, key_format("##%d", axis).text, &value.vector[axis],
                           share_of(row.width, count)))
            row.set(value);
        const ImVec2 corner = ImGui::GetItemRectMin();
        ImGui::GetWindowDrawList()->AddRectFilled(
            corner, {corner.x + em(0.15F), ImGui::GetItemRectMax().y}, faded(colors[axis], 150));
    }
}

// While both ends are the same, the first moves both. An end that is dragged past the other takes
// it along.
void range_widget(const Row &row) {
    ringfx_value value = row.field.value;
    ringfx_range &range = value.range;
    const bool single = range.min == range.max;
    static bool together;
    if (row.focus)
        ImGui::SetKeyboardFocusHere();
    const bool changed = property_field(row, "##min", &range.min, share_of(row.width, 2));
    together = ImGui::IsItemActivated() ? single : together;
    if (changed) {
        range.max = (ImGui::IsItemActive() ? together : single) ? range.min
                                                                : std::max(range.max, range.min);
        row.set(value);
    }
    next_to_last();
    ImGui::PushStyleColor(ImGuiCol_Text,
                          ImGui::GetColorU32(single ? ImGuiCol_TextDisabled : ImGuiCol_Text));
    if (property_field(row, "##max", &range.max, share_of(row.width, 2))) {
        range.min = std::min(range.min, range.max);
        row.set(value);
    }
    ImGui::PopStyleColor();
    tip("Each particle draws a value between the two. Change this end to open the range.");
}
