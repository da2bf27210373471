#include "device.h"

#include "system/message.h"

#include <headless.h>

bool device_run(ringfx_proc (*load)(const char *name), DeviceWork work, const Options *options) {
    ringfx_context *context = NULL;
    const ringfx_context_desc desc = {.load = load, .log = {.write = complain_for_library}};
    const bool done = ringfx_context_create(&desc, &context) == RINGFX_OK && work(context, options);
    ringfx_context_destroy(context);
    return done;
}

bool device_run_headless(DeviceWork work, const Options *options) {
    Headless *headless = headless_create(NULL);
    const bool done = headless && device_run(headless_load, work, options);
    headless_destroy(headless);
    return done;
}

static void attach(GLuint program, GLenum stage, const char *text) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

uint32_t device_link_program(const char *vertex, const char *fragment) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex);
    attach(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    char log[1024] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    complain("the driver refused one of the command's own shaders: %s", log);
    glDeleteProgram(program);
    return 0;
}
