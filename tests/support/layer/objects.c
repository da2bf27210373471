/* The objects that were made through the layer. */
#include "support/layer/state.h"

#include <stdio.h>

static const char *type_name(GLenum type) {
    switch (type) {
    case GL_BUFFER:
        return "buffer";
    case GL_TEXTURE:
        return "texture";
    case GL_SHADER:
        return "shader";
    case GL_PROGRAM:
        return "program";
    case GL_QUERY:
        return "query";
    case GL_SAMPLER:
        return "sampler";
    case GL_VERTEX_ARRAY:
        return "vertex array";
    case GL_FRAMEBUFFER:
        return "framebuffer";
    default:
        return "renderbuffer";
    }
}

Object *find_object(GLenum type, GLuint name) {
    EACH(Object, object, current_layer()->objects) {
        if (object->type == type && object->name == name)
            return object;
    }
    return NULL;
}

const char *label_of(GLenum type, GLuint name) {
    const Object *object = find_object(type, name);
    return object ? object->label : "an object of the host";
}

static void add_objects(GLenum type, GLsizei count, const GLuint *names) {
    for (GLsizei i = 0; i < count; i++) {
        Object object = {.type = type, .name = names[i]};
        (void)snprintf(object.label, sizeof object.label, "%s %u", type_name(type), names[i]);
        if (object.name)
            APPEND(current_layer()->objects, object);
    }
}

static void remove_objects(GLenum type, GLsizei count, const GLuint *names) {
    for (GLsizei i = 0; i < count; i++) {
        Object *object = find_object(type, names[i]);
        if (object) {
            check_poison(object);
            forget_hazards(whole(type, names[i]));
            REMOVE_UNORDERED(current_layer()->objects, object);
        } else if (names[i]) {
            problem("%s %u was deleted before, or is the host's", type_name(type), names[i]);
        }
    }
}

#define PLURALS(X)                                                                                 \
    X(Buffers, GL_BUFFER)                                                                          \
    X(Samplers, GL_SAMPLER)                                                                        \
    X(VertexArrays, GL_VERTEX_ARRAY)                                                               \
    X(Framebuffers, GL_FRAMEBUFFER)                                                                \
    X(Renderbuffers, GL_RENDERBUFFER)
#define PLURALS_WITH_TARGET(X) X(Textures, GL_TEXTURE) X(Queries, GL_QUERY)

#define DEFINE_GEN_AND_DELETE(Plural, type)                                                        \
    static void GLAD_API_PTR gen_##Plural(GLsizei count, GLuint *names) {                          \
        glGen##Plural(count, names);                                                               \
        add_objects(type, count, names);                                                           \
    }                                                                                              \
    static void GLAD_API_PTR delete_##Plural(GLsizei count, const GLuint *names) {                 \
        remove_objects(type, count, names);                                                        \
        glDelete##Plural(count, names);                                                            \
    }
#define DEFINE_CREATE(Plural, type)                                                                \
    static void GLAD_API_PTR create_##Plural(GLsizei count, GLuint *names) {                       \
        glCreate##Plural(count, names);                                                            \
        add_objects(type, count, names);                                                           \
    }
#define DEFINE_CREATE_WITH_TARGET(Plural, type)                                                    \
    static void GLAD_API_PTR create_##Plural(GLenum target, GLsizei count, GLuint *names) {        \
        glCreate##Plural(target, count, names);                                                    \
        add_objects(type, count, names);                                                           \
    }
PLURALS(DEFINE_GEN_AND_DELETE)
PLURALS(DEFINE_CREATE)
PLURALS_WITH_TARGET(DEFINE_GEN_AND_DELETE)
PLURALS_WITH_TARGET(DEFINE_CREATE_WITH_TARGET)

static GLuint GLAD_API_PTR create_shader(GLenum stage) {
    const GLuint name = glCreateShader(stage);
    add_objects(GL_SHADER, 1, &name);
    return name;
}

static void GLAD_API_PTR delete_shader(GLuint name) {
    remove_objects(GL_SHADER, 1, &name);
    glDeleteShader(name);
}

static GLuint GLAD_API_PTR create_program(void) {
    const GLuint name = glCreateProgram();
    add_objects(GL_PROGRAM, 1, &name);
    return name;
}

static void GLAD_API_PTR delete_program(GLuint name) {
    remove_objects(GL_PROGRAM, 1, &name);
    forget_program(name);
    glDeleteProgram(name);
}

static void GLAD_API_PTR object_label(GLenum type, GLuint name, GLsizei length,
                                      const GLchar *label) {
    Object *object = find_object(type, name);
    if (object && label)
        (void)snprintf(object->label, sizeof object->label, "%s \"%.*s\"", type_name(type), length,
                       label);
    glObjectLabel(type, name, length, label);
}

void hook_objects(GladGLContext *table) {
#define HOOK(Plural, type)                                                                         \
    table->Gen##Plural = gen_##Plural;                                                             \
    table->Create##Plural = create_##Plural;                                                       \
    table->Delete##Plural = delete_##Plural;
    PLURALS(HOOK)
    PLURALS_WITH_TARGET(HOOK)
    table->CreateShader = create_shader;
    table->DeleteShader = delete_shader;
    table->CreateProgram = create_program;
    table->DeleteProgram = delete_program;
    table->ObjectLabel = object_label;
}

void layer_check_leaks(void) {
    const Layer *layer = current_layer();
    EACH(Object, object, layer->objects) {
        problem("%s has leaked", object->label);
    }
    if (layer->fences.count)
        problem("%zu syncs have leaked", layer->fences.count);
}
