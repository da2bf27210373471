#include "gl/program_cache.h"

#include <string.h>

/* An unknown format would raise a GL error in the host's context. */
static bool knows_format(const GladGLContext *gl, GLenum format) {
    GLint formats[32] = {0};
    GLint count = 0;
    gl->GetIntegerv(GL_NUM_PROGRAM_BINARY_FORMATS, &count);
    if (count <= 0 || (size_t)count > COUNT_OF(formats))
        return false;
    gl->GetIntegerv(GL_PROGRAM_BINARY_FORMATS, formats);
    while (count > 0 && (GLenum)formats[count - 1] != format)
        count--;
    return count > 0;
}

/* An entry is the binary's format, then the binary. */
bool ringfx_cache_load(ringfx_context *context, uint64_t key, GLuint program) {
    const ringfx_program_cache *cache = &context->program_cache;
    size_t size = 0;
    const char *entry = cache->load ? cache->load(cache->user, key, &size) : NULL;
    GLenum format;
    if (!entry || size <= sizeof format || size > INT32_MAX)
        return false;
    memcpy(&format, entry, sizeof format);
    if (!knows_format(&context->gl, format))
        return false;
    context->gl.ProgramBinary(program, format, entry + sizeof format,
                              (GLsizei)(size - sizeof format));
    return is_linked(&context->gl, program);
}

ringfx_result ringfx_cache_store(ringfx_context *context, uint64_t key, GLuint program) {
    GLint length = 0;
    if (context->program_cache.store)
        context->gl.GetProgramiv(program, GL_PROGRAM_BINARY_LENGTH, &length);
    if (length <= 0)
        return RINGFX_OK;
    GLenum format = 0;
    char *entry = ringfx_allocate(&context->host, sizeof format + (size_t)length, 1);
    if (!entry)
        return RINGFX_OUT_OF_MEMORY;
    context->gl.GetProgramBinary(program, length, &length, &format, entry + sizeof format);
    memcpy(entry, &format, sizeof format);
    context->program_cache.store(context->program_cache.user, key, entry,
                                 sizeof format + (size_t)length);
    ringfx_free(&context->host, entry);
    return RINGFX_OK;
}
