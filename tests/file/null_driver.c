#include "null_driver.h"

#include "../../src/macros.h"

#include <glad/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BUFFERS = 1024,
    CAPACITY = 1024
};

typedef struct Buffer {
    bool live;
    GLsizeiptr size;
    void *mapping;
} Buffer;

typedef struct Function {
    const char *name;
    ringfx_proc address;
} Function;

static Buffer buffers[MOST_BUFFERS];
static GLuint last_name, bound_texture;

/* A result of 1 is GL_TRUE, a name and a fence. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#define PROCEDURE(name, parameters, arguments)                                                     \
    static void GLAD_API_PTR idle_##name parameters {                                              \
    }
#define FUNCTION(Result, name, parameters, arguments)                                              \
    static Result GLAD_API_PTR idle_##name parameters {                                            \
        return (Result)1;                                                                          \
    }
#include "gl_prototypes.inc"
#undef PROCEDURE
#undef FUNCTION

static const GLubyte *get_string(GLenum name) {
    return (const GLubyte *)(name == GL_VERSION ? "4.6 null" : "null");
}

static const GLubyte *get_extension(GLenum name, GLuint index) {
    return (const GLubyte *)"GL_null";
}

static GLint integer(GLenum name) {
    switch (name) {
    case GL_MAJOR_VERSION:
        return 4;
    case GL_NUM_EXTENSIONS:
        return 1;
    case GL_MINOR_VERSION:
        return 6;
    case GL_CONTEXT_PROFILE_MASK:
        return GL_CONTEXT_CORE_PROFILE_BIT;
    case GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS:
    case GL_MAX_COMBINED_SHADER_STORAGE_BLOCKS:
        return 16;
    case GL_MAX_SHADER_STORAGE_BLOCK_SIZE:
    case GL_MAX_TEXTURE_BUFFER_SIZE:
        return 1 << 27;
    case GL_ACTIVE_TEXTURE:
        return GL_TEXTURE0;
    /* The library finds the target of a host's texture by binding it. Here each is a 3D field. */
    case GL_TEXTURE_BINDING_3D:
        return (GLint)bound_texture;
    default:
        return 0;
    }
}

static void get_integer(GLenum name, GLint *value) {
    *value = integer(name);
}

static void get_integer64(GLenum name, GLint64 *value) {
    *value = integer(name);
}

/* Every shader compiles, every program links, and every texture gets its storage. */
static void get_status(GLuint object, GLenum name, GLint *value) {
    *value = name != GL_PROGRAM_BINARY_LENGTH && name != GL_INFO_LOG_LENGTH;
}

static void get_level(GLuint texture, GLint level, GLenum name, GLint *value) {
    *value = name == GL_TEXTURE_RED_TYPE ? GL_FLOAT : 1;
}

static void bind_texture_unit(GLuint unit, GLuint texture) {
    bound_texture = texture;
}

static void create_objects(GLsizei count, GLuint *names) {
    for (GLsizei i = 0; i < count; i++)
        names[i] = last_name++ % INT32_MAX + 1;
}

static void create_objects_for(GLenum target, GLsizei count, GLuint *names) {
    create_objects(count, names);
}

static void create_buffers(GLsizei count, GLuint *names) {
    for (GLuint name = 1; count > 0 && name < MOST_BUFFERS; name++)
        if (!buffers[name].live) {
            buffers[name].live = true;
            names[--count] = name;
        }
}

static void delete_buffers(GLsizei count, const GLuint *names) {
    for (GLsizei i = 0; i < count; i++) {
        free(buffers[names[i]].mapping);
        buffers[names[i]] = (Buffer){0};
    }
}

static void buffer_storage(GLuint name, GLsizeiptr size, const void *data, GLbitfield flags) {
    buffers[name].size = size;
}

void (*null_driver_on_write)(const void *data, size_t size);

static void write_buffer(GLuint name, GLintptr offset, GLsizeiptr size, const void *data) {
    if (null_driver_on_write)
        null_driver_on_write(data, (size_t)size);
}

static void get_buffer_size(GLuint name, GLenum parameter, GLint64 *size) {
    *size = buffers[name].size;
}

static void *map_buffer(GLuint name, GLintptr offset, GLsizeiptr size, GLbitfield access) {
    free(buffers[name].mapping);
    return buffers[name].mapping = calloc((size_t)size, 1);
}

static GLenum wait_for_fence(GLsync fence, GLbitfield flags, GLuint64 timeout) {
    return GL_ALREADY_SIGNALED;
}

static GLenum no_error(void) {
    return GL_NO_ERROR;
}
#pragma GCC diagnostic pop

/* Those that have to answer come first, and so are found first. */
static const Function functions[] = {
    {"glGetString", (ringfx_proc)get_string},
    {"glGetStringi", (ringfx_proc)get_extension},
    {"glGetIntegerv", (ringfx_proc)get_integer},
    {"glGetInteger64v", (ringfx_proc)get_integer64},
    {"glGetShaderiv", (ringfx_proc)get_status},
    {"glGetProgramiv", (ringfx_proc)get_status},
    {"glGetTextureParameteriv", (ringfx_proc)get_status},
    {"glGetTextureLevelParameteriv", (ringfx_proc)get_level},
    {"glBindTextureUnit", (ringfx_proc)bind_texture_unit},
    {"glCreateSamplers", (ringfx_proc)create_objects},
    {"glCreateVertexArrays", (ringfx_proc)create_objects},
    {"glCreateTextures", (ringfx_proc)create_objects_for},
    {"glCreateQueries", (ringfx_proc)create_objects_for},
    {"glCreateBuffers", (ringfx_proc)create_buffers},
    {"glDeleteBuffers", (ringfx_proc)delete_buffers},
    {"glNamedBufferStorage", (ringfx_proc)buffer_storage},
    {"glNamedBufferSubData", (ringfx_proc)write_buffer},
    {"glGetNamedBufferParameteri64v", (ringfx_proc)get_buffer_size},
    {"glMapNamedBufferRange", (ringfx_proc)map_buffer},
    {"glClientWaitSync", (ringfx_proc)wait_for_fence},
    {"glGetGraphicsResetStatus", (ringfx_proc)no_error},
#define PROCEDURE(name, parameters, arguments) {"gl" #name, (ringfx_proc)idle_##name},
#define FUNCTION(Result, name, parameters, arguments) {"gl" #name, (ringfx_proc)idle_##name},
#include "gl_prototypes.inc"
};

static ringfx_proc load(const char *name) {
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (functions[i].name[2] == name[2] && strcmp(functions[i].name, name) == 0)
            return functions[i].address;
    return NULL;
}

ringfx_world *null_world_create(ringfx_allocator allocator, ringfx_log log) {
    const ringfx_context_desc desc = {.load = load, .allocator = allocator, .log = log};
    ringfx_context *context = NULL;
    ringfx_world *world = NULL;
    if (ringfx_context_create(&desc, &context) != RINGFX_OK ||
        ringfx_world_create(context, &(ringfx_world_desc){.capacity = CAPACITY}, &world) !=
            RINGFX_OK) {
        fprintf(stderr, "the null driver gave no world: %s\n", ringfx_context_last_error(context));
        abort();
    }
    ringfx_context_destroy(context);
    return world;
}
