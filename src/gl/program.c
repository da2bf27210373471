#include "gl/program.h"

#include "core/clock.h"
#include "gl/program_cache.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_STAGES = 2,
    COMPLETION_STATUS = 0x91B1, /* of KHR_parallel_shader_compile */
    /* Kept for an effect that comes back, but not for each version that an artist has typed. */
    MOST_UNUSED = 64
};

typedef struct Stage {
    GLenum type;
    const char *file;
    ShaderSource source;
    GLuint shader; /* once its compile has started */
} Stage;

typedef struct Build {
    Stage stages[MAX_STAGES];
    size_t stage_count, compiled;
    bool linking;
    uint64_t cache_key;
    char label[96];
    char names[MAX_APPENDED][MESSAGE_SIZE / 2]; /* of the appended texts */
    const char *subject;                        /* of a link error */
} Build;

#define HASH_START UINT64_C(0xcbf29ce484222325)

/* FNV-1a, with the terminator, so that texts cannot run into each other. */
static uint64_t hash_text(uint64_t hash, const char *text) {
    for (; text && *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return hash * UINT64_C(0x100000001b3);
}

static uint64_t key_of(const ProgramDesc *desc) {
    uint64_t key =
        hash_text(hash_text(hash_text(HASH_START, desc->file), desc->fragment), desc->defines);
    for (size_t i = 0; i < desc->appended_count; i++)
        key = hash_text(key, desc->appended[i].text);
    return key;
}

static ringfx_result append_texts(Host *host, const ProgramDesc *desc, Build *build,
                                  ShaderSource *source) {
    const size_t count = MIN(desc->appended_count, MAX_APPENDED);
    char *copies[MAX_APPENDED] = {0};
    ringfx_result result = RINGFX_OK;
    for (size_t i = 0; result == RINGFX_OK && i < count; i++)
        result = desc->adapt(host, source->text, desc->appended[i].text, &copies[i]);
    for (size_t i = 0; result == RINGFX_OK && i < count; i++) {
        (void)snprintf(build->names[i], sizeof build->names[i], "%s", desc->appended[i].name);
        build->subject = build->names[i];
        result = ringfx_source_append(host, source, &(ShaderFile){build->names[i], copies[i]});
    }
    for (size_t i = 0; i < count; i++)
        ringfx_free(host, copies[i]);
    return result;
}

static ringfx_result compose(ringfx_context *context, const ProgramDesc *desc, Build *build) {
    Host *host = &context->host;
    build->stages[0].type = desc->fragment ? GL_VERTEX_SHADER : GL_COMPUTE_SHADER;
    build->stages[0].file = build->subject = desc->file;
    build->stages[1].type = GL_FRAGMENT_SHADER;
    build->stages[1].file = desc->fragment;
    build->stage_count = desc->fragment ? 2 : 1;
    (void)snprintf(build->label, sizeof build->label, "ringfx %s%s", desc->file,
                   desc->variant ? desc->variant : "");
    build->cache_key = hash_text(hash_text(HASH_START, context->renderer), context->version);
    for (size_t i = 0; i < build->stage_count; i++) {
        ShaderSource *source = &build->stages[i].source;
        TRY(ringfx_source_append(host, source, &(ShaderFile){"version", "#version 450 core"}));
        TRY(ringfx_source_append(host, source, &(ShaderFile){"defines", desc->defines}));
        TRY(ringfx_source_include(host, source, "records/all.h"));
        TRY(ringfx_source_include(host, source, build->stages[i].file));
        TRY(append_texts(host, desc, build, source));
        build->cache_key = hash_text(build->cache_key, source->text);
    }
    return RINGFX_OK;
}

static void delete_shaders(const GladGLContext *gl, Build *build) {
    while (build->compiled > 0)
        gl->DeleteShader(build->stages[--build->compiled].shader);
    build->linking = false;
}

static void end_build(ringfx_context *context, Program *program) {
    if (!program->build)
        return;
    delete_shaders(&context->gl, program->build);
    for (size_t i = 0; i < MAX_STAGES; i++)
        ringfx_free(&context->host, program->build->stages[i].source.text);
    ringfx_free(&context->host, program->build);
    program->build = NULL;
}

/* Takes it out of the list, in which `link` leads to it. */
static void destroy(ringfx_context *context, Program **link) {
    Program *program = *link;
    *link = program->next;
    end_build(context, program);
    if (program->name)
        context->gl.DeleteProgram(program->name);
    ringfx_free(&context->host, program);
}

static void destroy_all(ringfx_context *context) {
    while (context->programs)
        destroy(context, &context->programs);
}

static void destroy_unused(ringfx_context *context, uint32_t kept) {
    uint32_t unused = 0;
    for (Program **link = &context->programs; *link;) {
        const Program *program = *link;
        if (!program->lasts && !program->sets && (program->build || ++unused > kept))
            destroy(context, link);
        else
            link = &(*link)->next;
    }
}

static ringfx_result add(ringfx_context *context, const ProgramDesc *desc, uint64_t key) {
    Program *made = ringfx_allocate(&context->host, 1, sizeof *made);
    if (!made)
        return RINGFX_OUT_OF_MEMORY;
    *made = (Program){.file = desc->file,
                      .key = key,
                      .lasts = desc->appended_count == 0,
                      .next = context->programs};
    context->programs = made;
    context->destroy_programs = destroy_all;
    made->build = ringfx_allocate(&context->host, 1, sizeof *made->build);
    const ringfx_result result =
        made->build ? compose(context, desc, made->build) : RINGFX_OUT_OF_MEMORY;
    if (result != RINGFX_OK)
        destroy(context, &context->programs);
    return result;
}

static ringfx_result make_room(ringfx_context *context, ProgramSet *set) {
    return ringfx_grow(&context->host, &set->items, &set->capacity, set->count + 1,
                       sizeof(Program *));
}

static void hold(ProgramSet *set, Program *program) {
    for (uint32_t i = 0; i < set->count; i++)
        if (set->items[i] == program)
            return;
    set->items[set->count++] = program;
    program->sets++;
}

ringfx_result ringfx_programs_find(ringfx_context *context, const ProgramDesc *desc,
                                   ProgramSet *set, Program **program) {
    TRY(make_room(context, set));
    const uint64_t key = key_of(desc);
    Program *found = context->programs;
    while (found && found->key != key)
        found = found->next;
    if (!found) {
        TRY(add(context, desc, key));
        found = context->programs;
    }
    hold(set, found);
    *program = found;
    return RINGFX_OK;
}

ringfx_result ringfx_programs_add(ringfx_context *context, ProgramSet *set, Program *program) {
    TRY(make_room(context, set));
    hold(set, program);
    return RINGFX_OK;
}

static ringfx_result create(ringfx_context *context, Program *program) {
    program->name = context->gl.CreateProgram();
    if (!program->name) {
        TRY(ringfx_context_ask(context));
        return FAIL(&context->host, RINGFX_OUT_OF_MEMORY, "the driver made no program for %s",
                    program->build->subject);
    }
    context->gl.ObjectLabel(GL_PROGRAM, program->name, -1, program->build->label);
    if (ringfx_cache_load(context, program->build->cache_key, program->name))
        end_build(context, program);
    return RINGFX_OK;
}

/* Issues the next call towards the link. None asks for a result, so that a driver with threads can
 * work on many programs at once. */
static ringfx_result start_more(ringfx_context *context, Program *program) {
    const GladGLContext *gl = &context->gl;
    Build *build = program->build;
    if (!program->name)
        return create(context, program);
    if (build->compiled < build->stage_count) {
        Stage *stage = &build->stages[build->compiled++];
        const GLchar *text = stage->source.text;
        stage->shader = gl->CreateShader(stage->type);
        gl->ShaderSource(stage->shader, 1, &text, NULL);
        gl->CompileShader(stage->shader);
        gl->AttachShader(program->name, stage->shader);
        return RINGFX_OK;
    }
    gl->ProgramParameteri(program->name, GL_PROGRAM_BINARY_RETRIEVABLE_HINT,
                          context->program_cache.store != NULL);
    gl->LinkProgram(program->name);
    build->linking = true;
    return RINGFX_OK;
}

static ringfx_result explain_failure(ringfx_context *context, const Program *program) {
    const GladGLContext *gl = &context->gl;
    TRY(ringfx_context_ask(context));
    char log[MESSAGE_SIZE] = "";
    for (size_t i = 0; i < program->build->stage_count; i++) {
        const Stage *stage = &program->build->stages[i];
        GLint compiled = GL_FALSE;
        gl->GetShaderiv(stage->shader, GL_COMPILE_STATUS, &compiled);
        if (compiled)
            continue;
        char explained[MESSAGE_SIZE];
        gl->GetShaderInfoLog(stage->shader, sizeof log, NULL, log);
        TRY(ringfx_context_ask(context));
        ringfx_source_explain(&stage->source, log, explained, sizeof explained);
        return FAIL(&context->host, RINGFX_SHADER_ERROR, "%s (compiling %s)", explained,
                    stage->file);
    }
    gl->GetProgramInfoLog(program->name, sizeof log, NULL, log);
    TRY(ringfx_context_ask(context));
    return FAIL(&context->host, RINGFX_SHADER_ERROR, "%s did not link: %s", program->build->subject,
                log);
}

static ringfx_result finish(ringfx_context *context, Program *program) {
    if (is_linked(&context->gl, program->name)) {
        TRY(ringfx_cache_store(context, program->build->cache_key, program->name));
        end_build(context, program);
        return RINGFX_OK;
    }
    const ringfx_result result = explain_failure(context, program);
    delete_shaders(&context->gl, program->build);
    context->gl.DeleteProgram(program->name);
    program->name = 0;
    return result;
}

static bool would_wait(const ringfx_context *context, const Program *program) {
    GLint complete = GL_TRUE;
    if (context->parallel_compiles)
        context->gl.GetProgramiv(program->name, COMPLETION_STATUS, &complete);
    return !complete;
}

/* A call that has done nothing yet is never out of time, so every slice makes progress. */
static bool out_of_time(uint64_t deadline, bool *worked) {
    const bool late = *worked && deadline != NO_DEADLINE && ringfx_clock_ns() >= deadline;
    *worked = true;
    return late;
}

ringfx_result ringfx_programs_build(ringfx_context *context, const ProgramSet *set,
                                    uint64_t deadline) {
    TRY(ringfx_context_check(context));
    bool worked = false;
    for (uint32_t i = 0; i < set->count; i++)
        for (Program *program = set->items[i]; program->build && !program->build->linking;) {
            if (out_of_time(deadline, &worked))
                return RINGFX_IN_FLIGHT;
            TRY(start_more(context, program));
        }
    ringfx_result result = RINGFX_OK;
    for (uint32_t i = 0; i < set->count; i++) {
        Program *program = set->items[i];
        if (!program->build)
            continue;
        if (deadline != NO_DEADLINE &&
            (would_wait(context, program) || out_of_time(deadline, &worked)))
            result = RINGFX_IN_FLIGHT;
        else
            TRY(finish(context, program));
    }
    return result;
}

void ringfx_programs_release(ringfx_context *context, ProgramSet *set) {
    for (uint32_t i = 0; i < set->count; i++)
        set->items[i]->sets--;
    ringfx_free(&context->host, set->items);
    *set = (ProgramSet){0};
    destroy_unused(context, MOST_UNUSED);
}

void ringfx_programs_trim(ringfx_context *context) {
    destroy_unused(context, 0);
}
