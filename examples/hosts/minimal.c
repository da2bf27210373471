/* The shortest whole embedding: a fountain in a GLFW window. */
#include <GLFW/glfw3.h>
#include <cglm/cglm.h>
#include <ringfx/ringfx.h>
#include <stdio.h>

static const ringfx_layer_desc fountain = {
    .spawn = {.rate = 10000},
    .lifetime = {1.4F, 1.8F},
    .velocity = {.spread_degrees = 12, .speed = {7, 9}},
    .gravity = {0, -9.81F, 0},
    .size = {0.03F, 0.06F},
    .color = {.min = {0.2F, 0.5F, 1, 0.6F}},
};

static void print(void *file, const char *message) {
    fprintf(file, "%s\n", message);
}

int main(void) {
    GLFWwindow *window = glfwInit() ? glfwCreateWindow(800, 600, "Fountain", NULL, NULL) : NULL;
    if (!window) {
        fputs("cannot open a window\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);

    ringfx_context *context = NULL;
    ringfx_world *world = NULL;
    ringfx_context_desc host = {.load = glfwGetProcAddress, .log = {print, stderr}};
    ringfx_effect_desc effect = {.layers = &fountain, .layer_count = 1};
    ringfx_emitter_desc desc = {.position = {0, -2, 0}};
    ringfx_emitter emitter;
    bool failed = ringfx_context_create(&host, &context) ||
                  ringfx_world_create(context, &(ringfx_world_desc){.capacity = 20000}, &world) ||
                  ringfx_effect_create(world, &effect, &desc.effect) ||
                  ringfx_emitter_create(world, &desc, &emitter);

    mat4 view, projection;
    glm_lookat((vec3){0, 1, 7}, GLM_VEC3_ZERO, GLM_YUP, view);
    glm_perspective(glm_rad(45), 800.0F / 600, 0.1F, 100, projection);
    double last = glfwGetTime();
    while (!failed && !glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
        const double now = glfwGetTime();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        failed = ringfx_world_update(world, (float)(now - last)) ||
                 ringfx_world_draw(world, &(ringfx_view){.view = *view, .projection = *projection});
        last = now;
        glfwSwapBuffers(window);
        glfwPollEvents();
    }

    ringfx_world_destroy(world);
    ringfx_context_destroy(context);
    glfwTerminate();
    return failed;
}
