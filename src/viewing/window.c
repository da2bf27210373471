#include "window.h"

#include "system/message.h"

static GLFWwindow *create_window(int width, int height, int minor_version) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor_version);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    return glfwCreateWindow(width, height, "ringfx", NULL, NULL);
}

GLFWwindow *window_open(int width, int height) {
    GLFWwindow *window = NULL;
    if (glfwInit()) {
        window = create_window(width, height, 6);
        if (!window)
            window = create_window(width, height, 5);
    }
    if (!window) {
        const char *reason = NULL;
        glfwGetError(&reason);
        complain("cannot open a window with OpenGL 4.5 (%s); 'ringfx render' needs no display",
                 reason ? reason : "no reason given");
        return NULL;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return headless_load_table(&headless_gl, glfwGetProcAddress) ? window : NULL;
}
