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

/* The appendix has all but its texts. */
static ringfx_result create(const Loading *loading, const Shader *shader, const ringfx_glsl *glsl,
                            const char *file, Features features, Appendix appendix,
                            CustomGlsl *custom) {
    Host *host = &loading->device->context->host;
    custom->parameter_count = glsl->parameter_count;
    for (uint32_t i = 0; i < glsl->parameter_count; i++) {
        (void)snprintf(custom->names[i], sizeof custom->names[i], "%s", glsl->parameters[i].name);
        memcpy(custom->values[i], glsl->parameters[i].value, sizeof custom->values[i]);
    }
    memcpy(custom->defaults, custom->values, sizeof custom->defaults);
    if (!glsl->source)
        return RINGFX_OK;
    char *prelude = NULL;
    TRY(ringfx_glsl_prelude(host, glsl, &prelude));
    appendix.texts[1] = (ShaderFile){"parameters", prelude};
    appendix.texts[2] = (ShaderFile){glsl->file ? glsl->file : file, glsl->source};
    appendix.adapt = ringfx_glsl_isolate;
    const ringfx_result result =
        ringfx_require_custom(loading, shader, features, &appendix, &custom->program);
    ringfx_free(host, prelude);
    return result;
}

ringfx_result ringfx_custom_create(const Loading *loading, const ringfx_glsl *glsl,
                                   const char *file, Features features, CustomGlsl *custom) {
    if (glsl->source && !(features & ANY_HOOK))
        return FAIL(&loading->device->context->host, RINGFX_SHADER_ERROR,
                    "%s defines none of " HOOKS, glsl->file ? glsl->file : file);
    Appendix appendix = {
        .advice = "; a source defines each function that it calls, and one or more of " HOOKS
                  ", with exactly these types"};
    if (glsl->source)
        plan_retries(glsl->source, &appendix);
    return create(loading, &simulate, glsl, file, features, appendix, custom);
}

ringfx_result ringfx_pixel_hook_create(const Loading *loading, const ringfx_glsl *glsl,
                                       const char *file, CustomGlsl *custom) {
    static const Shader surface = {.file = "draw/quad.vert",
                                   .fragment = "draw/surface.frag",
                                   .varies = true,
                                   .stage = STAGE_SURFACE,
                                   .always = WITH(PIXEL_HOOK),
                                   .shades = true};
    const Appendix appendix = {.advice = "; the source defines each function that it calls, and "
                                         "vec4 ringfx_pixel(vec4 color), with exactly these types"};
    return create(loading, &surface, glsl, file, WITH(MATERIAL), appendix, custom);
}

void ringfx_custom_set_parameter(CustomGlsl *custom, const char *name, const float value[4]) {
    for (uint32_t i = 0; i < custom->parameter_count; i++)
        if (strcmp(custom->names[i], name) == 0)
            memcpy(custom->values[i], value, sizeof custom->values[i]);
}

static GLuint with_parameters(const GladGLContext *gl, const CustomGlsl *custom, GLint location) {
    if (custom->parameter_count)
        gl->ProgramUniform4fv(custom->program->name, location, (GLsizei)custom->parameter_count,
                              custom->values[0]);
    return custom->program->name;
}

GLuint ringfx_custom_program(const GladGLContext *gl, const CustomGlsl *custom, uint32_t layer_row,
                             uint32_t kind) {
    gl->ProgramUniform2ui(custom->program->name, LOCATION_CUSTOM_LAYER, layer_row, kind);
    return with_parameters(gl, custom, LOCATION_PARAMETERS);
}

GLuint ringfx_pixel_hook_program(const GladGLContext *gl, const CustomGlsl *custom) {
    return with_parameters(gl, custom, LOCATION_PIXEL_PARAMETERS);
}
