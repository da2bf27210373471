#include "theme.h"

#include "characters.h"

#include <cmath>
#include <cstdint>
#include <unistd.h>

namespace {

ImFont *add_font(const char *name, float pixels) {
    // Latin, Greek, Cyrillic, punctuation, and the symbols that serve as icons.
    static const ImWchar ranges[] = {0x20,   0x17F,  0x370,  0x4FF,  0x2010, 0x2026,
                                     0x2190, 0x21E5, 0x25A0, 0x25CF, 0x26A0, 0x26A0,
                                     0x2715, 0x2715, 0x275A, 0x275A, 0};
    ImFontConfig config;
    config.SizePixels = std::round(pixels);
    config.RasterizerMultiply = 1.15F;
    ImFontAtlas *fonts = ImGui::GetIO().Fonts;
#ifdef FONT_DIRECTORY
    const std::string path = std::string(FONT_DIRECTORY "/") + name;
    if (access(path.c_str(), R_OK) == 0)
        return fonts->AddFontFromFileTTF(path.c_str(), config.SizePixels, &config, ranges);
#endif
    (void)name, (void)ranges;
    return fonts->AddFontDefault(&config);
}

void set_colors(ImVec4 *colors) {
    const auto grey = [](float level) { return ImVec4(level, level + 0.005F, level + 0.022F, 1); };
    const auto accent = [](float alpha) { return ImVec4(1, 0.63F, 0.24F, alpha); };
    colors[ImGuiCol_Text] = grey(0.91F);
    colors[ImGuiCol_TextDisabled] = grey(0.56F);
    colors[ImGuiCol_WindowBg] = colors[ImGuiCol_MenuBarBg] = grey(0.09F);
    colors[ImGuiCol_ChildBg] = colors[ImGuiCol_ScrollbarBg] = {};
    colors[ImGuiCol_PopupBg] = grey(0.16F);
    colors[ImGuiCol_Border] = colors[ImGuiCol_Separator] = grey(0.27F);
    colors[ImGuiCol_FrameBg] = grey(0.215F);
    colors[ImGuiCol_Tab] = grey(0.15F);
    colors[ImGuiCol_Header] = colors[ImGuiCol_TableHeaderBg] = grey(0.19F);
    for (const ImGuiCol color :
         {ImGuiCol_Button, ImGuiCol_TabActive, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive})
        colors[color] = grey(0.26F);
    for (const ImGuiCol color :
         {ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered})
        colors[color] = grey(0.29F);
    for (const ImGuiCol color :
         {ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive, ImGuiCol_ButtonHovered})
        colors[color] = grey(0.34F);
    for (const ImGuiCol color : {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                                 ImGuiCol_DragDropTarget, ImGuiCol_SeparatorHovered,
                                 ImGuiCol_SeparatorActive, ImGuiCol_NavHighlight})
        colors[color] = accent(1);
    colors[ImGuiCol_ButtonActive] = colors[ImGuiCol_TextSelectedBg] = accent(0.4F);
    colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.55F};
}

void push_hover_color(bool on) {
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          on ? faded(ACCENT, 130) : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
}

int resize_string(ImGuiInputTextCallbackData *data) {
    auto *text = static_cast<std::string *>(data->UserData);
    text->resize(static_cast<size_t>(data->BufTextLen));
    data->Buf = text->data();
    return 0;
}

} // namespace

void theme_apply(float scale) {
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    set_colors(style.Colors);
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.CellPadding = {3, 1};
    style.IndentSpacing = style.ScrollbarSize = 12;
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 3;
    style.ScaleAllSizes(scale);
    ImGui::GetStyle() = style;
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.Fonts->Clear();
    add_font("DejaVuSans.ttf", 15 * scale);
    add_font("DejaVuSansMono.ttf", 14 * scale);
}

ImFont *code_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

ImTextureID texture_id(unsigned gl_texture) {
    return reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(gl_texture));
}

void colored_text(ImU32 color, const char *text) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(text);
    ImGui::PopStyleColor();
}

void wrapped_text(ImU32 color, const char *text) {
    ImGui::PushTextWrapPos();
    colored_text(color, text);
    ImGui::PopTextWrapPos();
}

bool wants_tip() {
    static double since;
    static int last_frame;
    static ImVec2 last_item;
    if (!ImGui::IsItemHovered() || ImGui::IsAnyMouseDown())
        return false;
    const ImVec2 item = ImGui::GetItemRectMin();
    if (ImGui::GetFrameCount() > last_frame + 1 || item.x != last_item.x || item.y != last_item.y)
        since = ImGui::GetTime();
    last_frame = ImGui::GetFrameCount();
    last_item = item;
    return ImGui::GetTime() - since > 0.4;
}

void tip(const char *text) {
    if (!text || !wants_tip())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(26));
    ImGui::TextUnformatted(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool icon_button(const char *icon, const char *tip_text, bool on) {
    ImGui::PushStyleColor(ImGuiCol_Button, faded(ACCENT, on ? 90 : 0));
    push_hover_color(on);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed = ImGui::Button(icon, {ImGui::GetFrameHeight(), 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    tip(tip_text);
    return pressed;
}

bool toggle_button(const char *label, bool *on, const char *tip_text) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          *on ? faded(ACCENT, 90) : ImGui::GetColorU32(ImGuiCol_FrameBg));
    push_hover_color(*on);
    const bool pressed = ImGui::Button(label);
    ImGui::PopStyleColor(2);
    tip(tip_text);
    *on ^= pressed;
    return pressed;
}

bool text_field(const char *label, std::string *text, ImGuiInputTextFlags flags, const char *hint) {
    const bool lines = flags & ImGuiInputTextFlags_Multiline;
    std::string held = with_stand_ins(*text);
    const bool answer =
        ImGui::InputTextEx(label, lines ? nullptr : hint, held.data(),
                           static_cast<int>(held.capacity() + 1), lines ? ImVec2(-1, -1) : ImVec2(),
                           flags | ImGuiInputTextFlags_CallbackResize, resize_string, &held);
    *text = without_stand_ins(held);
    return answer;
}

bool pressed_enter() {
    return ImGui::GetIO().KeyMods == 0 &&
           (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false) ||
            ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_KeyPadEnter), false));
}
