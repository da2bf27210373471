#ifndef RINGFX_EDITOR_UI_LAYOUT_H
#define RINGFX_EDITOR_UI_LAYOUT_H

#include "app.h"

// The menus, the panels and any dialog, for one frame.
void draw_window(App &app);

#endif
