/* Plays firework.json in a window. The arrow keys move it, R reloads it, and Escape quits. */
#include <GLFW/glfw3.h>
#include <cglm/cglm.h>
#include <ringfx/file.h>
#include <ringfx/ringfx.h>
#include <stdio.h>

#ifndef GL_FRAMEBUFFER_SRGB /* Windows' own header lacks it */
#define GL_FRAMEBUFFER_SRGB 0x8DB9
#endif

static ringfx_context *context;
static ringfx_world *world;
static ringfx_effect effect;
static ringfx_emitter emitter;
static float position[3];

static void print(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "%s\n", message);
}

/* Each call returns 0 if it worked. If not, it has told the log why. */
static bool start(void) {
    const ringfx_context_desc host = {.load = glfwGetProcAddress, .log.write = print};
    const ringfx_collider_desc plane = {.type = RINGFX_COLLIDER_PLANE, .normal = {0, 1, 0}};
    ringfx_collider ground;
    return !ringfx_context_create(&host, &context) &&
           !ringfx_world_create(context, &(ringfx_world_desc){.capacity = 10000}, &world) &&
           !ringfx_collider_create(world, &plane, &ground) &&
           !ringfx_effect_load(world, "firework.json", &effect) &&
           !ringfx_emitter_create(world, &(ringfx_emitter_desc){.effect = effect}, &emitter);
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    if (action == GLFW_RELEASE)
        return;
    if (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT) {
        position[0] += key == GLFW_KEY_LEFT ? -0.25F : 0.25F;
        ringfx_emitter_set_position(world, emitter, position);
    } else if (key == GLFW_KEY_R) {
        ringfx_effect_reload(world, effect, &(ringfx_load_desc){.path = "firework.json"});
    } else if (key == GLFW_KEY_ESCAPE) {
        glfwSetWindowShouldClose(window, GLFW_TRUE);
    }
}

static void draw(int width, int height) {
    mat4 view, projection;
    glm_lookat((vec3){0, 1.6F, 4.4F}, (vec3){0, 0.85F, 0}, GLM_YUP, view);
    glm_perspective(glm_rad(45), (float)width / (float)height, 0.1F, 100, projection);

    glViewport(0, 0, width, height);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    /* Draw your own solid objects here, before the particles. */
    ringfx_world_draw(world, &(ringfx_view){.view = *view, .projection = *projection});
}

int main(void) {
    GLFWwindow *window = NULL;
    if (glfwInit()) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_SRGB_CAPABLE, GLFW_TRUE);
        window = glfwCreateWindow(800, 450, "Firework", NULL, NULL);
    }
    if (!window) {
        fputs("cannot open a window with OpenGL 4.5\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetKeyCallback(window, on_key);

    const bool started = start();
    double last = glfwGetTime();
    while (started && !glfwWindowShouldClose(window)) {
        const double now = glfwGetTime();
        ringfx_world_update(world, (float)(now - last));
        last = now;

        int width, height;
        glfwGetFramebufferSize(window, &width, &height);
        if (width > 0 && height > 0)
            draw(width, height);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }

    ringfx_world_destroy(world);
    ringfx_context_destroy(context);
    glfwTerminate();
    return started ? 0 : 1;
}
