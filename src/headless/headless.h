/* An OpenGL context without a display, and a framebuffer to draw into, for the tool, the tests, the
 * benchmarks and the examples. It also gives them GL by its plain names: glClear(...). */
#ifndef RINGFX_HEADLESS_H
#define RINGFX_HEADLESS_H

#include <glad/gl.h>

#include "gl_names.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Headless Headless;

typedef struct HeadlessDesc {
    Headless *share;    /* a context whose objects the new one sees */
    bool debug;         /* a debug context */
    bool compatibility; /* the compatibility profile instead of core */
} HeadlessDesc;

/* OpenGL 4.6, or else 4.5, on a hardware device if there is one and LIBGL_ALWAYS_SOFTWARE is not
 * set. The context is current on return. NULL after printing why. `desc` may be NULL. Make the
 * first one before other threads call GL. */
Headless *headless_create(const HeadlessDesc *desc);

/* NULL leaves this thread without a context. */
void headless_make_current(Headless *headless);

/* Accepts NULL. */
void headless_destroy(Headless *headless);

GLADapiproc headless_load(const char *name);

/* The table behind the plain names. The first headless_create fills it. */
extern GladGLContext headless_gl;

/* Fills a table from the current context; a program with a window of its own passes &headless_gl.
 * False if the context is older than 4.5. */
bool headless_load_table(GladGLContext *table, GLADloadfunc load);

typedef struct CanvasDesc {
    int width, height;
    GLenum color_format; /* 0: GL_RGBA32F */
    bool no_depth;
} CanvasDesc;

typedef struct Canvas {
    int width, height;
    GLuint framebuffer, color, depth; /* `depth` has a stencil too */
} Canvas;

/* Leaves it bound and cleared. False after printing why. */
bool canvas_create(const CanvasDesc *desc, Canvas *canvas);

void canvas_destroy(Canvas *canvas);

/* Makes it the target, with a viewport that covers it. */
void canvas_bind(const Canvas *canvas);

/* To a colour (NULL: all zero), depth 1 and stencil 0, within the current masks and scissor. */
void canvas_clear(const Canvas *canvas, const float color[4]);

/* RGBA, bottom row first, under the default pack state. The caller frees it. NULL without memory.
 */
float *canvas_read(const Canvas *canvas);

#ifdef __cplusplus
}
#endif

#endif
