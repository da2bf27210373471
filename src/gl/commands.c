#include "gl/commands.h"

enum {
    GROUPS_ON_AN_AXIS = 65535
};

void ringfx_bind_range(const GladGLContext *gl, GLenum target, GLuint binding, BufferRange range) {
    if (range.size == 0)
        gl->BindBuffersBase(target, binding, 1, &range.name);
    else
        gl->BindBuffersRange(target, binding, 1, &range.name, &range.offset, &range.size);
}

void ringfx_bind_storage(const GladGLContext *gl, GLuint binding, const Buffer *buffer) {
    ringfx_bind_range(gl, GL_SHADER_STORAGE_BUFFER, binding, (BufferRange){.name = buffer->name});
}

void ringfx_bind_texture(const GladGLContext *gl, GLuint unit, GLuint texture, GLuint sampler) {
    if (!texture)
        return;
    gl->BindTextureUnit(unit, texture);
    if (sampler)
        gl->BindSampler(unit, sampler);
}

void ringfx_dispatch(const GladGLContext *gl, GLuint program, uint32_t groups) {
    const uint32_t rows = MAX(divide_up(groups, GROUPS_ON_AN_AXIS), 1);
    gl->UseProgram(program);
    gl->DispatchCompute(divide_up(groups, rows), rows, 1);
}

void ringfx_dispatch_indirect(const GladGLContext *gl, GLuint program, const Buffer *arguments,
                              size_t offset) {
    gl->UseProgram(program);
    gl->BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, arguments->name);
    gl->DispatchComputeIndirect((GLintptr)offset);
}

void ringfx_group_begin(const ringfx_context *context, const char *label) {
    if (context->debug_groups)
        context->gl.PushDebugGroup(GL_DEBUG_SOURCE_THIRD_PARTY, 0, -1, label);
}

void ringfx_group_end(const ringfx_context *context) {
    if (context->debug_groups)
        context->gl.PopDebugGroup();
}
