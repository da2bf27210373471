/* example_arena [--headless WIDTH HEIGHT PREFIX]; README.md has the keys. */
#include "arena.h"

#include <GLFW/glfw3.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720
};

static void print(void *file, const char *message) {
    fprintf(file, "ringfx: %s\n", message);
}

void arena_create(GLADloadfunc load, int width, int height, Arena *arena) {
    require(gladLoadGL(load), "loading OpenGL");
    const ringfx_context_desc host = {.load = load, .log = {print, stderr}};
    const ringfx_stream_desc stream = {.capacity = 1 << 20, .uniform_size = sizeof(Frame)};
    REQUIRE(ringfx_context_create(&host, &arena->context));
    REQUIRE(ringfx_stream_create(arena->context, &stream, &arena->stream));
    game_create(arena->context, arena->stream, &arena->game);
    renderer_create(arena->stream, width, height, &arena->renderer);
}

void arena_destroy(Arena *arena) {
    game_destroy(&arena->game);
    ringfx_stream_destroy(arena->stream);
    ringfx_context_destroy(arena->context);
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    Arena *arena = glfwGetWindowUserPointer(window);
    if (key == GLFW_KEY_M)
        game_show_smoke(&arena->game, action == GLFW_RELEASE);
    if (action != GLFW_PRESS)
        return;
    if (key == GLFW_KEY_S)
        game_save(&arena->game);
    else if (key == GLFW_KEY_L)
        game_restore(&arena->game);
    else if (key == GLFW_KEY_R)
        game_start_round(&arena->game);
    else if (key >= GLFW_KEY_1 && key <= GLFW_KEY_4)
        REQUIRE(ringfx_world_set_quality(arena->game.world, (float)(key - GLFW_KEY_0) / 4));
    else if (key == GLFW_KEY_ESCAPE)
        glfwSetWindowShouldClose(window, GLFW_TRUE);
    if (key == GLFW_KEY_L || key == GLFW_KEY_R)
        arena->renderer.since_cut = 0;
}

static void run_in_a_window(void) {
    require(glfwInit(), "starting GLFW; with no display, try --headless 1280 720 arena");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    GLFWwindow *window = glfwCreateWindow(WIDTH, HEIGHT, "ringfx arena", NULL, NULL);
    require(window, "opening a window with OpenGL 4.5");
    glfwMakeContextCurrent(window);
    Arena arena;
    arena_create(glfwGetProcAddress, WIDTH, HEIGHT, &arena);
    glfwSetWindowUserPointer(window, &arena);
    glfwSetKeyCallback(window, on_key);

    double last = glfwGetTime();
    while (!glfwWindowShouldClose(window)) {
        const double now = glfwGetTime(), pace = glfwGetKey(window, GLFW_KEY_SPACE) ? 0.1 : 1;
        const float dt = (float)(pace * fmin(now - last, 0.05));
        last = now;
        game_update(&arena.game, dt);
        renderer_draw(&arena.renderer, &arena.game, dt);
        int width = 0, height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        renderer_present(&arena.renderer, 0, width, height);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    arena_destroy(&arena);
    glfwTerminate();
}

int main(int count, char **arguments) {
#ifdef ARENA_HEADLESS
    if (count == 5 && strcmp(arguments[1], "--headless") == 0) {
        const long width = strtol(arguments[2], NULL, 10), height = strtol(arguments[3], NULL, 10);
        require(width >= 64 && width <= 8192 && height >= 64 && height <= 8192,
                "WIDTH and HEIGHT must be from 64 to 8192");
        run_headless((int)width, (int)height, arguments[4]);
        return EXIT_SUCCESS;
    }
#endif
    if (count > 1) {
        fprintf(stderr, "usage: %s [--headless WIDTH HEIGHT PREFIX]\n", arguments[0]);
        return 2;
    }
    run_in_a_window();
    return EXIT_SUCCESS;
}
