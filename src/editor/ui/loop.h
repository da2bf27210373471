#ifndef RINGFX_EDITOR_UI_LOOP_H
#define RINGFX_EDITOR_UI_LOOP_H

#include "app.h"

// Runs frames until the user quits. The session has been started.
void run_loop(App &app, GLFWwindow *window);

#endif
