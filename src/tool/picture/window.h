/* The viewer's window, and what its user asked for through it. */
#ifndef RINGFX_TOOL_WINDOW_H
#define RINGFX_TOOL_WINDOW_H

#include "camera.h"
#include "system/options.h"

#include <headless.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

/* The window moves the camera and sets the rest; the viewer clears the requests that it serves. */
typedef struct Controls {
    Camera camera;
    bool paused, text_hidden, overdraw_shown;
    uint32_t steps_wanted;
    bool restart_wanted, framing_wanted;
    double cursor[2];
} Controls;

/* Its GL context is current on return. NULL after complaining. End with glfwTerminate either way.
 */
GLFWwindow *window_open(const Options *options);

void window_connect(GLFWwindow *window, Controls *controls);

/* The viewer's mouse and keys, in lines of text. */
extern const char view_controls[];

#endif
