// Feeds a GLFW window's events to Dear ImGui.
//
// ImGui 1.86 sees keys and buttons as they stand at each frame, so its own backend loses a press
// that ends within one frame, and cannot tell where a click was. Here events wait in a queue, and a
// frame takes only as many as it can tell apart.
#ifndef RINGFX_EDITOR_UI_INPUT_H
#define RINGFX_EDITOR_UI_INPUT_H

#include "model.h"

#include <string>
#include <vector>

void input_connect(GLFWwindow *window);

// Before ImGui::NewFrame. Tells whether there was any event.
bool input_feed(GLFWwindow *window, double elapsed);

bool input_is_waiting();

// The files that were dropped on the window since the last call.
std::vector<std::string> input_take_dropped();

#endif
