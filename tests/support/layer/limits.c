/* Makes the driver describe itself as the least that OpenGL allows, or as a fault asks. */
#include "support/layer/state.h"

static GLint64 reported(GLenum name, GLint64 real) {
    const LayerFaults *faults = layer_faults();
    switch (name) {
    case GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT:
    case GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT:
    case GL_TEXTURE_BUFFER_OFFSET_ALIGNMENT:
        return LIMIT_ALIGNMENT;
    case GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS:
    case GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS:
    case GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS:
        return LIMIT_STORAGE_BLOCKS;
    case GL_MAX_COMBINED_SHADER_STORAGE_BLOCKS:
        return LIMIT_COMBINED_STORAGE_BLOCKS;
    case GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS:
        return faults->no_vertex_blocks ? 0 : LIMIT_VERTEX_STORAGE_BLOCKS;
    case GL_MAX_UNIFORM_BLOCK_SIZE:
        return LIMIT_UNIFORM_BLOCK_SIZE;
    case GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS:
        return LIMIT_GROUP_INVOCATIONS;
    case GL_MAX_COMPUTE_SHARED_MEMORY_SIZE:
        return LIMIT_SHARED_MEMORY;
    case GL_MAX_IMAGE_UNITS:
        return LIMIT_IMAGE_UNITS;
    case GL_RESET_NOTIFICATION_STRATEGY:
        return faults->reports_resets ? GL_LOSE_CONTEXT_ON_RESET : real;
    case GL_MAJOR_VERSION:
        return faults->version ? faults->version[0] - '0' : real;
    case GL_MINOR_VERSION:
        return faults->version ? faults->version[2] - '0' : real;
    default:
        return real;
    }
}

static void GLAD_API_PTR get_integer(GLenum name, GLint *value) {
    glGetIntegerv(name, value);
    *value = (GLint)reported(name, *value);
}

static void GLAD_API_PTR get_integer_64(GLenum name, GLint64 *value) {
    glGetInteger64v(name, value);
    *value = reported(name, *value);
}

static void GLAD_API_PTR get_indexed(GLenum name, GLuint index, GLint *value) {
    glGetIntegeri_v(name, index, value);
    if (name == GL_MAX_COMPUTE_WORK_GROUP_COUNT)
        *value = LIMIT_GROUP_COUNT;
}

static const GLubyte *GLAD_API_PTR get_string(GLenum name) {
    const LayerFaults *faults = layer_faults();
    if (name == GL_VERSION && faults->version)
        return (const GLubyte *)faults->version;
    if (name == GL_RENDERER && faults->renderer)
        return (const GLubyte *)faults->renderer;
    return glGetString(name);
}

/* Offsets are checked where they are used, since a binding may only be the host's, put back. */
static void check_binding_points(GLenum target, GLuint end) {
    if (target == GL_SHADER_STORAGE_BUFFER && end > LIMIT_STORAGE_BLOCKS)
        problem("storage binding %u is past the guaranteed %d", end - 1, LIMIT_STORAGE_BLOCKS);
}

static void GLAD_API_PTR bind_base(GLenum target, GLuint index, GLuint buffer) {
    check_binding_points(target, index + 1);
    glBindBufferBase(target, index, buffer);
}

static void GLAD_API_PTR bind_range(GLenum target, GLuint index, GLuint buffer, GLintptr offset,
                                    GLsizeiptr size) {
    check_binding_points(target, index + 1);
    glBindBufferRange(target, index, buffer, offset, size);
}

static void GLAD_API_PTR bind_bases(GLenum target, GLuint first, GLsizei count,
                                    const GLuint *buffers) {
    check_binding_points(target, first + (GLuint)count);
    glBindBuffersBase(target, first, count, buffers);
}

static void GLAD_API_PTR bind_ranges(GLenum target, GLuint first, GLsizei count,
                                     const GLuint *buffers, const GLintptr *offsets,
                                     const GLsizeiptr *sizes) {
    check_binding_points(target, first + (GLuint)count);
    glBindBuffersRange(target, first, count, buffers, offsets, sizes);
}

bool check_group_counts(const GLuint counts[3]) {
    current_layer()->counts.groups += (uint64_t)counts[0] * counts[1] * counts[2];
    for (int axis = 0; axis < 3; axis++) {
        if (counts[axis] > LIMIT_GROUP_COUNT) {
            problem("%u groups are past the guaranteed %d", counts[axis], LIMIT_GROUP_COUNT);
            return false;
        }
    }
    return true;
}

void hook_limits(GladGLContext *table) {
    table->GetIntegerv = get_integer;
    table->GetInteger64v = get_integer_64;
    table->GetIntegeri_v = get_indexed;
    table->GetString = get_string;
    table->BindBufferBase = bind_base;
    table->BindBufferRange = bind_range;
    table->BindBuffersBase = bind_bases;
    table->BindBuffersRange = bind_ranges;
}
