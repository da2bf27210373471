#include "controls.h"

#define RADIANS_PER_PIXEL 0.008F
#define ZOOM_PER_NOTCH 0.87F

const char view_controls[] = "drag: orbit, right drag: pan, wheel: zoom, F: frame, O: overdraw\n"
                             "Space: pause, Right: step, R: restart, H: hide text, Esc: quit\n";

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    Controls *controls = glfwGetWindowUserPointer(window);
    if (key == GLFW_KEY_RIGHT && action != GLFW_RELEASE) {
        controls->steps_wanted += controls->paused;
        controls->paused = true;
    }
    if (action != GLFW_PRESS)
        return;
    controls->paused ^= key == GLFW_KEY_SPACE;
    controls->text_hidden ^= key == GLFW_KEY_H;
    controls->overdraw_shown ^= key == GLFW_KEY_O;
    controls->restart_wanted |= key == GLFW_KEY_R;
    controls->framing_wanted |= key == GLFW_KEY_F;
    if (key == GLFW_KEY_ESCAPE)
        glfwSetWindowShouldClose(window, GLFW_TRUE);
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    Controls *controls = glfwGetWindowUserPointer(window);
    const float right = (float)(x - controls->cursor[0]), down = (float)(y - controls->cursor[1]);
    controls->cursor[0] = x;
    controls->cursor[1] = y;
    int height = 0;
    glfwGetWindowSize(window, NULL, &height);
    if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS)
        camera_orbit(&controls->camera, -right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
    else if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS && height > 0)
        camera_pan(&controls->camera, -right / (float)height, down / (float)height);
}

static void on_scroll(GLFWwindow *window, double x, double y) {
    (void)x;
    Controls *controls = glfwGetWindowUserPointer(window);
    camera_zoom(&controls->camera, powf(ZOOM_PER_NOTCH, (float)y));
}

void controls_connect(Controls *controls, GLFWwindow *window) {
    glfwSetWindowUserPointer(window, controls);
    glfwGetCursorPos(window, &controls->cursor[0], &controls->cursor[1]);
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetScrollCallback(window, on_scroll);
}
