/* Dispatches and draws. What is bound is read from the driver, so the host's bindings count too. */
#include "support/layer/state.h"

#include <string.h>

enum {
    LAYERS_PER_LEVEL = 1 << 16,
    DISPATCH_ARGUMENTS_SIZE = 3 * sizeof(GLuint),
    DRAW_ARGUMENTS_SIZE = 4 * sizeof(GLuint)
};

typedef struct Access {
    Region region;
    GLbitfield bit;
    bool write;
} Access;

static GLuint get_name(GLenum what) {
    GLint value = 0;
    glGetIntegerv(what, &value);
    return (GLuint)value;
}

static GLint64 get_indexed(GLenum what, GLint index) {
    GLint64 value = 0;
    glGetInteger64i_v(what, (GLuint)index, &value);
    return value;
}

static Region bound_range(const Program *program, const Binding *block) {
    const bool storage = block->kind == BINDING_STORAGE;
    const GLuint buffer = (GLuint)get_indexed(
        storage ? GL_SHADER_STORAGE_BUFFER_BINDING : GL_UNIFORM_BUFFER_BINDING, block->index);
    const GLint64 offset = get_indexed(
        storage ? GL_SHADER_STORAGE_BUFFER_START : GL_UNIFORM_BUFFER_START, block->index);
    GLint64 size =
        get_indexed(storage ? GL_SHADER_STORAGE_BUFFER_SIZE : GL_UNIFORM_BUFFER_SIZE, block->index);
    GLint64 capacity = 0;
    if (glIsBuffer(buffer))
        glGetNamedBufferParameteri64v(buffer, GL_BUFFER_SIZE, &capacity);
    if (size == 0)
        size = capacity;

    const char *fault = NULL;
    if (!buffer)
        fault = "has no buffer";
    else if (offset % LIMIT_ALIGNMENT)
        fault = "has an offset that is not a multiple of 256";
    else if (offset + size > capacity)
        fault = "reaches past the end of its buffer";
    else if (size < block->min_size)
        fault = "is larger than its range";
    else if (storage && size > current_layer()->max_storage_block)
        fault = "has a range past the largest block";
    if (fault)
        problem("block %s of %s %s", block->name, label_of(GL_PROGRAM, program->name), fault);
    return bytes_of(buffer, offset, size);
}

static GLint unit_of(const Program *program, const Binding *uniform) {
    GLint unit = 0;
    glGetUniformiv(program->name, uniform->index, &unit);
    return unit;
}

static Access sampled_texture(GLint unit, GLenum target) {
    const GLenum active = get_name(GL_ACTIVE_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    const GLuint texture = get_name(target);
    glActiveTexture(active);
    Access access = {whole(GL_TEXTURE, texture), GL_TEXTURE_FETCH_BARRIER_BIT, false};
    if (texture && target == GL_TEXTURE_BINDING_BUFFER) {
        GLint buffer = 0;
        glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING, &buffer);
        access.region = whole(GL_BUFFER, (GLuint)buffer);
    }
    return access;
}

static Access bound_image(GLint unit) {
    if (unit >= LIMIT_IMAGE_UNITS)
        problem("image unit %d is past the guaranteed %d", unit, LIMIT_IMAGE_UNITS);
    Region region = whole(GL_TEXTURE, (GLuint)get_indexed(GL_IMAGE_BINDING_NAME, unit));
    region.begin = (uint64_t)get_indexed(GL_IMAGE_BINDING_LEVEL, unit) * LAYERS_PER_LEVEL;
    region.end = region.begin + LAYERS_PER_LEVEL;
    if (!get_indexed(GL_IMAGE_BINDING_LAYERED, unit)) {
        region.begin += (uint64_t)get_indexed(GL_IMAGE_BINDING_LAYER, unit);
        region.end = region.begin + 1;
    }
    return (Access){region, GL_SHADER_IMAGE_ACCESS_BARRIER_BIT,
                    get_indexed(GL_IMAGE_BINDING_ACCESS, unit) != GL_READ_ONLY};
}

static Access access_of(const Program *program, const Binding *binding) {
    switch (binding->kind) {
    case BINDING_STORAGE:
        return (Access){bound_range(program, binding), GL_SHADER_STORAGE_BARRIER_BIT,
                        binding->writes};
    case BINDING_UNIFORM:
        return (Access){bound_range(program, binding), GL_UNIFORM_BARRIER_BIT, false};
    case BINDING_SAMPLER:
        return sampled_texture(unit_of(program, binding), binding->target);
    default:
        return bound_image(unit_of(program, binding));
    }
}

static void record(const Access *access, const Program *program) {
    const Region region = access->region;
    const Object *object = find_object(region.type, region.name);
    /* Upload memory is read in ever new ranges, and no shader writes it. */
    if (!region.name || (!access->write && object && (object->access & GL_MAP_WRITE_BIT)))
        return;
    const GLbitfield write_bit = region.type == GL_BUFFER ? GL_SHADER_STORAGE_BARRIER_BIT
                                                          : GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
    add_hazard((Hazard){region, access->write, access->write ? GL_ALL_BARRIER_BITS : write_bit,
                        program->name, program->disjoint});
}

void check_bound_resources(void) {
    const Program *program = find_program(get_name(GL_CURRENT_PROGRAM));
    if (!program) {
        problem("the program was not linked through the layer");
        return;
    }
    Access accesses[MAX_BINDINGS];
    const size_t count = program->binding_count;
    for (size_t i = 0; i < count; i++) {
        accesses[i] = access_of(program, &program->bindings[i]);
        check_disjoint_access(accesses[i].region, accesses[i].bit, accesses[i].write,
                              program->disjoint);
        if (program->bindings[i].kind == BINDING_SAMPLER && accesses[i].region.type == GL_TEXTURE)
            check_sampling(program, accesses[i].region.name);
    }
    for (size_t i = 0; i < count; i++)
        record(&accesses[i], program);
}

static void check_indirect(GLenum binding, GLintptr offset, GLsizeiptr size) {
    const Program *program = find_program(get_name(GL_CURRENT_PROGRAM));
    check_disjoint_access(bytes_of(get_name(binding), offset, size), GL_COMMAND_BARRIER_BIT, false,
                          program ? program->disjoint : 0);
    check_bound_resources();
}

static void GLAD_API_PTR dispatch(GLuint x, GLuint y, GLuint z) {
    if (check_group_counts((const GLuint[]){x, y, z}))
        glDispatchCompute(x, y, z);
}

static void GLAD_API_PTR dispatch_indirect(GLintptr offset) {
    /* That buffer holds zeros, so no group runs. */
    if (!strstr(label_of(GL_BUFFER, get_name(GL_DISPATCH_INDIRECT_BUFFER_BINDING)), "ringfx blank"))
        check_indirect(GL_DISPATCH_INDIRECT_BUFFER_BINDING, offset, DISPATCH_ARGUMENTS_SIZE);
    /* On another driver this read would wait, and hide the races that tests are there to find. */
    GLuint counts[3] = {0};
    if (current_layer()->synchronous)
        glGetBufferSubData(GL_DISPATCH_INDIRECT_BUFFER, offset, sizeof counts, counts);
    if (check_group_counts(counts))
        glDispatchComputeIndirect(offset);
}

static void GLAD_API_PTR draw_indirect(GLenum mode, const void *offset) {
    check_indirect(GL_DRAW_INDIRECT_BUFFER_BINDING, (GLintptr)offset, DRAW_ARGUMENTS_SIZE);
    glDrawArraysIndirect(mode, offset);
}

static void GLAD_API_PTR multi_draw_indirect(GLenum mode, const void *offset, GLsizei count,
                                             GLsizei stride) {
    check_indirect(GL_DRAW_INDIRECT_BUFFER_BINDING, (GLintptr)offset,
                   (GLsizeiptr)count * (stride ? stride : DRAW_ARGUMENTS_SIZE));
    glMultiDrawArraysIndirect(mode, offset, count, stride);
}

static void GLAD_API_PTR draw_elements_indirect(GLenum mode, GLenum type, const void *offset) {
    check_indirect(GL_DRAW_INDIRECT_BUFFER_BINDING, (GLintptr)offset,
                   DRAW_ARGUMENTS_SIZE + sizeof(GLint));
    glDrawElementsIndirect(mode, type, offset);
}

void hook_commands(GladGLContext *table) {
    table->DispatchCompute = dispatch;
    table->DispatchComputeIndirect = dispatch_indirect;
    table->DrawArraysIndirect = draw_indirect;
    table->MultiDrawArraysIndirect = multi_draw_indirect;
    table->DrawElementsIndirect = draw_elements_indirect;
}
