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
    const char *subject; /* of a link error */
    /* With an appendix. */
    Appendix appendix; /* without its texts */
    char names[APPENDED_TEXTS][MESSAGE_SIZE / 2];
    uint32_t attempt_at; /* where ATTEMPT's digits are in the text */
    uint32_t retried;
    char link_error[MESSAGE_SIZE / 2]; /* of the latest attempt that compiled */
} Build;

#define ATTEMPT_LINE "#define ATTEMPT 0x00"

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
    for (size_t i = 0; desc->appendix && i < APPENDED_TEXTS; i++)
        key = hash_text(key, desc->appendix->texts[i].text);
    return key;
}

static ringfx_result append_run(Host *host, const Appendix *appendix, size_t first, size_t end,
                                Build *build, ShaderSource *source) {
    char *copies[APPENDED_TEXTS] = {0};
    ringfx_result result = RINGFX_OK;
    for (size_t i = first; result == RINGFX_OK && i < end && appendix->texts[i].text; i++)
        result = appendix->adapt(host, source->text, appendix->texts[i].text, i == 0, &copies[i]);
    for (size_t i = first; result == RINGFX_OK && i < end && copies[i]; i++) {
        (void)snprintf(build->names[i], sizeof build->names[i], "%s", appendix->texts[i].name);
        build->subject = build->names[i];
        result = ringfx_source_append(host, source, &(ShaderFile){build->names[i], copies[i]});
    }
    for (size_t i = first; i < end; i++)
        ringfx_free(host, copies[i]);
    return result;
}

static ringfx_result append_texts(Host *host, const Appendix *appendix, Build *build,
                                  ShaderSource *source) {
    build->appendix = *appendix;
    memset(build->appendix.texts, 0, sizeof appendix->texts);
    source->has_users_text = true;
    TRY(append_run(host, appendix, 0, 1, build, source));
    return append_run(host, appendix, 1, APPENDED_TEXTS, build, source);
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
        const bool appended = desc->appendix && i + 1 == build->stage_count;
        if (appended) {
            TRY(ringfx_source_append(host, source, &(ShaderFile){"attempt", ATTEMPT_LINE}));
            build->attempt_at = source->length - (uint32_t)strlen("00\n");
        }
        TRY(ringfx_source_include(host, source, "records/all.h"));
        TRY(ringfx_source_include(host, source, build->stages[i].file));
        if (appended)
            TRY(append_texts(host, desc->appendix, build, source));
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
    *made = (Program){
        .file = desc->file, .key = key, .lasts = !desc->appendix, .next = context->programs};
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

/* Of a stage, or for NULL of the link. The whole log is read, since the error may come after
 * pages of warnings. */
static ringfx_result read_log(ringfx_context *context, const Program *program, const Stage *stage,
                              char *out, size_t size) {
    const GladGLContext *gl = &context->gl;
    GLint length = 0;
    if (stage)
        gl->GetShaderiv(stage->shader, GL_INFO_LOG_LENGTH, &length);
    else
        gl->GetProgramiv(program->name, GL_INFO_LOG_LENGTH, &length);
    length = MAX(length, 1);
    char *log = ringfx_allocate(&context->host, (size_t)length + 1, 1);
    if (!log)
        return RINGFX_OUT_OF_MEMORY;
    if (stage)
        gl->GetShaderInfoLog(stage->shader, length, NULL, log);
    else
        gl->GetProgramInfoLog(program->name, length, NULL, log);
    ringfx_source_explain(&(stage ? stage : program->build->stages)->source, log, out, size);
    ringfx_free(&context->host, log);
    return ringfx_context_ask(context);
}

static const Stage *failed_stage(const GladGLContext *gl, const Build *build) {
    for (size_t i = 0; i < build->stage_count; i++) {
        GLint compiled = GL_FALSE;
        gl->GetShaderiv(build->stages[i].shader, GL_COMPILE_STATUS, &compiled);
        if (!compiled)
            return &build->stages[i];
    }
    return NULL;
}

/* RINGFX_IN_FLIGHT if another attempt is to be made. */
static ringfx_result explain_failure(ringfx_context *context, const Program *program) {
    Build *build = program->build;
    Host *host = &context->host;
    TRY(ringfx_context_ask(context));
    const Stage *stage = failed_stage(&context->gl, build);
    if (stage && build->retried == 0) {
        char log[MESSAGE_SIZE];
        TRY(read_log(context, program, stage, log, sizeof log));
        if (build->appendix.adapt && log[0])
            return FAIL(host, RINGFX_SHADER_ERROR, "%s", log);
        return FAIL(host, RINGFX_SHADER_ERROR, "%s (compiling %s)", log,
                    build->appendix.adapt ? build->subject : stage->file);
    }
    if (!stage)
        TRY(read_log(context, program, NULL, build->link_error, sizeof build->link_error));
    if (build->retried < build->appendix.retry_count)
        return RINGFX_IN_FLIGHT;
    return FAIL(host, RINGFX_SHADER_ERROR, "%s did not link: %s%s", build->subject,
                build->link_error, build->appendix.advice ? build->appendix.advice : "");
}

static void set_attempt(Build *build, uint32_t retried) {
    static const char digits[] = "0123456789ABCDEF";
    const uint8_t attempt = retried > 0 ? build->appendix.retries[retried - 1] : 0;
    char *at = build->stages[build->stage_count - 1].source.text + build->attempt_at;
    at[0] = digits[attempt / 16];
    at[1] = digits[attempt % 16];
    build->retried = retried;
}

/* Whichever attempt links is cached under the key of the first. */
static ringfx_result finish(ringfx_context *context, Program *program) {
    Build *build = program->build;
    if (is_linked(&context->gl, program->name)) {
        TRY(ringfx_cache_store(context, build->cache_key, program->name));
        end_build(context, program);
        return RINGFX_OK;
    }
    const ringfx_result result = explain_failure(context, program);
    if (build->appendix.retry_count > 0)
        set_attempt(build, result == RINGFX_IN_FLIGHT ? build->retried + 1 : 0);
    delete_shaders(&context->gl, build);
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

static ringfx_result build_round(ringfx_context *context, const ProgramSet *set,
                                 uint64_t deadline) {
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
        const bool waits = deadline != NO_DEADLINE &&
                           (would_wait(context, program) || out_of_time(deadline, &worked));
        const ringfx_result outcome = waits ? RINGFX_IN_FLIGHT : finish(context, program);
        if (outcome == RINGFX_IN_FLIGHT)
            result = outcome;
        else
            TRY(outcome);
    }
    return result;
}

ringfx_result ringfx_programs_build(ringfx_context *context, const ProgramSet *set,
                                    uint64_t deadline) {
    TRY(ringfx_context_check(context));
    ringfx_result result;
    do
        result = build_round(context, set, deadline);
    while (result == RINGFX_IN_FLIGHT && deadline == NO_DEADLINE);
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
