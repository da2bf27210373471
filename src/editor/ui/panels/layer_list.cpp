// The layers, with what each costs.
#include "../commands.h"
#include "../widgets/widgets.h"
#include "panels.h"

#include <algorithm>

namespace {

Key short_count(uint64_t count) {
    const auto number = static_cast<double>(count);
    return count >= 1000000 ? key_format("%.1fM", number / 1e6)
           : count >= 10000 ? key_format("%.0fk", number / 1e3)
                            : key_format("%.0f", number);
}

void figure(ImU32 color, const Key &text) {
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    ImGui::SetCursorPosX(
        ImGui::GetCursorPosX() +
        std::max(ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(text.text).x, 0.0F));
    colored_text(color, text.text);
}

void draw_cost(const LayerCost &cost) {
    figure(DIM, short_count(cost.particles));
    figure(cost.overdraw > 4   ? RED
           : cost.overdraw > 1 ? YELLOW
                               : DIM,
           key_format(cost.overdraw < 10 ? "%.2f" : "%.0f", cost.overdraw));
    figure(cost.dropped ? RED : faded(DIM, 120), short_count(cost.dropped));
}

// Tells whether it goes on.
bool draw_rename(App &app, uint32_t layer, bool starts) {
    static int frames;
    frames = starts ? 0 : frames + 1;
    std::string name = layer_name(session_effect(&app.session), layer).text;
    if (starts)
        ImGui::SetKeyboardFocusHere();
    if (name_field("##rename", &name, -1))
        app.later([&app, layer, name] { layers_rename(&app.session, layer, name.c_str()); });
    return frames < 2 || ImGui::IsItemActive();
}

void draw_name(App &app, LayerRow row, bool hidden) {
    Session &session = app.session;
    const ringfx_effect_desc *effect = session_effect(&session);
    const Name name = layer_name(effect, row.layer);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushStyleColor(ImGuiCol_Header, faded(ACCENT, 60));
    ImGui::Selectable("##layer", row.layer == session.selected,
                      ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowItemOverlap,
                      {0, ImGui::GetFrameHeight()});
    ImGui::PopStyleColor();
    if (ImGui::IsItemClicked() || ImGui::IsItemClicked(ImGuiMouseButton_Right))
        app.later([&session, row] { session.selected = row.layer; });
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0))
        app.later([&app] { app.rename_wanted = true; });
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("layer", &row.layer, sizeof row.layer);
        ImGui::TextUnformatted(name.text);
        ImGui::EndDragDropSource();
    }
    if (ImGui::BeginDragDropTarget()) {
        if (const ImGuiPayload *payload = ImGui::AcceptDragDropPayload("layer"))
            app.later([&session, row, from = *static_cast<const uint32_t *>(payload->Data)] {
                layers_move(&session, from, row.layer);
            });
        ImGui::EndDragDropTarget();
    }
    if (ImGui::BeginPopupContextItem()) {
        draw_menu_items(app, "Layer");
        ImGui::EndPopup();
    }
    const bool off = hidden || effect->layers[row.layer].disabled;
    const float indent = row.depth ? em(0.8F) * static_cast<float>(row.depth - 1) : 0;
    ImGui::GetWindowDrawList()->AddText(
        corner + ImVec2(indent, ImGui::GetStyle().FramePadding.y),
        ImGui::GetColorU32(off ? ImGuiCol_TextDisabled : ImGuiCol_Text),
        key_format("%s%s", row.depth ? "↳ " : "", name.text).text);
}

void draw_row(App &app, LayerRow row) {
    static int renamed = -1;
    Muting &muting = app.session.muting;
    const Name name = layer_name(session_effect(&app.session), row.layer);
    const bool starts =
        row.layer == app.session.selected && std::exchange(app.rename_wanted, false);
    renamed = starts ? static_cast<int>(row.layer) : renamed;
    ImGui::PushID(static_cast<int>(row.layer));
    ImGui::TableNextRow();
    ImGui::TableSetColumnIndex(1);
    if (renamed != static_cast<int>(row.layer))
        draw_name(app, row, muting_hides(&muting, name.text));
    else if (!draw_rename(app, row.layer, starts))
        renamed = -1;
    draw_cost(app.preview.costs[row.layer]);
    ImGui::TableSetColumnIndex(0);
    ImGui::PushStyleColor(ImGuiCol_Text, DIM);
    if (icon_button("M", "Mute: it plays on, and is not drawn.",
                    muting_is_muted(&muting, name.text)))
        muting_toggle(&muting, name.text);
    ImGui::SameLine(0, 0);
    if (icon_button("S", "Solo: only this layer is drawn.", muting_is_solo(&muting, name.text)))
        muting_toggle_solo(&muting, name.text);
    ImGui::PopStyleColor();
    ImGui::PopID();
}

void draw_heads() {
    const char *const heads[][2] = {
        {"Alive", "Its particles at this moment"},
        {"Fill", "Overdraw: how many times its particles cover the viewport"},
        {"Lost", "Its particles that would be alive too, but were dropped by the limits"}};
    ImGui::TableNextRow();
    ImGui::TableSetColumnIndex(1);
    for (const auto &head : heads) {
        figure(DIM, key_format("%s", head[0]));
        tip(head[1]);
    }
}

void limit_field(const char *label, uint32_t *limit, const char *tip_text) {
    ImGui::SetNextItemWidth(em(7));
    int number = static_cast<int>(*limit);
    ImGui::InputInt(label, &number, 0);
    tip(tip_text);
    // Each change makes a new world, so the number is taken once it is whole.
    static int typed;
    typed = ImGui::IsItemEdited() ? number : typed;
    if (ImGui::IsItemDeactivatedAfterEdit())
        *limit = static_cast<uint32_t>(std::max(typed, 0));
}

void draw_buttons(App &app) {
    Session &session = app.session;
    if (ImGui::Button("+ Layer"))
        app.later([&app] { app.rename_wanted = layers_add(&app.session); });
    ImGui::SameLine();
    if (ImGui::Button("Duplicate"))
        app.later([&session] { layers_duplicate(&session, session.selected); });
    ImGui::SameLine();
    if (ImGui::Button("Delete"))
        app.later([&session] { layers_remove(&session, session.selected); });
    ImGui::SameLine();
    Limits &limits = app.preview.limits;
    bool limited = limits.pool || limits.births;
    if (toggle_button("Limits", &limited, "See what a game's limits would drop."))
        ImGui::OpenPopup("limits");
    if (!ImGui::BeginPopup("limits"))
        return;
    limit_field("Particles alive", &limits.pool, "The capacity of the world");
    limit_field("Births a frame", &limits.births, "The spawn budget, at 60 frames a second");
    colored_text(DIM, "0 is no limit.");
    ImGui::EndPopup();
}

} // namespace

void draw_layers(App &app) {
    draw_buttons(app);
    const ringfx_effect_desc *effect = session_effect(&app.session);
    LayerRow rows[RINGFX_MAX_EFFECT_LAYERS];
    layers_list(effect, rows);
    if (!ImGui::BeginTable("layers", 5, ImGuiTableFlags_ScrollY))
        return;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, 2 * ImGui::GetFrameHeight());
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
    for (const float width : {2.4F, 2.1F, 2.1F})
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, em(width));
    draw_heads();
    LayerCost sum{};
    for (uint32_t i = 0; i < effect->layer_count; i++) {
        draw_row(app, rows[i]);
        const LayerCost &cost = app.preview.costs[i];
        sum = {sum.particles + cost.particles, sum.dropped + cost.dropped,
               sum.overdraw + cost.overdraw};
    }
    ImGui::TableNextRow();
    ImGui::TableSetColumnIndex(1);
    ImGui::AlignTextToFramePadding();
    colored_text(app.preview.overflows ? RED : DIM, app.preview.overflows ? "too many" : "in all");
    draw_cost(sum);
    ImGui::EndTable();
}
