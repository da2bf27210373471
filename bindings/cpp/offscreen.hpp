/* What a window would give the example: a GL context and pixels to draw into, with no display. */
#ifndef OFFSCREEN_HPP
#define OFFSCREEN_HPP

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>

#include <fstream>
#include <stdexcept>
#include <vector>

namespace offscreen {

constexpr int side = 256;

/* Makes a context current for the rest of the program. */
inline void open() {
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                             EGL_OPENGL_BIT,   EGL_RED_SIZE,    8,
                             EGL_NONE};
    const EGLint size[] = {EGL_WIDTH, side, EGL_HEIGHT, side, EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    EGLConfig config = nullptr;
    EGLint count = 0;
    eglInitialize(display, nullptr, nullptr);
    eglBindAPI(EGL_OPENGL_API);
    eglChooseConfig(display, wanted, &config, 1, &count);
    EGLSurface surface = eglCreatePbufferSurface(display, config, size);
    EGLContext context = eglCreateContext(display, config, nullptr, version);
    if (!context || !eglMakeCurrent(display, surface, surface, context))
        throw std::runtime_error("EGL has no OpenGL 4.5 context");
    glClear(GL_COLOR_BUFFER_BIT);
}

/* Writes the pixels as a PPM file. */
inline void save(const char *path) {
    std::vector<char> row(side * 3);
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    file << "P6 " << side << ' ' << side << " 255\n";
    for (int y = side - 1; y >= 0; y--) {
        glReadPixels(0, y, side, 1, GL_RGB, GL_UNSIGNED_BYTE, row.data());
        file.write(row.data(), side * 3);
    }
}

} // namespace offscreen

#endif
