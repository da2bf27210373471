/* Bindings and dispatches. Indexed bindings go through the multi-bind calls, which leave the
 * host's generic binding alone. */
#ifndef RINGFX_GL_COMMANDS_H
#define RINGFX_GL_COMMANDS_H

#include "gl/buffer.h"

typedef struct BufferRange {
    GLuint name;
    GLintptr offset;
    GLsizeiptr size;
} BufferRange;

/* A size of zero binds the whole buffer. */
void ringfx_bind_range(const GladGLContext *gl, GLenum target, GLuint binding, BufferRange range);
void ringfx_bind_storage(const GladGLContext *gl, GLuint binding, const Buffer *buffer);

/* A texture of zero leaves the unit alone, and a sampler of zero its sampler. */
void ringfx_bind_texture(const GladGLContext *gl, GLuint unit, GLuint texture, GLuint sampler);

/* Groups past the limit of the first axis continue on the second, as in dispatch.glsl. */
void ringfx_dispatch(const GladGLContext *gl, GLuint program, uint32_t groups);
void ringfx_dispatch_indirect(const GladGLContext *gl, GLuint program, const Buffer *arguments,
                              size_t offset);

/* Names what follows for frame debuggers. */
void ringfx_group_begin(const ringfx_context *context, const char *label);
void ringfx_group_end(const ringfx_context *context);

static inline uint32_t divide_up(uint32_t count, uint32_t each) {
    return count / each + (count % each != 0);
}

#endif
