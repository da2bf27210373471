#include "widgets.h"

#include <cstring>

bool name_field(const char *id, std::string *text, float width, const char *hint) {
    const ImGuiID own = ImGui::GetID(id);
    const Draft *draft = find_draft(own);
    std::string shown = draft ? draft->text : *text;
    ImGui::SetNextItemWidth(width);
    text_field(id, &shown, ImGuiInputTextFlags_AutoSelectAll, hint);
    if (ImGui::IsItemActive()) {
        edit_draft(own).text = shown;
        return false;
    }
    drop_draft(own);
    return draft && std::exchange(*text, shown) != shown;
}

bool filter_field(std::string *filter, float width) {
    if (ImGui::IsWindowAppearing()) {
        filter->clear();
        ImGui::SetKeyboardFocusHere();
    }
    if (ImGui::IsKeyPressed(GLFW_KEY_ESCAPE))
        ImGui::CloseCurrentPopup();
    ImGui::SetNextItemWidth(width);
    return text_field("##filter", filter, ImGuiInputTextFlags_EnterReturnsTrue, "Type to filter");
}

bool passes(const std::string &filter, const char *name) {
    return strcasestr(name, filter.c_str()) != nullptr;
}

int pick(const Row &row, const char *shown, const std::vector<std::string> &choices, float width) {
    if (row.focus)
        ImGui::OpenPopupEx(ImHashStr("##ComboPopup", 0, ImGui::GetID("##choice")));
    ImGui::SetNextItemWidth(width);
    if (!ImGui::BeginCombo("##choice", shown, ImGuiComboFlags_HeightLarge))
        return -1;
    static std::string filter;
    const bool entered = filter_field(&filter, std::max(width - em(1), em(8)));
    int chosen = -1;
    for (size_t i = 0; i < choices.size(); i++) {
        if (!passes(filter, choices[i].c_str()))
            continue;
        ImGui::PushID(static_cast<int>(i));
        const float left = ImGui::GetCursorPosX();
        if (ImGui::Selectable("##item", choices[i] == shown) ||
            (entered && (chosen < 0 || choices[i] == filter)))
            chosen = static_cast<int>(i);
        ImGui::SameLine(left);
        ImGui::TextUnformatted(choices[i].c_str());
        ImGui::PopID();
    }
    if (chosen >= 0)
        ImGui::CloseCurrentPopup();
    ImGui::EndCombo();
    return chosen;
}

void choice_widget(const Row &row) {
    const ringfx_property &property = row.property();
    ringfx_value value = row.field.value;
    const std::vector<std::string> choices(
        property.choices, property.choices + static_cast<size_t>(property.max) + 1);
    const int chosen = pick(row, property.choices[value.whole], choices, row.width);
    value.whole = static_cast<uint32_t>(chosen);
    if (chosen >= 0)
        row.set(value);
}

void name_widget(const Row &row) {
    const auto name =
        std::make_shared<std::string>(row.field.value.text ? row.field.value.text : "");
    const Key pattern = key_pattern(row.field.key.text);
    const uint32_t layer = key_layer(row.field.key.text);
    const ringfx_effect_desc *effect = session_effect(&row.app.session);
    if (std::strcmp(pattern.text, "children[].layer") == 0) {
        std::vector<std::string> others;
        for (uint32_t i = 0; i < effect->layer_count; i++)
            if (i != layer)
                others.emplace_back(layer_name(effect, i).text);
        const int chosen = pick(row, name->c_str(), others, row.width);
        if (chosen < 0)
            return;
        *name = others[static_cast<size_t>(chosen)];
    } else {
        if (row.focus)
            ImGui::SetKeyboardFocusHere();
        if (!name_field("##value", name.get(), row.width))
            return;
    }
    ringfx_value value = row.field.value;
    value.text = name->c_str();
    if (std::strcmp(pattern.text, "name") == 0)
        row.app.later([&session = row.app.session, layer, name] {
            layers_rename(&session, layer, name->c_str());
        });
    else
        row.set(value, name);
}
