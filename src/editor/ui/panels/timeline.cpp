#include "../widgets/widgets.h"
#include "panels.h"

#include <algorithm>
#include <cmath>

namespace {

// Between seconds and pixels.
struct Ruler {
    float left, width;
    double start, length;

    float x_of(double time) const {
        return left + width * static_cast<float>(std::clamp((time - start) / length, 0.0, 1.0));
    }

    double seconds_in(float pixels) const {
        return pixels / width * length;
    }
};

void draw_transport(Playback &playback) {
    if (icon_button("⇤", "To the start (Home)"))
        playback_seek(&playback, 0);
    ImGui::SameLine(0, 0);
    if (icon_button("◂", "One frame back (Left)"))
        playback_step(&playback, -1);
    ImGui::SameLine(0, 0);
    if (ImGui::Button(playback.playing ? "❚❚###play" : "▶###play", {em(2.6F), 0}))
        playback_toggle(&playback);
    tip("Play or pause (Space)");
    ImGui::SameLine(0, 0);
    if (icon_button("▸", "One frame on (Right)"))
        playback_step(&playback, 1);
    ImGui::SameLine();
    auto time = static_cast<float>(playback.time), length = static_cast<float>(playback.length);
    if (number_field("##time", &time, 0, playback.endless ? 1e6 : playback.length, em(5), 0.005F,
                     "%.3f s"))
        playback_seek(&playback, time);
    playback.playing &= !ImGui::IsItemActive();
    ImGui::SameLine();
    colored_text(DIM, "of");
    ImGui::SameLine();
    if (number_field("##length", &length, 0, 1e4, em(4.5F), 0.02F,
                     playback.endless ? "%.3g s…" : "%.3g s")) {
        playback.chosen_length = length > 0;
        playback.length = std::max(length, 0.05F);
    }
    tip("The length of the timeline. With 0 it follows the effect.");
    ImGui::SameLine(0, em(1));
    toggle_button(
        "Loop", &playback.loop,
        "Start again at the end. An effect with no end plays on, unless a length is set.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(7.5F));
    if (ImGui::BeginCombo("##speed", key_format("Speed ×%g", playback.speed).text)) {
        for (const float speed : {0.05F, 0.1F, 0.25F, 0.5F, 1.0F, 2.0F})
            if (ImGui::Selectable(key_format("×%g", speed).text, speed == playback.speed))
                playback.speed = speed;
        ImGui::EndCombo();
    }
}

// The last item pauses, and takes the time from the mouse.
void scrub(Playback &playback, const Ruler &ruler) {
    if (!ImGui::IsItemActive())
        return;
    const double time =
        ruler.start +
        ruler.seconds_in(std::clamp(ImGui::GetMousePos().x - ruler.left, 0.0F, ruler.width - 1));
    playback.playing = false;
    if (time != playback.time)
        playback_seek(&playback, time);
}

void draw_ruler(Playback &playback, const Ruler &ruler) {
    const float top = ImGui::GetCursorScreenPos().y, bottom = top + em(1.4F);
    ImGui::SetCursorScreenPos({ruler.left - em(0.5F), top});
    ImGui::InvisibleButton("##ruler", {ruler.width + em(1), bottom - top});
    scrub(playback, ruler);
    ImDrawList *list = ImGui::GetWindowDrawList();
    list->AddRectFilled({ruler.left, top}, {ruler.left + ruler.width, bottom},
                        ImGui::GetColorU32(ImGuiCol_FrameBg));
    const double least = ruler.seconds_in(em(4)),
                 decade = std::pow(10, std::floor(std::log10(least)));
    const double step = decade * (least > 5 * decade ? 10 : least > 2 * decade ? 5 : 2);
    for (int i = 0; i <= ruler.length / step; i++) {
        const double time = (std::ceil(ruler.start / step - 1e-9) + i) * step;
        const float x = ruler.x_of(time);
        if (x > ruler.left + ruler.width - em(2))
            break;
        list->AddLine({x, top + em(0.3F)}, {x, bottom}, faded(DIM, 150));
        list->AddText({x + em(0.25F), top + em(0.15F)}, DIM, key_format("%g", time).text);
    }
    const float x = ruler.x_of(playback.time);
    list->AddTriangleFilled({x - em(0.4F), bottom - em(0.6F)}, {x + em(0.4F), bottom - em(0.6F)},
                            {x, bottom}, ACCENT);
}

// A part of a row that changes a number of seconds when it is dragged.
void drag_time(App &app, const Ruler &ruler, const Key &key, ImRect box, float unset, float least) {
    static float start;
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::InvisibleButton(key.text, ImMax(box.GetSize(), {1, 1}));
    ringfx_value value = key_get(app.session.document, key.text);
    if (ImGui::IsItemActivated()) {
        start = value.number > 0 ? value.number : unset;
        app.later([&app, key] { app.session.selected = key_layer(key.text); });
    }
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        ImGui::SetTooltip("%s: %g s", key_within_layer(key.text), value.number);
    }
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0, 2))
        return;
    const double unit = ruler.length < 2 ? 0.001 : 0.01;
    value.number = std::max(
        static_cast<float>(
            std::round((start + ruler.seconds_in(ImGui::GetMouseDragDelta(0, 0).x)) / unit) * unit),
        least);
    app.later([&app, key, value] { edit_set(&app.session, key.text, &value); });
}

void draw_bursts(App &app, const Ruler &ruler, uint32_t layer, ImRect lane) {
    Firing firings[128];
    const uint32_t count = spans_list_firings(
        &session_effect(&app.session)->layers[layer], static_cast<float>(ruler.start),
        static_cast<float>(ruler.start + ruler.length), firings, COUNT_OF(firings));
    for (const Firing *firing = firings; firing < firings + count; firing++) {
        const ImVec2 centre(ruler.x_of(firing->time), lane.GetCenter().y),
            reach(em(0.4F), em(0.4F));
        ImGui::GetWindowDrawList()->AddNgonFilled(centre, em(firing->first ? 0.42F : 0.28F),
                                                  firing->first ? IM_COL32_WHITE : DIM, 4);
        if (firing->first)
            drag_time(
                app, ruler,
                key_format("%s.spawn.bursts[%u].time", key_of_layer(layer).text, firing->burst),
                ImRect(centre - reach, centre + reach), 0, 0);
    }
}

// Of items that overlap, the first gets the mouse.
void draw_lane(App &app, const Ruler &ruler, uint32_t layer, const Span &span, ImRect lane) {
    const ringfx_effect_desc *effect = session_effect(&app.session);
    const ringfx_layer_desc &desc = effect->layers[layer];
    const ImU32 color = muting_hides(&app.session.muting, layer_name(effect, layer).text) ? DIM
                        : span.own_clock                                                  ? BLUE
                                                                                          : GREEN;
    ImDrawList *list = ImGui::GetWindowDrawList();
    const auto bar = [&](float from, float to) {
        return ImRect(ruler.x_of(from), lane.Min.y + em(0.22F), ruler.x_of(to),
                      lane.Max.y - em(0.22F));
    };
    const ImRect births = bar(span.start, span.end), lives = bar(span.start, span.last_death);
    if (std::isfinite(span.start)) {
        list->AddRectFilled(lives.Min, lives.Max, faded(color, 55), em(0.2F));
        list->AddRectFilled(births.Min, births.Max, faded(color, 150), em(0.2F));
    }
    if (span.own_clock) {
        const float origin = desc.delay - desc.prewarm,
                    shown_end = static_cast<float>(ruler.start + ruler.length);
        const bool flows = desc.spawn.rate > 0 || desc.spawn.per_distance > 0 || desc.duration > 0;
        const float end = ruler.x_of(desc.duration > 0 ? origin + desc.duration : shown_end);
        if (flows)
            list->AddRectFilled({end - em(0.15F), lives.Min.y}, {end + em(0.1F), lives.Max.y},
                                faded(color, desc.duration > 0 ? 255 : 120));
        draw_bursts(app, ruler, layer, lane);
        if (flows)
            drag_time(app, ruler, key_format("%s.duration", key_of_layer(layer).text),
                      ImRect(end - em(0.4F), lives.Min.y, end + em(0.4F), lives.Max.y),
                      shown_end - origin, 0.001F);
        drag_time(app, ruler, key_format("%s.delay", key_of_layer(layer).text), lives, 0, 0);
    }
    ImGui::SetCursorScreenPos({ruler.left, lane.Min.y});
    ImGui::InvisibleButton("##lane", {ruler.width, lane.GetHeight()});
    scrub(app.playback, ruler);
}

void draw_rows(App &app, const Ruler &ruler) {
    const ringfx_effect_desc *effect = session_effect(&app.session);
    LayerRow rows[RINGFX_MAX_EFFECT_LAYERS];
    Span spans[RINGFX_MAX_EFFECT_LAYERS];
    layers_list(effect, rows);
    spans_find(effect, spans);
    ImDrawList *list = ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = std::floor(em(1.25F));
    for (uint32_t i = 0; i < effect->layer_count; i++) {
        const uint32_t layer = rows[i].layer;
        const float top = corner.y + height * static_cast<float>(i);
        const ImRect lane(corner.x, top, ruler.left + ruler.width, top + height),
            label(lane.Min, {ruler.left - em(0.6F), lane.Max.y});
        if (layer == app.session.selected || i % 2)
            list->AddRectFilled(lane.Min, lane.Max,
                                layer == app.session.selected ? faded(ACCENT, 40) : faded(DIM, 12));
        ImGui::PushID(static_cast<int>(layer));
        ImGui::SetCursorScreenPos(lane.Min);
        if (ImGui::InvisibleButton("##name", ImMax(label.GetSize(), {1, 1})))
            app.later([&app, layer] { app.session.selected = layer; });
        const Key name =
            key_format("%s%s", rows[i].depth ? "↳ " : "", layer_name(effect, layer).text);
        ImGui::RenderTextClippedEx(list, label.Min + ImVec2(em(0.3F), 0), label.Max, name.text,
                                   nullptr, nullptr, {0, 0.5F});
        draw_lane(app, ruler, layer, spans[layer], lane);
        ImGui::PopID();
    }
    const float x = ruler.x_of(app.playback.time), top = ImGui::GetWindowPos().y;
    list->AddLine({x, top}, {x, top + ImGui::GetWindowHeight()}, ACCENT, em(0.1F));
}

} // namespace

void draw_timeline(App &app) {
    draw_transport(app.playback);
    const float names = em(8), room = ImGui::GetContentRegionAvail().x - names -
                                      ImGui::GetStyle().ScrollbarSize - em(0.5F);
    const Ruler ruler = {ImGui::GetCursorScreenPos().x + names, std::max(room, em(2)),
                         playback_page(&app.playback), app.playback.length};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2());
    draw_ruler(app.playback, ruler);
    if (ImGui::BeginChild("rows"))
        draw_rows(app, ruler);
    ImGui::EndChild();
    ImGui::PopStyleVar();
}
