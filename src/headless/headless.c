/* glad's code is static here, so a program may bring a loader of its own. */
#define GLAD_API_CALL static inline
#define GLAD_GL_IMPLEMENTATION
#include "headless.h"
#include "platform.h"

GladGLContext headless_gl;

bool headless_load_table(GladGLContext *table, GLADloadfunc load) {
    return gladLoadGLContext(table, load) >= GLAD_MAKE_VERSION(WANTED_MAJOR, OLDEST_MINOR);
}

Headless *headless_create(const HeadlessDesc *desc) {
    Headless *headless = headless_open(desc ? desc : &(HeadlessDesc){0});
    if (headless && !headless_gl.VERSION_4_5 && !headless_load_table(&headless_gl, headless_load)) {
        (void)fputs("the driver does not give the functions of OpenGL 4.5\n", stderr);
        headless_destroy(headless);
        return NULL;
    }
    return headless;
}
