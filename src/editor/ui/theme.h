// Fonts, colours and sizes, and the few widgets that every panel uses.
#ifndef RINGFX_EDITOR_UI_THEME_H
#define RINGFX_EDITOR_UI_THEME_H

#define IMGUI_DEFINE_MATH_OPERATORS
#include <imgui.h>
#include <imgui_internal.h>

#include <string>

constexpr ImU32 ACCENT = IM_COL32(255, 160, 60, 255);
constexpr ImU32 BLUE = IM_COL32(110, 175, 255, 255);
constexpr ImU32 GREEN = IM_COL32(120, 215, 130, 255);
constexpr ImU32 RED = IM_COL32(255, 115, 105, 255);
constexpr ImU32 YELLOW = IM_COL32(235, 200, 90, 255);
constexpr ImU32 DIM = IM_COL32(150, 155, 165, 255);
constexpr ImU32 WELL = IM_COL32(20, 21, 25, 255); // behind plots and pictures

// Outside a frame. The fonts' texture has to be made again afterwards.
void theme_apply(float scale);

ImFont *code_font();

// A length, in heights of the font.
inline float em(float count) {
    return count * ImGui::GetFontSize();
}

constexpr ImU32 faded(ImU32 color, unsigned alpha) {
    return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

ImTextureID texture_id(unsigned gl_texture);

// Users' text is never a format or a label, in which % and ## mean something.
void colored_text(ImU32 color, const char *text);
void wrapped_text(ImU32 color, const char *text);

// Shown once the mouse has rested on the last item.
bool wants_tip();
void tip(const char *text);

// A square one, with no background unless it is on.
bool icon_button(const char *icon, const char *tip_text, bool on = false);

bool toggle_button(const char *label, bool *on, const char *tip_text);

bool text_field(const char *label, std::string *text, ImGuiInputTextFlags flags = 0,
                const char *hint = "");

// With no modifier held.
bool pressed_enter();

#endif
