// One table of commands gives both the menus and the shortcuts.
#ifndef RINGFX_EDITOR_UI_COMMANDS_H
#define RINGFX_EDITOR_UI_COMMANDS_H

#include "app.h"

// The items of one menu, such as "Layer".
void draw_menu_items(App &app, const char *menu);

void draw_menus(App &app);

// At the start of a frame. What it gives, which may be empty, is to run after the frame's edits.
std::function<void()> take_shortcut(App &app);

void toggle_flat(App &app);

#endif
