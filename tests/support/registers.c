/* A line of the record is a process, a program, an event and a text, with tabs between. */
#include "support/registers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static GladGLContext real;
static const char *record_path;
static bool watching_dispatches;

/* Each line is written at once, because a test's process ends without flushing. */
static void record(GLuint program, const char *event, const char *text, GLsizei length) {
    FILE *file = fopen(record_path, "a");
    const int shown = length < 0 ? (int)strlen(text) : length;
    if (!file ||
        fprintf(file, "%ld\t%u\t%s\t%.*s\n", (long)getpid(), program, event, shown, text) < 0 ||
        fclose(file) != 0) {
        perror(record_path);
        abort();
    }
}

static void GLAD_API_PTR on_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                    GLsizei length, const GLchar *message, const void *program) {
    (void)source, (void)type, (void)id, (void)severity;
    if (strstr(message, "Shader Stats:"))
        record(*(const GLuint *)program, "stage", message, length);
}

static GLuint GLAD_API_PTR create_program(void) {
    const GLuint program = real.CreateProgram();
    record(program, "create", "", 0);
    return program;
}

static void GLAD_API_PTR object_label(GLenum type, GLuint name, GLsizei length,
                                      const GLchar *label) {
    real.ObjectLabel(type, name, length, label);
    if (type == GL_PROGRAM && label)
        record(name, "label", label, length);
}

/* Under synchronous debug output the driver compiles inside the link, so each message that comes
 * meanwhile is about this program. The callback is borrowed for that long. */
static void GLAD_API_PTR link_program(GLuint program) {
    union {
        void *pointer;
        GLDEBUGPROC function;
    } callback;
    void *user = NULL;
    real.GetPointerv(GL_DEBUG_CALLBACK_FUNCTION, &callback.pointer);
    real.GetPointerv(GL_DEBUG_CALLBACK_USER_PARAM, &user);
    real.Enable(GL_DEBUG_OUTPUT);
    real.Enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    real.DebugMessageCallback(on_message, &program);
    record(program, "link", "", 0);
    real.LinkProgram(program);
    real.DebugMessageCallback(callback.function, user);
}

static void record_dispatch(void) {
    if (!watching_dispatches)
        return;
    GLint program = 0;
    real.GetIntegerv(GL_CURRENT_PROGRAM, &program);
    record((GLuint)program, "dispatch", "", 0);
}

static void GLAD_API_PTR dispatch(GLuint x, GLuint y, GLuint z) {
    record_dispatch();
    real.DispatchCompute(x, y, z);
}

static void GLAD_API_PTR dispatch_indirect(GLintptr offset) {
    record_dispatch();
    real.DispatchComputeIndirect(offset);
}

GLADapiproc registers_load(const char *name) {
    static const struct {
        const char *name;
        GLADapiproc function;
    } wrappers[] = {{"glCreateProgram", (GLADapiproc)create_program},
                    {"glObjectLabel", (GLADapiproc)object_label},
                    {"glLinkProgram", (GLADapiproc)link_program},
                    {"glDispatchCompute", (GLADapiproc)dispatch},
                    {"glDispatchComputeIndirect", (GLADapiproc)dispatch_indirect}};
    for (size_t i = 0; i < sizeof wrappers / sizeof *wrappers; i++) {
        if (strcmp(name, wrappers[i].name) == 0)
            return wrappers[i].function;
    }
    return headless_load(name);
}

bool registers_watch(void) {
    const char *path = getenv("RINGFX_TEST_REGISTERS");
    if (!path)
        return false;
    record_path = path;
    return headless_load_table(&real, headless_load) &&
           headless_load_table(&headless_gl, registers_load);
}

void registers_watch_dispatches(void) {
    watching_dispatches = true;
}
