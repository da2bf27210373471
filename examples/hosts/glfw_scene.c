/* An engine with its own GLFW, glad and cglm. It draws a staircase, and gives ringfx the depth of
 * it twice: sparks bounce down the steps, and mist fades where it meets them. */
#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <cglm/cglm.h>
#include <ringfx/file.h>
#include <ringfx/ringfx.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 800,
    HEIGHT = 600,
    STAIRS = 4
};

typedef struct Scene {
    GLuint program, vertex_array, framebuffer, color, depth;
    mat4 view, projection;
} Scene;

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void print(void *file, const char *message) {
    fprintf(file, "%s\n", message);
}

static void attach_shader(GLuint program, GLenum stage, const char *path) {
    char text[4096] = "";
    FILE *file = fopen(path, "rb");
    require(file && fread(text, 1, sizeof text - 1, file) > 0, "read the scene's shaders");
    fclose(file);
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &(const char *){text}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint attach_texture(GLuint framebuffer, GLenum attachment, GLenum format) {
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1, format, WIDTH, HEIGHT);
    glNamedFramebufferTexture(framebuffer, attachment, texture, 0);
    return texture;
}

static void create_scene(Scene *scene) {
    scene->program = glCreateProgram();
    attach_shader(scene->program, GL_VERTEX_SHADER, SCENE_DIRECTORY "/box.vert");
    attach_shader(scene->program, GL_FRAGMENT_SHADER, SCENE_DIRECTORY "/box.frag");
    glLinkProgram(scene->program);
    glCreateVertexArrays(1, &scene->vertex_array);
    glCreateFramebuffers(1, &scene->framebuffer);
    scene->color = attach_texture(scene->framebuffer, GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8);
    scene->depth = attach_texture(scene->framebuffer, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F);
    glm_lookat((vec3){3, 4, 7}, (vec3){0, 1.1F, 0}, GLM_YUP, scene->view);
    glm_perspective(glm_rad(40), (float)WIDTH / HEIGHT, 0.5F, 50, scene->projection);

    /* Set once: ringfx leaves all of it as it is. */
    glUseProgram(scene->program);
    glBindVertexArray(scene->vertex_array);
    glBindFramebuffer(GL_FRAMEBUFFER, scene->framebuffer);
    glViewport(0, 0, WIDTH, HEIGHT);
    glEnable(GL_DEPTH_TEST);
}

static void draw_box(vec3 centre, vec3 size) {
    glUniform3fv(1, 1, centre);
    glUniform3fv(2, 1, size);
    glDrawArrays(GL_TRIANGLES, 0, 36);
}

static void draw_scene(Scene *scene) {
    mat4 view_projection;
    glm_mat4_mul(scene->projection, scene->view, view_projection);
    glUniformMatrix4fv(0, 1, GL_FALSE, *view_projection);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_box((vec3){0, -0.5F, 0}, (vec3){16, 1, 12});
    for (int i = 0; i < STAIRS; i++) {
        const float height = 0.45F * (float)(STAIRS - i);
        draw_box((vec3){(float)i - 2, height / 2, 0}, (vec3){1, height, 3});
    }
}

static void add_particles(ringfx_world *world, const Scene *scene) {
    /* The texture is read at each update. A camera that moves calls ringfx_collider_set. */
    const ringfx_collider_desc solid = {.type = RINGFX_COLLIDER_DEPTH,
                                        .depth = {.gl_texture = scene->depth,
                                                  .view = *scene->view,
                                                  .projection = *scene->projection,
                                                  .thickness = 1}};
    ringfx_collider collider;
    ringfx_emitter_desc desc = {0};
    ringfx_emitter emitter;
    require(!ringfx_collider_create(world, &solid, &collider) &&
                !ringfx_effect_load(world, SCENE_DIRECTORY "/sparks_and_mist.json", &desc.effect) &&
                !ringfx_emitter_create(world, &desc, &emitter),
            "start the effect");
}

static void draw_frame(Scene *scene, ringfx_world *world, float dt) {
    const ringfx_view view = {
        .view = *scene->view, .projection = *scene->projection, .depth_texture = scene->depth};
    glEnable(GL_FRAMEBUFFER_SRGB);
    draw_scene(scene);
    require(!ringfx_world_update(world, dt) && !ringfx_world_draw(world, &view), "draw particles");
    glDisable(GL_FRAMEBUFFER_SRGB);
}

int main(void) {
    require(glfwInit(), "start GLFW");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    GLFWwindow *window = glfwCreateWindow(WIDTH, HEIGHT, "Sparks on stairs", NULL, NULL);
    require(window, "open a window with OpenGL 4.5");
    glfwMakeContextCurrent(window);
    require(gladLoadGL(glfwGetProcAddress), "load OpenGL");
    Scene scene;
    create_scene(&scene);

    const ringfx_context_desc host = {.load = glfwGetProcAddress, .log = {print, stderr}};
    ringfx_context *context = NULL;
    ringfx_world *world = NULL;
    require(!ringfx_context_create(&host, &context) &&
                !ringfx_world_create(context, &(ringfx_world_desc){.capacity = 4096}, &world),
            "start ringfx");
    add_particles(world, &scene);

    double last = glfwGetTime();
    while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
        const double now = glfwGetTime();
        draw_frame(&scene, world, (float)fmin(now - last, 0.05));
        last = now;
        int width = 0, height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        glBlitNamedFramebuffer(scene.framebuffer, 0, 0, 0, WIDTH, HEIGHT, 0, 0, width, height,
                               GL_COLOR_BUFFER_BIT, GL_LINEAR);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }

    ringfx_world_destroy(world);
    ringfx_context_destroy(context);
    glfwTerminate();
    return EXIT_SUCCESS;
}
