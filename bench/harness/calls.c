#include "harness/calls.h"

#include "headless.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

typedef enum CallKind {
    CALL_DISPATCH,
    CALL_DRAW,
    CALL_OTHER
} CallKind;

static CallTally tally;
static Profile *active_profile;

double now_ms(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

void profile_add(Profile *profile, const char *name, double ms) {
    uint32_t i = 0;
    while (i < profile->count && strcmp(profile->passes[i].name, name) != 0)
        i++;
    if (i == MAX_PASSES)
        return;
    if (i == profile->count)
        (void)snprintf(profile->passes[profile->count++].name, NAME_SIZE, "%s", name);
    profile->passes[i].ms += ms;
}

static void profile_call(CallKind kind, const char *function, double start) {
    glFinish();
    const double ms = now_ms() - start;
    char label[NAME_SIZE] = "";
    if (kind != CALL_OTHER) {
        GLint program = 0;
        glGetIntegerv(GL_CURRENT_PROGRAM, &program);
        glGetObjectLabel(GL_PROGRAM, (GLuint)program, NAME_SIZE, NULL, label);
    }
    profile_add(active_profile, label[0] ? label : function, ms);
}

static void record_call(CallKind kind, const char *function, double start) {
    tally.dispatches += kind == CALL_DISPATCH;
    tally.draws += kind == CALL_DRAW;
    tally.driver_ms += now_ms() - start;
    if (active_profile)
        profile_call(kind, function, start);
}

/* clang-format off */
#define VOID_CALLS(X)                                                                              \
    X(CALL_DISPATCH, glDispatchCompute, (GLuint x, GLuint y, GLuint z), (x, y, z))                 \
    X(CALL_DISPATCH, glDispatchComputeIndirect, (GLintptr offset), (offset))                       \
    X(CALL_DRAW, glDrawArrays, (GLenum mode, GLint first, GLsizei count), (mode, first, count))    \
    X(CALL_DRAW, glDrawArraysInstanced, (GLenum mode, GLint first, GLsizei count, GLsizei copies), \
      (mode, first, count, copies))                                                                \
    X(CALL_DRAW, glDrawArraysIndirect, (GLenum mode, const void *offset), (mode, offset))          \
    X(CALL_DRAW, glMultiDrawArraysIndirect,                                                        \
      (GLenum mode, const void *offset, GLsizei count, GLsizei stride),                            \
      (mode, offset, count, stride))                                                               \
    X(CALL_DRAW, glDrawElementsIndirect, (GLenum mode, GLenum type, const void *offset),           \
      (mode, type, offset))                                                                        \
    X(CALL_OTHER, glCopyNamedBufferSubData,                                                        \
      (GLuint from, GLuint to, GLintptr from_offset, GLintptr to_offset, GLsizeiptr size),         \
      (from, to, from_offset, to_offset, size))                                                    \
    X(CALL_OTHER, glClearNamedBufferSubData,                                                       \
      (GLuint buffer, GLenum stored, GLintptr offset, GLsizeiptr size, GLenum format, GLenum type, \
       const void *data),                                                                          \
      (buffer, stored, offset, size, format, type, data))                                          \
    X(CALL_OTHER, glNamedBufferSubData,                                                            \
      (GLuint buffer, GLintptr offset, GLsizeiptr size, const void *data),                         \
      (buffer, offset, size, data))                                                                \
    X(CALL_OTHER, glClear, (GLbitfield mask), (mask))                                              \
    X(CALL_OTHER, glMemoryBarrier, (GLbitfield bits), (bits))                                      \
    X(CALL_OTHER, glFlush, (void), ())

#define DEFINE_WRAPPER(kind, function, parameters, arguments)                                      \
    static void (*real_##function) parameters;                                                     \
    static void wrap_##function parameters {                                                       \
        const double start = now_ms();                                                             \
        real_##function arguments;                                                                 \
        record_call(kind, #function, start);                                                       \
    }

#define OFFER_WRAPPER(kind, function, parameters, arguments)                                       \
    if (strcmp(name, #function) == 0) {                                                            \
        real_##function = (void (*) parameters)real;                                               \
        return (ringfx_proc)wrap_##function;                                                       \
    }
/* clang-format on */

VOID_CALLS(DEFINE_WRAPPER)

static PFNGLFENCESYNCPROC real_fence_sync;

/* Mesa runs all that is queued when it makes a fence. */
static GLsync wrap_fence_sync(GLenum condition, GLbitfield flags) {
    const double start = now_ms();
    GLsync fence = real_fence_sync(condition, flags);
    record_call(CALL_OTHER, "glFenceSync", start);
    return fence;
}

ringfx_proc calls_load(const char *name) {
    const ringfx_proc real = headless_load(name);
    VOID_CALLS(OFFER_WRAPPER)
    if (strcmp(name, "glFenceSync") == 0) {
        real_fence_sync = (PFNGLFENCESYNCPROC)real;
        return (ringfx_proc)wrap_fence_sync;
    }
    return real;
}

CallTally calls_take_tally(void) {
    const CallTally taken = tally;
    tally = (CallTally){0};
    return taken;
}

void calls_profile_into(Profile *profile) {
    active_profile = profile;
}
