#include "gl/program.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_STAGES = 2
};

typedef struct Stage {
    GLenum type;
    const char *file;
    ShaderSource source;
} Stage;

static ringfx_result append_texts(Host *host, const ProgramDesc *desc, ShaderSource *source) {
    const size_t count = MIN(desc->appended_count, MAX_APPENDED);
    char *copies[MAX_APPENDED] = {0};
    ringfx_result result = RINGFX_OK;
    for (size_t i = 0; result == RINGFX_OK && i < count; i++)
        result = desc->adapt(host, source->text, desc->appended[i].text, &copies[i]);
    for (size_t i = 0; result == RINGFX_OK && i < count; i++)
        result =
            ringfx_source_append(host, source, &(ShaderFile){desc->appended[i].name, copies[i]});
    for (size_t i = 0; i < count; i++)
        ringfx_free(host, copies[i]);
    return result;
}

static ringfx_result compose(Host *host, const ProgramDesc *desc, Stage *stage) {
    ShaderSource *source = &stage->source;
    TRY(ringfx_source_append(host, source, &(ShaderFile){"version", "#version 450 core"}));
    TRY(ringfx_source_append(host, source, &(ShaderFile){"defines", desc->defines}));
    TRY(ringfx_source_include(host, source, "records.h"));
    TRY(ringfx_source_include(host, source, stage->file));
    return append_texts(host, desc, source);
}

static ringfx_result attach(ringfx_context *context, const Stage *stage, GLuint program) {
    const GladGLContext *gl = &context->gl;
    const GLuint shader = gl->CreateShader(stage->type);
    const GLchar *text = stage->source.text;
    GLint compiled = GL_FALSE;
    gl->ShaderSource(shader, 1, &text, NULL);
    gl->CompileShader(shader);
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        gl->AttachShader(program, shader);
    } else {
        char log[MESSAGE_SIZE] = "";
        char explained[MESSAGE_SIZE];
        gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
        ringfx_source_explain(&stage->source, log, explained, sizeof explained);
        ringfx_report(&context->host, "%s (compiling %s)", explained, stage->file);
    }
    gl->DeleteShader(shader);
    return compiled ? RINGFX_OK : RINGFX_SHADER_ERROR;
}

static bool is_linked(const GladGLContext *gl, GLuint program) {
    GLint linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked == GL_TRUE;
}

/* FNV-1a. */
static uint64_t hash_text(uint64_t hash, const char *text) {
    for (; text && *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return hash;
}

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
static bool load_cached(ringfx_context *context, uint64_t key, GLuint program) {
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

static ringfx_result store_cached(ringfx_context *context, uint64_t key, GLuint program) {
    GLint length = 0;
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

static ringfx_result build(ringfx_context *context, const ProgramDesc *desc, Stage *stages,
                           GLuint program) {
    const GladGLContext *gl = &context->gl;
    uint64_t key =
        hash_text(hash_text(UINT64_C(0xcbf29ce484222325), context->renderer), context->version);
    for (int i = 0; i < MAX_STAGES && stages[i].file; i++) {
        TRY(compose(&context->host, desc, &stages[i]));
        key = hash_text(key, stages[i].source.text);
    }
    if (load_cached(context, key, program))
        return RINGFX_OK;
    for (int i = 0; i < MAX_STAGES && stages[i].file; i++)
        TRY(attach(context, &stages[i], program));
    const bool caching = context->program_cache.store != NULL;
    gl->ProgramParameteri(program, GL_PROGRAM_BINARY_RETRIEVABLE_HINT, caching);
    gl->LinkProgram(program);
    if (is_linked(gl, program))
        return caching ? store_cached(context, key, program) : RINGFX_OK;
    char log[MESSAGE_SIZE] = "";
    gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    const char *name =
        desc->appended_count ? desc->appended[desc->appended_count - 1].name : desc->file;
    return FAIL(&context->host, RINGFX_SHADER_ERROR, "%s did not link: %s", name, log);
}

ringfx_result ringfx_program_create(ringfx_context *context, const ProgramDesc *desc,
                                    GLuint *program) {
    TRY(ringfx_context_check(context));
    GLuint made = context->gl.CreateProgram();
    if (!made) {
        TRY(ringfx_context_ask(context));
        return FAIL(&context->host, RINGFX_OUT_OF_MEMORY, "the driver made no program for %s",
                    desc->file);
    }
    Stage stages[MAX_STAGES] = {
        {.type = desc->fragment ? GL_VERTEX_SHADER : GL_COMPUTE_SHADER, .file = desc->file},
        {.type = GL_FRAGMENT_SHADER, .file = desc->fragment}};
    const ringfx_result result = build(context, desc, stages, made);
    for (int i = 0; i < MAX_STAGES; i++)
        ringfx_free(&context->host, stages[i].source.text);
    if (result != RINGFX_OK) {
        ringfx_program_destroy(context, &made);
        TRY(ringfx_context_ask(context));
        return result;
    }
    char label[64];
    (void)snprintf(label, sizeof label, "ringfx %s", desc->file);
    context->gl.ObjectLabel(GL_PROGRAM, made, -1, label);
    *program = made;
    return RINGFX_OK;
}

void ringfx_program_destroy(ringfx_context *context, GLuint *program) {
    if (*program)
        context->gl.DeleteProgram(*program);
    *program = 0;
}
