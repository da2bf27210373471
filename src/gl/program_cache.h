/* Linked programs, to and from the host's ringfx_program_cache. */
#ifndef RINGFX_GL_PROGRAM_CACHE_H
#define RINGFX_GL_PROGRAM_CACHE_H

#include "gl/context.h"

/* Whether the cache had a binary under the key, and the driver took it. */
bool ringfx_cache_load(ringfx_context *context, uint64_t key, GLuint program);

/* Does nothing if the host has no cache. */
ringfx_result ringfx_cache_store(ringfx_context *context, uint64_t key, GLuint program);

static inline bool is_linked(const GladGLContext *gl, GLuint program) {
    GLint linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked == GL_TRUE;
}

#endif
