// ImGui edits text in 16 bits a character, and would destroy an emoji or a byte that is not UTF-8.
// While it holds a text, each of those is a character of the private use area.
#ifndef RINGFX_EDITOR_UI_CHARACTERS_H
#define RINGFX_EDITOR_UI_CHARACTERS_H

#include <string>

std::string with_stand_ins(const std::string &text);
std::string without_stand_ins(const std::string &text);

#endif
