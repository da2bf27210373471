#include "headless.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PIXEL_SIZE = 4 * sizeof(float)
};

static GLuint attach_texture(const Canvas *canvas, GLenum attachment, GLenum format) {
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1, format, canvas->width, canvas->height);
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTextureParameteri(texture, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glNamedFramebufferTexture(canvas->framebuffer, attachment, texture, 0);
    return texture;
}

static bool attach_textures(const CanvasDesc *desc, Canvas *canvas) {
    glCreateFramebuffers(1, &canvas->framebuffer);
    canvas->color = attach_texture(canvas, GL_COLOR_ATTACHMENT0,
                                   desc->color_format ? desc->color_format : GL_RGBA32F);
    if (!desc->no_depth)
        canvas->depth = attach_texture(canvas, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH32F_STENCIL8);
    return glCheckNamedFramebufferStatus(canvas->framebuffer, GL_FRAMEBUFFER) ==
           GL_FRAMEBUFFER_COMPLETE;
}

bool canvas_create(const CanvasDesc *desc, Canvas *canvas) {
    *canvas = (Canvas){.width = desc->width, .height = desc->height};
    /* GL takes the size of a readback as an int. */
    const bool readable =
        desc->width > 0 && desc->height > 0 && desc->width <= INT_MAX / PIXEL_SIZE / desc->height;
    if (!readable || !attach_textures(desc, canvas)) {
        (void)fprintf(stderr, "the driver cannot make a framebuffer of %d x %d pixels\n",
                      desc->width, desc->height);
        canvas_destroy(canvas);
        return false;
    }
    canvas_bind(canvas);
    canvas_clear(canvas, NULL);
    return true;
}

void canvas_destroy(Canvas *canvas) {
    glDeleteFramebuffers(1, &canvas->framebuffer);
    glDeleteTextures(1, &canvas->color);
    glDeleteTextures(1, &canvas->depth);
    *canvas = (Canvas){0};
}

void canvas_bind(const Canvas *canvas) {
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    glViewport(0, 0, canvas->width, canvas->height);
}

void canvas_clear(const Canvas *canvas, const float color[4]) {
    static const float zero[4] = {0};
    glClearNamedFramebufferfv(canvas->framebuffer, GL_COLOR, 0, color ? color : zero);
    if (canvas->depth)
        glClearNamedFramebufferfi(canvas->framebuffer, GL_DEPTH_STENCIL, 0, 1.0F, 0);
}

float *canvas_read(const Canvas *canvas) {
    const GLsizei size = canvas->width * canvas->height * PIXEL_SIZE;
    float *pixels = malloc((size_t)size);
    if (pixels)
        glGetTextureImage(canvas->color, 0, GL_RGBA, GL_FLOAT, size, pixels);
    return pixels;
}
