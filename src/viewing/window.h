#ifndef RINGFX_VIEWING_WINDOW_H
#define RINGFX_VIEWING_WINDOW_H

#include <headless.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

/* Its GL context is current on return. NULL after complaining. End with glfwTerminate either way.
 */
GLFWwindow *window_open(int width, int height);

#endif
