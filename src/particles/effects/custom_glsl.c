#include "particles/effects/custom_glsl.h"

#include "particles/describe/glsl_names.h"
#include "particles/gpu/records.h"

#include <stdio.h>
#include <string.h>

static const Shader simulate = {
    .file = "motion/simulate.comp", .switches = CUSTOM, .varies = true, .stage = STAGE_MOTION};

#define HOOKS "void ringfx_spawn(), void ringfx_update(float dt) and vec4 ringfx_color(vec4 color)"

enum {
    HOOK_BITS = 3
};

/* Only the preprocessor knows which of the hooks that a source names it also defines. If the
 * program does not link with all of them, it is tried without one, and then without two. An attempt
 * is the hooks to leave out, as glsl/motion/custom.glsl reads it. */
static void plan_retries(const char *source, Appendix *appendix) {
    static const uint8_t omissions[MAX_RETRIES] = {1, 2, 4, 1 | 2, 1 | 4, 2 | 4};
    const uint32_t named = ringfx_glsl_hooks(source), declared = ringfx_glsl_prototypes(source);
    for (size_t i = 0; i < COUNT_OF(omissions); i++)
        if (!(omissions[i] & ~named) && omissions[i] != named)
            appendix->retries[appendix->retry_count++] =
                (uint8_t)(omissions[i] | declared << HOOK_BITS);
}

ringfx_result ringfx_custom_create(const Loading *loading, const ringfx_glsl *glsl,
                                   const char *file, Features features, CustomGlsl *custom) {
    ringfx_context *context = loading->device->context;
    if (glsl->file)
        file = glsl->file;
    if (glsl->source && !(features & ANY_HOOK))
        return FAIL(&context->host, RINGFX_SHADER_ERROR, "%s defines none of " HOOKS, file);
    custom->parameter_count = glsl->parameter_count;
    for (uint32_t i = 0; i < glsl->parameter_count; i++) {
        (void)snprintf(custom->names[i], sizeof custom->names[i], "%s", glsl->parameters[i].name);
        memcpy(custom->values[i], glsl->parameters[i].value, sizeof custom->values[i]);
    }
    if (!glsl->source)
        return RINGFX_OK;
    char *prelude = NULL;
    TRY(ringfx_glsl_prelude(&context->host, glsl, &prelude));
    Appendix appendix = {
        .texts = {{"parameters", prelude}, {file, glsl->source}},
        .adapt = ringfx_glsl_isolate,
        .advice = "; a source defines each function that it calls, and one or more of " HOOKS
                  ", with exactly these types"};
    plan_retries(glsl->source, &appendix);
    const ringfx_result result =
        ringfx_require_custom(loading, &simulate, features, &appendix, &custom->simulate);
    ringfx_free(&context->host, prelude);
    return result;
}

bool ringfx_custom_set_parameter(CustomGlsl *custom, const char *name, const float value[4]) {
    for (uint32_t i = 0; i < custom->parameter_count; i++)
        if (strcmp(custom->names[i], name) == 0) {
            memcpy(custom->values[i], value, sizeof custom->values[i]);
            return true;
        }
    return false;
}

GLuint ringfx_custom_program(const GladGLContext *gl, const CustomGlsl *custom, uint32_t layer_row,
                             uint32_t kind) {
    const Program *program = custom->simulate;
    gl->ProgramUniform2ui(program->name, LOCATION_CUSTOM_LAYER, layer_row, kind);
    if (custom->parameter_count)
        gl->ProgramUniform4fv(program->name, LOCATION_PARAMETERS, (GLsizei)custom->parameter_count,
                              custom->values[0]);
    return program->name;
}
