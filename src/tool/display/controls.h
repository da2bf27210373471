/* What the viewer's user asked for, through its window. */
#ifndef RINGFX_TOOL_CONTROLS_H
#define RINGFX_TOOL_CONTROLS_H

#include "viewing/camera.h"
#include "viewing/window.h"

/* The window moves the camera and sets the rest; the viewer clears the requests that it serves. */
typedef struct Controls {
    Camera camera;
    bool paused, text_hidden, overdraw_shown;
    uint32_t steps_wanted;
    bool restart_wanted, framing_wanted;
    double cursor[2];
} Controls;

void controls_connect(Controls *controls, GLFWwindow *window);

/* The viewer's mouse and keys, in lines of text. */
extern const char view_controls[];

#endif
