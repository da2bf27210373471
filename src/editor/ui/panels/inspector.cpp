#include "../widgets/widgets.h"
#include "panels.h"

#include <cstring>

namespace {

struct Inspector {
    Form form;
    std::string search;
    bool only_changed, focus_first;
    // What the form was filled for.
    uint64_t starts, revision;
    uint32_t layer;
    std::string filled_search;
    bool filled_only_changed;
};

using Widget = void (*)(const Row &row);

Widget widget_for(ringfx_property_type type) {
    switch (type) {
    case RINGFX_PROPERTY_BOOL:
        return bool_widget;
    case RINGFX_PROPERTY_FLOAT:
        return number_widget;
    case RINGFX_PROPERTY_UINT:
        return whole_widget;
    case RINGFX_PROPERTY_ENUM:
        return choice_widget;
    case RINGFX_PROPERTY_VEC2:
    case RINGFX_PROPERTY_VEC3:
    case RINGFX_PROPERTY_VEC4:
        return vector_widget;
    case RINGFX_PROPERTY_RANGE:
        return range_widget;
    case RINGFX_PROPERTY_COLOR:
        return color_widget;
    case RINGFX_PROPERTY_CURVE:
        return curve_widget;
    case RINGFX_PROPERTY_GRADIENT:
        return gradient_widget;
    case RINGFX_PROPERTY_NAME:
        return name_widget;
    case RINGFX_PROPERTY_SOURCE:
        return source_widget;
    case RINGFX_PROPERTY_PATH:
        return path_widget;
    case RINGFX_PROPERTY_TEXTURE:
        return image_widget;
    case RINGFX_PROPERTY_MESH:
        return mesh_widget;
    case RINGFX_PROPERTY_FIELD:
        return host_widget;
    case RINGFX_PROPERTY_PALETTE:
        return palette_widget;
    case RINGFX_PROPERTY_GROUP:
    case RINGFX_PROPERTY_LIST:
        break;
    }
    return nullptr;
}

void explain(const Field &field) {
    if (!wants_tip())
        return;
    const ringfx_property *property = field.value.property;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(24));
    colored_text(ACCENT, key_within_layer(field.key.text));
    ImGui::TextUnformatted(property->description);
    if (field.idle)
        colored_text(YELLOW, (std::string("It ") + field.idle + ".").c_str());
    if (property->zero_means)
        colored_text(DIM, (std::string("Default: ") + property->zero_means).c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

ImU32 label_color(const Field &field) {
    return field.idle && field.value.stated ? YELLOW
           : field.idle                     ? faded(DIM, 130)
           : field.value.stated             ? IM_COL32_WHITE
                                            : DIM;
}

// At the right end of the row that starts at `corner`. The cursor stays where it was.
void draw_row_end(const Row &row, ImVec2 corner) {
    const Field &field = row.field;
    if (!field.value.stated)
        return;
    const float left = ImGui::GetWindowPos().x;
    ImGui::GetWindowDrawList()->AddCircleFilled(
        {ImGui::GetWindowPos().x + em(0.62F), corner.y + ImGui::GetFrameHeight() / 2}, em(0.14F),
        ACCENT);
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(
        {left + ImGui::GetWindowContentRegionMax().x - ImGui::GetFrameHeight(), corner.y});
    ImGui::PushStyleColor(ImGuiCol_Text, DIM);
    if (field.element && icon_button("✕", "Remove it"))
        row.app.later(
            [&session = row.app.session, key = field.key] { edit_remove(&session, key.text); });
    const bool fixed =
        field.value.property->required && std::strchr(key_within_layer(field.key.text), '[');
    if (!field.element && !fixed && icon_button("↺", "Back to the default"))
        row.reset();
    ImGui::PopStyleColor();
    ImGui::SetCursorScreenPos(cursor);
}

void draw_fields(App &app, const Form &form, uint32_t first, uint32_t end, bool focus_first);

void draw_branch(const Row &row, const Form &form, uint32_t index, float value_column) {
    const Field &field = row.field;
    const bool list = field.value.type == RINGFX_PROPERTY_LIST, empty = field.end == index + 1;
    ImGuiTreeNodeFlags flags =
        ImGuiTreeNodeFlags_FramePadding | ImGuiTreeNodeFlags_NoTreePushOnOpen;
    flags |= empty                ? ImGuiTreeNodeFlags_Leaf
             : field.value.stated ? ImGuiTreeNodeFlags_DefaultOpen
                                  : 0;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImGuiID node = ImGui::GetID("node");
    ImGui::PushStyleColor(ImGuiCol_Text, label_color(field));
    // One with nothing in it has no arrow, and lines up with the keys.
    const float padding = ImGui::GetStyle().FramePadding.x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - (empty ? em(1) + 2 * padding : padding));
    const bool open = ImGui::TreeNodeBehavior(node, flags, field.label.text);
    ImGui::PopStyleColor();
    explain(field);
    if (list) {
        ImGui::SameLine(value_column);
        ImGui::BeginDisabled(field.value.whole >= row.property().max);
        if (ImGui::Button("+ Add", {row.width, 0}) || row.focus) {
            row.app.later(
                [&session = row.app.session, key = field.key] { edit_append(&session, key.text); });
            ImGui::GetStateStorage()->SetInt(node, 1);
        }
        ImGui::EndDisabled();
    }
    draw_row_end(row, corner);
    if (!open)
        return;
    ImGui::Indent();
    draw_fields(row.app, form, index + 1, field.end, false);
    ImGui::Unindent();
}

void draw_leaf(const Row &row, float value_column) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(std::max(value_column - ImGui::GetCursorPosX() - em(0.3F), 1.0F),
                      ImGui::GetFrameHeight());
    ImGui::Dummy(size);
    explain(row.field);
    ImGui::PushStyleColor(ImGuiCol_Text, label_color(row.field));
    ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(),
                              corner + ImVec2(0, ImGui::GetStyle().FramePadding.y), corner + size,
                              corner.x + size.x, corner.x + size.x, row.field.label.text, nullptr,
                              nullptr);
    ImGui::PopStyleColor();
    ImGui::SameLine(value_column);
    widget_for(row.field.value.type)(row);
    draw_row_end(row, corner);
}

void draw_fields(App &app, const Form &form, uint32_t first, uint32_t end, bool focus_first) {
    const float right = ImGui::GetWindowContentRegionMax().x,
                value_column = std::floor(0.44F * right);
    for (uint32_t i = first; i < end; i = form.fields[i].end) {
        const Field &field = form.fields[i];
        const Row row = {app, field, right - value_column - ImGui::GetFrameHeight() - em(0.2F),
                         focus_first && i == first};
        ImGui::PushID(field.key.text);
        if (field.value.type == RINGFX_PROPERTY_GROUP || field.value.type == RINGFX_PROPERTY_LIST)
            draw_branch(row, form, i, value_column);
        else
            draw_leaf(row, value_column);
        ImGui::PopID();
    }
}

void draw_sections(App &app, const Form &form, bool all_open) {
    constexpr int OPEN_AT_FIRST = 7;
    for (uint32_t first = 0, end = 0, index = 0; first < form.count; first = end, index++) {
        const char *section = form.fields[first].section;
        int changed = 0;
        for (; end < form.count && std::strcmp(form.fields[end].section, section) == 0;
             end = form.fields[end].end)
            changed += form.fields[end].value.stated;
        ImGui::PushID(all_open);
        const bool open = ImGui::CollapsingHeader(
            section,
            all_open || changed || index < OPEN_AT_FIRST ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        ImGui::PopID();
        if (changed > 0) {
            ImGui::PushStyleColor(ImGuiCol_Text, DIM);
            ImGui::RenderTextClipped(
                ImGui::GetItemRectMin(), ImGui::GetItemRectMax() - ImVec2(em(0.8F), 0),
                key_format("%d changed", changed).text, nullptr, nullptr, {1, 0.5F});
            ImGui::PopStyleColor();
        }
        if (open)
            draw_fields(app, form, first, end, false);
    }
}

void draw_search(App &app, Inspector &inspector) {
    if (std::exchange(app.search_wanted, false))
        ImGui::SetKeyboardFocusHere();
    const bool searching = !inspector.search.empty();
    const float buttons = ImGui::CalcTextSize("Changed").x + em(1.4F) +
                          (searching ? ImGui::GetFrameHeightWithSpacing() : 0);
    ImGui::SetNextItemWidth(-buttons);
    inspector.focus_first =
        text_field("##search", &inspector.search,
                   ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll,
                   "Search the keys (Ctrl+F)");
    ImGui::SameLine();
    const bool escaped = ImGui::IsKeyPressed(GLFW_KEY_ESCAPE) &&
                         (ImGui::IsItemDeactivated() || !ImGui::IsAnyItemActive()) &&
                         !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (searching && (icon_button("✕", "Show all keys (Esc)") || escaped))
        inspector.search.clear();
    ImGui::SameLine();
    toggle_button("Changed", &inspector.only_changed, "Show only the keys that the file has.");
}

} // namespace

void draw_inspector(App &app) {
    static Inspector inspector;
    const Session &session = app.session;
    if (std::exchange(inspector.starts, session.starts) != session.starts)
        inspector.search.clear();
    draw_search(app, inspector);
    if (inspector.revision != session.revision || inspector.layer != session.selected ||
        inspector.filled_search != inspector.search ||
        inspector.filled_only_changed != inspector.only_changed) {
        form_fill(&inspector.form, session.document, session.selected,
                  {inspector.search.c_str(), inspector.only_changed});
        inspector.revision = session.revision;
        inspector.layer = session.selected;
        inspector.filled_search = inspector.search;
        inspector.filled_only_changed = inspector.only_changed;
    }
    const bool searching = inspector.search.find_first_not_of(' ') != std::string::npos;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.95F), 0});
    ImGui::BeginChild(searching ? "matches" : "fields", {}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    ImGui::BeginDisabled(!session.readable);
    if (inspector.form.count == 0)
        colored_text(DIM, "No key matches.");
    if (searching)
        draw_fields(app, inspector.form, 0, inspector.form.count, inspector.focus_first);
    else
        draw_sections(app, inspector.form, inspector.only_changed);
    ImGui::EndDisabled();
    ImGui::EndChild();
}
