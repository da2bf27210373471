#include "subjects/gl_objects.h"

#include "harness/require.h"
#include "subjects/fountain.h"

#include <stdio.h>
#include <string.h>

void read_shader(const char *name, char text[TEXT_SIZE]) {
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "%s/glsl/%s", BENCH_DIRECTORY, name);
    FILE *file = fopen(path, "rb");
    if (!file)
        give_up("cannot open %s", path);
    text[fread(text, 1, TEXT_SIZE - 1, file)] = '\0';
    if (!feof(file))
        give_up("cannot read all of %s", path);
    (void)fclose(file);
}

static void write_constants(ShaderChoices choices, char text[TEXT_SIZE]) {
#define CONSTANT(name)                                                                             \
    { #name, name }
    static const struct {
        const char *name;
        float value;
    } constants[] = {
        CONSTANT(STEP),           CONSTANT(EYE_DISTANCE), CONSTANT(LIFETIME), CONSTANT(SLOWEST),
        CONSTANT(SPREAD_DEGREES), CONSTANT(FASTEST),      CONSTANT(GRAVITY),  CONSTANT(SIZE)};
#undef CONSTANT
    int length =
        snprintf(text, TEXT_SIZE,
                 "#version 450\n#define GROUP_SIZE %d\n#define BITONIC_TILE %d\n"
                 "#define PAIRS_BINDING %d\n#define SORTED %d\n#define TEXEL_READS %d\n",
                 GROUP_SIZE, BITONIC_TILE, PAIRS_BINDING, choices.sorted, choices.texel_reads);
    for (size_t i = 0; i < COUNT_OF(constants); i++)
        length += snprintf(text + length, (size_t)(TEXT_SIZE - length), "#define %s %.9e\n",
                           constants[i].name, constants[i].value);
}

static void attach(GLuint program, GLenum stage, const char *common, const char *name,
                   ShaderChoices choices) {
    char texts[3][TEXT_SIZE] = {""};
    write_constants(choices, texts[0]);
    if (common)
        read_shader(common, texts[1]);
    read_shader(name, texts[2]);

    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 4, (const char *[]){texts[0], texts[1], "#line 1\n", texts[2]}, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        glGetShaderInfoLog(shader, TEXT_SIZE, NULL, texts[0]);
        give_up("%s: %s", name, texts[0]);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint link_program(GLuint program, const char *label) {
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[TEXT_SIZE];
        glGetProgramInfoLog(program, TEXT_SIZE, NULL, log);
        give_up("%s: %s", label, log);
    }
    glObjectLabel(GL_PROGRAM, program, -1, label);
    return program;
}

GLuint compute_program(const char *common, const char *name, ShaderChoices choices) {
    const GLuint program = glCreateProgram();
    attach(program, GL_COMPUTE_SHADER, common, name, choices);
    return link_program(program, name);
}

GLuint raster_program(const char *vertex, const char *fragment, ShaderChoices choices) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, NULL, vertex, choices);
    attach(program, GL_FRAGMENT_SHADER, NULL, fragment, choices);
    return link_program(program, vertex);
}

bool reads_texels(size_t size) {
    static const char llvmpipe[] = "llvmpipe";
    GLint most_texels = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most_texels);
    return strncmp((const char *)glGetString(GL_RENDERER), llvmpipe, strlen(llvmpipe)) == 0 &&
           size / sizeof(vec4) <= (size_t)most_texels;
}

GLuint texels_of(GLuint buffer) {
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &texture);
    glTextureBuffer(texture, GL_RGBA32F, buffer);
    return texture;
}

GLuint storage_buffer(size_t size, const void *data) {
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    glNamedBufferStorage(buffer, (GLsizeiptr)size, data, 0);
    if (!data)
        glClearNamedBufferData(buffer, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
    return buffer;
}

void *read_buffer(GLuint buffer, size_t size) {
    void *bytes = require_memory(1, size);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glGetNamedBufferSubData(buffer, 0, (GLsizeiptr)size, bytes);
    return bytes;
}

void dispatch_over(uint32_t count) {
    glDispatchCompute((count + GROUP_SIZE - 1) / GROUP_SIZE, 1, 1);
}
