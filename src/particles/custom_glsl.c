#include "particles/custom_glsl.h"

#include "particles/glsl_names.h"

#include <stdio.h>
#include <string.h>

enum {
    LOCATION_LAYER,
    LOCATION_PARAMETERS
};

ringfx_result ringfx_custom_create(const Gpu *gpu, const ringfx_glsl *glsl, const char *file,
                                   uint32_t features, CustomGlsl *custom) {
    ringfx_context *context = gpu->context;
    if (glsl->file)
        file = glsl->file;
    if (!(features & LAYER_CUSTOM))
        return FAIL(&context->host, RINGFX_SHADER_ERROR,
                    "%s defines none of ringfx_spawn, ringfx_update and ringfx_color", file);
    custom->parameter_count = glsl->parameter_count;
    for (uint32_t i = 0; i < glsl->parameter_count; i++) {
        (void)snprintf(custom->names[i], sizeof custom->names[i], "%s", glsl->parameters[i].name);
        memcpy(custom->values[i], glsl->parameters[i].value, sizeof custom->values[i]);
    }
    /* The source is not kept, so these programs must be ready for a field that comes later. */
    features |= WORLD_FIELDS | (gpu->features & WORLD_DEBUG);
    char *prelude = NULL;
    TRY(ringfx_glsl_prelude(&context->host, glsl, &prelude));
    const ShaderFile texts[] = {{"parameters", prelude}, {file, glsl->source}};
    const ringfx_tuning *tuning = &gpu->desc.tuning;
    ringfx_result result = ringfx_program_variant(context, tuning, PROGRAM_SIMULATE, features,
                                                  texts, &custom->simulate);
    if (result == RINGFX_OK)
        result =
            ringfx_program_variant(context, tuning, PROGRAM_SPAWN, features, texts, &custom->spawn);
    ringfx_free(&context->host, prelude);
    return result;
}

void ringfx_custom_destroy(ringfx_context *context, CustomGlsl *custom) {
    ringfx_program_destroy(context, &custom->simulate);
    ringfx_program_destroy(context, &custom->spawn);
}

bool ringfx_custom_set_parameter(CustomGlsl *custom, const char *name, const float value[4]) {
    for (uint32_t i = 0; i < custom->parameter_count; i++)
        if (strcmp(custom->names[i], name) == 0) {
            memcpy(custom->values[i], value, sizeof custom->values[i]);
            return true;
        }
    return false;
}

GLuint ringfx_custom_program(const GladGLContext *gl, const CustomGlsl *custom, ProgramId id,
                             uint32_t layer_row) {
    const GLuint program = id == PROGRAM_SPAWN ? custom->spawn : custom->simulate;
    gl->ProgramUniform1ui(program, LOCATION_LAYER, layer_row);
    if (custom->parameter_count)
        gl->ProgramUniform4fv(program, LOCATION_PARAMETERS, (GLsizei)custom->parameter_count,
                              custom->values[0]);
    return program;
}
