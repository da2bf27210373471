#include "scene.h"

enum {
    MAX_OBJECTS = 8
};

GladGLContext gl;
GLuint first, second;

static GLuint buffers[MAX_OBJECTS], textures[MAX_OBJECTS], programs[MAX_OBJECTS];
static GLsizei buffer_count, texture_count, program_count;

void scene_setup(void) {
    gpu_setup();
    ck_assert(headless_load_table(&gl, layer_load));
    buffer_count = texture_count = program_count = 0;
    first = make_buffer(GL_DYNAMIC_STORAGE_BIT);
    second = make_buffer(GL_DYNAMIC_STORAGE_BIT);
    gl.BindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, 2, buffers);
}

void scene_teardown(void) {
    gl.DeleteBuffers(buffer_count, buffers);
    gl.DeleteTextures(texture_count, textures);
    while (program_count)
        gl.DeleteProgram(programs[--program_count]);
    gpu_teardown();
}

GLuint make_buffer(GLbitfield flags) {
    static const char zeros[BUFFER_SIZE];
    GLuint *buffer = &buffers[buffer_count++];
    gl.CreateBuffers(1, buffer);
    gl.NamedBufferStorage(*buffer, sizeof zeros, zeros, flags);
    return *buffer;
}

GLuint make_texture(void) {
    GLuint *texture = &textures[texture_count++];
    gl.CreateTextures(GL_TEXTURE_2D_ARRAY, 1, texture);
    gl.TextureStorage3D(*texture, 1, GL_R32F, 2, 2, 2);
    return *texture;
}

GLuint make_program(GLenum stage, const char *source) {
    const GLuint shader = gl.CreateShader(stage), program = gl.CreateProgram();
    gl.ShaderSource(shader, 2, (const char *[]){"#version 450\n", source}, NULL);
    gl.CompileShader(shader);
    gl.AttachShader(program, shader);
    gl.LinkProgram(program);
    gl.DeleteShader(shader);
    programs[program_count++] = program;
    return program;
}

void dispatch_once(GLuint program) {
    gl.UseProgram(program);
    gl.DispatchCompute(1, 1, 1);
}
