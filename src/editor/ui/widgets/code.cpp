#include "widgets.h"

#include <algorithm>
#include <cstring>

namespace {

constexpr double TYPING_PAUSE = 0.6;

// Over the field that was just drawn, whose window is the last child of this one.
void draw_line_numbers(const std::string &text, float gutter,
                       const std::vector<uint32_t> &bad_lines) {
    const auto &children = ImGui::GetCurrentWindow()->DC.ChildWindows;
    if (children.empty())
        return;
    const ImGuiWindow *field = children.back();
    const ImRect box = field->Rect();
    const auto lines = static_cast<uint32_t>(std::count(text.begin(), text.end(), '\n') + 1);
    ImDrawList *list = ImGui::GetWindowDrawList();
    list->PushClipRect({box.Min.x - gutter, box.Min.y}, box.Max, true);
    for (auto line = static_cast<uint32_t>(field->Scroll.y / em(1)) + 1; line <= lines; line++) {
        const float top = box.Min.y + ImGui::GetStyle().FramePadding.y +
                          em(static_cast<float>(line - 1)) - field->Scroll.y;
        if (top > box.Max.y)
            break;
        const bool bad = std::count(bad_lines.begin(), bad_lines.end(), line) > 0;
        if (bad)
            list->AddRectFilled({box.Min.x - gutter, top}, {box.Max.x, top + em(1)},
                                faded(RED, 70));
        list->AddText({box.Min.x - gutter, top}, bad ? RED : faded(DIM, 170),
                      key_format("%4u", line).text);
    }
    list->PopClipRect();
}

} // namespace

bool code_field(const char *id, const char *text, std::string *edited, ImVec2 size,
                const std::vector<uint32_t> &bad_lines) {
    const ImGuiID own = ImGui::GetID(id);
    const Draft *draft = find_draft(own);
    *edited = draft ? draft->text : text;

    ImGui::PushFont(code_font());
    ImGui::PushStyleColor(ImGuiCol_ChildBg, WELL);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    bool active = false;
    if (ImGui::BeginChild(id, size)) {
        const float gutter = ImGui::CalcTextSize("0000").x;
        ImGui::SetCursorPosX(gutter);
        // Escape would put back the text that the field began with.
        if (ImGui::GetActiveID() == ImGui::GetID("##text") && ImGui::IsKeyPressed(GLFW_KEY_ESCAPE))
            ImGui::ClearActiveID();
        if (text_field("##text", edited,
                       int{ImGuiInputTextFlags_Multiline} | ImGuiInputTextFlags_AllowTabInput)) {
            edit_draft(own).text = *edited;
            draft = find_draft(own);
        }
        active = ImGui::IsItemActive();
        draw_line_numbers(*edited, gutter, bad_lines);
    }
    ImGui::EndChild();
    ImGui::PopStyleColor(2);
    ImGui::PopFont();

    // A click may be about to take the field out of sight.
    if (!draft ||
        (active && ImGui::GetTime() - draft->time < TYPING_PAUSE && !ImGui::IsAnyMouseDown()))
        return false;
    drop_draft(own);
    return true;
}

void source_widget(const Row &row) {
    App &app = row.app;
    const Key key = row.field.key;
    const ringfx_value file =
        key_get(app.session.document, key_format("%s.file", key_owner(key.text).text).text);
    const char *source = row.field.value.text;
    if (!source) {
        if (ImGui::Button(file.text ? "Edit a copy here" : "Write code", {row.width, 0}) ||
            row.focus)
            app.later([&app, key] { edit_start_source(&app.session, key.text); });
    } else {
        ImGui::NewLine();
    }
    std::vector<const Problem *> errors;
    std::vector<uint32_t> bad_lines;
    const Problems &all = app.preview.errors;
    for (const Problem *error = all.items; error < all.items + all.count; error++)
        if (std::strstr(error->text, file.text ? path_name(file.text) : key.text)) {
            errors.push_back(error);
            bad_lines.push_back(error->line);
        }
    const auto edited = std::make_shared<std::string>();
    if (source && code_field("code", source, edited.get(), {0, em(14)}, bad_lines)) {
        ringfx_value value = row.field.value;
        value.text = edited->empty() ? nullptr : edited->c_str();
        row.set(value, edited);
        app.later([&app] { session_settle(&app.session); });
    }
    for (const Problem *error : errors) {
        const char *sentence = std::strstr(error->text, "error");
        wrapped_text(RED, error->line && sentence
                              ? ("Line " + std::to_string(error->line) + ": " + sentence).c_str()
                              : error->text);
    }
}
