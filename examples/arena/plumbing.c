#include "plumbing.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LONGEST_TEXT = 1 << 14
};

void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

char *read_shader(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/glsl/%s", ARENA_DIRECTORY, name);
    FILE *file = fopen(path, "rb");
    char *text = calloc(LONGEST_TEXT, 1);
    require(file && text && fread(text, 1, LONGEST_TEXT - 1, file) > 0, path);
    fclose(file);
    return text;
}

static void attach(GLuint program, GLenum stage, const char *name) {
    char *texts[] = {read_shader(name), read_shader("lighting.glsl")};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, stage == GL_FRAGMENT_SHADER ? 2 : 1, (const char *const *)texts, NULL);
    glCompileShader(shader);
    char log[2048] = "";
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    require(compiled, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    free(texts[0]);
    free(texts[1]);
}

GLuint make_program(const char *first, const char *fragment) {
    const GLuint program = glCreateProgram();
    attach(program, fragment ? GL_VERTEX_SHADER : GL_COMPUTE_SHADER, first);
    if (fragment)
        attach(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    require(linked, first);
    return program;
}

GLuint make_texture(GLenum format, int width, int height, int levels) {
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, levels, format, width, height);
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER,
                        levels > 1 ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

GLuint make_framebuffer(GLuint color, GLuint second_color, GLuint depth) {
    GLuint framebuffer = 0;
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT0, color, 0);
    glNamedFramebufferTexture(framebuffer, GL_COLOR_ATTACHMENT1, second_color, 0);
    glNamedFramebufferTexture(framebuffer, GL_DEPTH_ATTACHMENT, depth, 0);
    const GLenum outputs[] = {color ? GL_COLOR_ATTACHMENT0 : GL_NONE,
                              second_color ? GL_COLOR_ATTACHMENT1 : GL_NONE};
    glNamedFramebufferDrawBuffers(framebuffer, 2, outputs);
    return framebuffer;
}

GLuint make_buffer(const void *data, size_t size) {
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    glNamedBufferStorage(buffer, (GLsizeiptr)size, data, 0);
    return buffer;
}
