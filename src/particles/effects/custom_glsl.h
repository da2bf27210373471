/* A program that a layer's own GLSL is part of, and its parameters. */
#ifndef RINGFX_PARTICLES_EFFECTS_CUSTOM_GLSL_H
#define RINGFX_PARTICLES_EFFECTS_CUSTOM_GLSL_H

#include "particles/gpu/programs.h"

typedef struct CustomGlsl {
    Program *program; /* held by its effect */
    uint32_t parameter_count;
    float values[RINGFX_MAX_PARAMETERS][4];
    float defaults[RINGFX_MAX_PARAMETERS][4];
    char names[RINGFX_MAX_PARAMETERS][RINGFX_MAX_NAME + 1];
} CustomGlsl;

/* Messages call the source `file` unless it has a name. Without a source, as in a disabled layer,
 * there are only the parameters. */
ringfx_result ringfx_custom_create(const Loading *loading, const ringfx_glsl *glsl,
                                   const char *file, Features features, CustomGlsl *custom);

ringfx_result ringfx_pixel_hook_create(const Loading *loading, const ringfx_glsl *glsl,
                                       const char *file, CustomGlsl *custom);

/* Does nothing if it has no such parameter. */
void ringfx_custom_set_parameter(CustomGlsl *custom, const char *name, const float value[4]);

/* Gives its program, with the uniforms set. Layers with the same source share one. */
GLuint ringfx_custom_program(const GladGLContext *gl, const CustomGlsl *custom, uint32_t layer_row,
                             uint32_t kind);
GLuint ringfx_pixel_hook_program(const GladGLContext *gl, const CustomGlsl *custom);

#endif
