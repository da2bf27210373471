/* Shaders, textures and giving up: what any engine has already. */
#ifndef ARENA_PLUMBING_H
#define ARENA_PLUMBING_H

#include <glad/gl.h>

#include <cglm/cglm.h>
#include <ringfx/ringfx.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* The log has already said why. */
#define REQUIRE(call) require((call) == RINGFX_OK, #call)

void require(bool holds, const char *what);

/* Of a file in glsl/. The caller frees it. */
char *read_shader(const char *name);

/* A fragment shader is followed by lighting.glsl. Without one, the first is a compute shader. */
GLuint make_program(const char *first, const char *fragment);

GLuint make_texture(GLenum format, int width, int height, int levels);

/* Any of them may be 0. */
GLuint make_framebuffer(GLuint color, GLuint second_color, GLuint depth);

GLuint make_buffer(const void *data, size_t size);

#endif
