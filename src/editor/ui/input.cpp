#include "input.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cctype>
#include <deque>
#include <utility>

namespace {

enum class Kind {
    move,
    button,
    wheel,
    key,
    character,
    other
};

struct Event {
    Kind kind;
    int code;
    bool down;
    ImVec2 amount;
};

std::deque<Event> queue;
std::vector<std::string> dropped;

void add_move(GLFWwindow *window, double x, double y) {
    int width = 0, pixels = 0;
    glfwGetWindowSize(window, &width, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    const double density = width > 0 ? static_cast<double>(pixels) / width : 1;
    queue.push_back(
        {Kind::move, 0, false, {static_cast<float>(x * density), static_cast<float>(y * density)}});
}

// GLFW names keys by their place on a US keyboard, and a shortcut goes by the letter on the key.
int by_letter(int key, int scancode) {
    const char *name = key < GLFW_KEY_ESCAPE ? glfwGetKeyName(key, scancode) : nullptr;
    const bool letter = name && name[0] >= 'a' && name[0] <= 'z' && !name[1];
    return letter ? std::toupper(name[0]) : key;
}

void map_keys(ImGuiIO &io) {
    const std::pair<ImGuiKey, int> keys[] = {{ImGuiKey_Tab, GLFW_KEY_TAB},
                                             {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                             {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                             {ImGuiKey_UpArrow, GLFW_KEY_UP},
                                             {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
                                             {ImGuiKey_PageUp, GLFW_KEY_PAGE_UP},
                                             {ImGuiKey_PageDown, GLFW_KEY_PAGE_DOWN},
                                             {ImGuiKey_Home, GLFW_KEY_HOME},
                                             {ImGuiKey_End, GLFW_KEY_END},
                                             {ImGuiKey_Insert, GLFW_KEY_INSERT},
                                             {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                             {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                             {ImGuiKey_Space, GLFW_KEY_SPACE},
                                             {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                             {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
                                             {ImGuiKey_KeyPadEnter, GLFW_KEY_KP_ENTER},
                                             {ImGuiKey_A, GLFW_KEY_A},
                                             {ImGuiKey_C, GLFW_KEY_C},
                                             {ImGuiKey_V, GLFW_KEY_V},
                                             {ImGuiKey_X, GLFW_KEY_X},
                                             {ImGuiKey_Y, GLFW_KEY_Y},
                                             {ImGuiKey_Z, GLFW_KEY_Z}};
    for (const auto &[name, key] : keys)
        io.KeyMap[name] = key;
}

void apply(const Event &event, ImGuiIO &io) {
    const bool in_number = ImGui::GetActiveID() && ImGui::TempInputIsActive(ImGui::GetActiveID());
    switch (event.kind) {
    case Kind::move:
        io.MousePos = event.amount;
        break;
    case Kind::button:
        io.MouseDown[event.code] = event.down;
        break;
    case Kind::wheel:
        io.MouseWheelH += event.amount.x;
        io.MouseWheel += event.amount.y;
        break;
    case Kind::key:
        io.KeysDown[event.code] = event.down;
        break;
    case Kind::character:
        io.AddInputCharacter(
            static_cast<unsigned>(in_number && event.code == ',' ? '.' : event.code));
        break;
    case Kind::other:
        break;
    }
}

void show_cursor(GLFWwindow *window) {
    static GLFWcursor *made[ImGuiMouseCursor_COUNT];
    const ImGuiMouseCursor cursor = std::max(ImGui::GetMouseCursor(), 0);
    if (!made[cursor])
        made[cursor] =
            glfwCreateStandardCursor(cursor == ImGuiMouseCursor_TextInput  ? GLFW_IBEAM_CURSOR
                                     : cursor == ImGuiMouseCursor_ResizeEW ? GLFW_HRESIZE_CURSOR
                                     : cursor == ImGuiMouseCursor_ResizeNS ? GLFW_VRESIZE_CURSOR
                                     : cursor == ImGuiMouseCursor_Hand     ? GLFW_HAND_CURSOR
                                                                           : GLFW_ARROW_CURSOR);
    glfwSetCursor(window, made[cursor]);
}

} // namespace

void input_connect(GLFWwindow *window) {
    ImGuiIO &io = ImGui::GetIO();
    map_keys(io);
    io.GetClipboardTextFn = [](void *) { return glfwGetClipboardString(nullptr); };
    io.SetClipboardTextFn = [](void *, const char *text) { glfwSetClipboardString(nullptr, text); };
    glfwSetCursorPosCallback(window, add_move);
    glfwSetMouseButtonCallback(window, [](GLFWwindow *, int button, int action, int) {
        if (button < ImGuiMouseButton_COUNT)
            queue.push_back({Kind::button, button, action == GLFW_PRESS, {}});
    });
    glfwSetScrollCallback(window, [](GLFWwindow *, double x, double y) {
        queue.push_back({Kind::wheel, 0, false, {static_cast<float>(x), static_cast<float>(y)}});
    });
    glfwSetKeyCallback(window, [](GLFWwindow *, int key, int scancode, int action, int) {
        if (key != GLFW_KEY_UNKNOWN && action != GLFW_REPEAT)
            queue.push_back({Kind::key, by_letter(key, scancode), action == GLFW_PRESS, {}});
    });
    glfwSetCharCallback(window, [](GLFWwindow *, unsigned code) {
        queue.push_back({Kind::character, static_cast<int>(code), false, {}});
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow *) {
        queue.push_back({Kind::other, 0, false, {}});
    });
    glfwSetDropCallback(window, [](GLFWwindow *, int count, const char **paths) {
        dropped.assign(paths, paths + count);
        queue.push_back({Kind::other, 0, false, {}});
    });
}

bool input_feed(GLFWwindow *window, double elapsed) {
    ImGuiIO &io = ImGui::GetIO();
    int width = 0, height = 0;
    glfwGetFramebufferSize(window, &width, &height);
    io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    io.DeltaTime = static_cast<float>(std::clamp(elapsed, 1e-4, 0.25));
    show_cursor(window);

    // Focus and popups take two frames to follow a press, and later events count on them.
    static int frames_to_wait;
    const bool any = !queue.empty();
    if (frames_to_wait > 0) {
        frames_to_wait--;
    } else if (any) {
        const Kind kind = queue.front().kind;
        const bool pressed = kind == Kind::button || kind == Kind::key;
        frames_to_wait =
            kind == Kind::button || (pressed && queue.front().code >= GLFW_KEY_ESCAPE) || io.KeyCtrl
                ? 2
                : 0;
        do {
            apply(queue.front(), io);
            queue.pop_front();
        } while (!pressed && !queue.empty() && queue.front().kind == kind);
        frames_to_wait *= pressed;
    }
    io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
    io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
    io.KeyAlt = io.KeysDown[GLFW_KEY_LEFT_ALT] || io.KeysDown[GLFW_KEY_RIGHT_ALT];
    return any;
}

bool input_is_waiting() {
    return !queue.empty();
}

std::vector<std::string> input_take_dropped() {
    return std::exchange(dropped, {});
}
