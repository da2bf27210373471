// Each panel fills the window that is current.
#ifndef RINGFX_EDITOR_UI_PANELS_H
#define RINGFX_EDITOR_UI_PANELS_H

#include "../app.h"
#include "../theme.h"

void draw_layers(App &app);
void draw_inspector(App &app);
void draw_viewport(App &app);
void draw_timeline(App &app);
void draw_problems(App &app);
void draw_text(App &app);

// Over the viewport's picture, which is the last item. Tells whether a handle has the mouse.
bool draw_handles(App &app, ImRect box);

// What the view's choices mean for the picture.
PictureSettings picture_settings(const App &app);

#endif
