/* Storage and mappings: making them fail, and guarding a mapping whose context is lost. */
#include "support/layer/state.h"

#include <string.h>

enum {
    POISON = 0xDB
};

static void GLAD_API_PTR buffer_storage(GLuint buffer, GLsizeiptr size, const void *data,
                                        GLbitfield flags) {
    if (!countdown_ends(&layer_faults()->buffer_storage_in))
        glNamedBufferStorage(buffer, size, data, flags);
}

static void GLAD_API_PTR texture_storage_2d(GLuint texture, GLsizei levels, GLenum format,
                                            GLsizei width, GLsizei height) {
    if (!countdown_ends(&layer_faults()->texture_storage_in))
        glTextureStorage2D(texture, levels, format, width, height);
}

static void GLAD_API_PTR texture_storage_3d(GLuint texture, GLsizei levels, GLenum format,
                                            GLsizei width, GLsizei height, GLsizei depth) {
    if (!countdown_ends(&layer_faults()->texture_storage_in))
        glTextureStorage3D(texture, levels, format, width, height, depth);
}

static void *GLAD_API_PTR map_range(GLuint buffer, GLintptr offset, GLsizeiptr size,
                                    GLbitfield access) {
    if (countdown_ends(&layer_faults()->mapping_in))
        return NULL;
    check_access(bytes_of(buffer, offset, size), GL_BUFFER_UPDATE_BARRIER_BIT, false);
    void *mapping = glMapNamedBufferRange(buffer, offset, size, access);
    Object *object = find_object(GL_BUFFER, buffer);
    if (object && mapping) {
        object->mapping = mapping;
        object->mapped_size = (size_t)size;
        object->access = access;
    }
    return mapping;
}

static GLboolean GLAD_API_PTR unmap(GLuint buffer) {
    Object *object = find_object(GL_BUFFER, buffer);
    if (object) {
        check_poison(object);
        object->access = 0;
    }
    return glUnmapNamedBuffer(buffer);
}

void poison_mappings(void) {
    EACH(Object, object, current_layer()->objects) {
        if (!(object->access & GL_MAP_WRITE_BIT) || object->poisoned)
            continue;
        /* The real context lives on, and its shaders must not read the poison. */
        glFinish();
        memset(object->mapping, POISON, object->mapped_size);
        object->poisoned = true;
    }
}

void check_poison(Object *buffer) {
    const unsigned char *bytes = buffer->mapping;
    if (buffer->poisoned &&
        (bytes[0] != POISON || memcmp(bytes, bytes + 1, buffer->mapped_size - 1) != 0))
        problem("the mapping of %s was written after its context was lost", buffer->label);
    buffer->poisoned = false;
}

static GLenum GLAD_API_PTR reset_status(void) {
    current_layer()->counts.state_queries++;
    if (!current_layer()->lost || !layer_faults()->reports_resets)
        return GL_NO_ERROR;
    poison_mappings();
    return GL_UNKNOWN_CONTEXT_RESET;
}

void hook_storage(GladGLContext *table) {
    table->NamedBufferStorage = buffer_storage;
    table->TextureStorage2D = texture_storage_2d;
    table->TextureStorage3D = texture_storage_3d;
    table->MapNamedBufferRange = map_range;
    table->UnmapNamedBuffer = unmap;
    table->GetGraphicsResetStatus = reset_status;
}
