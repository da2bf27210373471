/* Where there is no EGL, a context belongs to a hidden window. */
#include "headless.h"
#include "platform.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <stdio.h>

static GLFWwindow *create_window(const HeadlessDesc *desc) {
    GLFWwindow *window = NULL;
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, desc->debug);
    glfwWindowHint(GLFW_OPENGL_PROFILE,
                   desc->compatibility ? GLFW_OPENGL_COMPAT_PROFILE : GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, WANTED_MAJOR);
    for (int minor = WANTED_MINOR; !window && minor >= OLDEST_MINOR; minor--) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
        window = glfwCreateWindow(1, 1, "ringfx", NULL, (GLFWwindow *)desc->share);
    }
    glfwDefaultWindowHints();
    return window;
}

Headless *headless_open(const HeadlessDesc *desc) {
    GLFWwindow *window = glfwInit() ? create_window(desc) : NULL;
    if (!window) {
        const char *reason = NULL;
        glfwGetError(&reason);
        (void)fprintf(stderr, "GLFW has no OpenGL 4.5 or 4.6 context: %s\n",
                      reason ? reason : "no reason given");
        return NULL;
    }
    glfwMakeContextCurrent(window);
    return (Headless *)window;
}

void headless_make_current(Headless *headless) {
    glfwMakeContextCurrent((GLFWwindow *)headless);
}

void headless_destroy(Headless *headless) {
    if (headless)
        glfwDestroyWindow((GLFWwindow *)headless);
}

GLADapiproc headless_load(const char *name) {
    return glfwGetProcAddress(name);
}
