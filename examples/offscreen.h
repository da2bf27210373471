/* OpenGL 4.5 with no window, through EGL. Link libEGL and libOpenGL. */
#ifndef OFFSCREEN_H
#define OFFSCREEN_H

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

#include <stdbool.h>
#include <stdio.h>

static inline bool offscreen_use(EGLDisplay display) {
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    return context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

/* Makes a context current, with a framebuffer of RGBA floats bound and a viewport that covers it.
 * They last until the program ends. False after printing why. */
static inline bool offscreen_start(int width, int height) {
    if (!offscreen_use(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL)) &&
        !offscreen_use(eglGetDisplay(EGL_DEFAULT_DISPLAY))) {
        fputs("EGL has no context of OpenGL 4.5\n", stderr);
        return false;
    }
    GLuint color, framebuffer;
    glCreateRenderbuffers(1, &color);
    glNamedRenderbufferStorage(color, GL_RGBA32F, width, height);
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferRenderbuffer(framebuffer, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    return true;
}

#endif
