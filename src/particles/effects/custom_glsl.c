#include "particles/effects/custom_glsl.h"

#include "particles/describe/glsl_names.h"
#include "particles/gpu/records.h"

#include <stdio.h>
#include <string.h>

static const Shader simulate = {
    .file = "motion/simulate.comp", .switches = CUSTOM, .varies = true, .stage = STAGE_MOTION};

ringfx_result ringfx_custom_create(const Loading *loading, const ringfx_glsl *glsl,
                                   const char *file, Features features, CustomGlsl *custom) {
    ringfx_context *context = loading->device->context;
    if (glsl->file)
        file = glsl->file;
    if (!(features & ANY_HOOK))
        return FAIL(&context->host, RINGFX_SHADER_ERROR,
                    "%s defines none of ringfx_spawn, ringfx_update and ringfx_color", file);
    custom->parameter_count = glsl->parameter_count;
    for (uint32_t i = 0; i < glsl->parameter_count; i++) {
        (void)snprintf(custom->names[i], sizeof custom->names[i], "%s", glsl->parameters[i].name);
        memcpy(custom->values[i], glsl->parameters[i].value, sizeof custom->values[i]);
    }
    char *prelude = NULL;
    TRY(ringfx_glsl_prelude(&context->host, glsl, &prelude));
    const ShaderFile texts[] = {{"parameters", prelude}, {file, glsl->source}};
    const ringfx_result result =
        ringfx_require_custom(loading, &simulate, features, texts, &custom->simulate);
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
