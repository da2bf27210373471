/* The programs of a layer that has GLSL of its own, and its parameters. */
#ifndef RINGFX_PARTICLES_CUSTOM_GLSL_H
#define RINGFX_PARTICLES_CUSTOM_GLSL_H

#include "particles/gpu.h"

typedef struct CustomGlsl {
    GLuint spawn, simulate;
    uint32_t parameter_count;
    float values[RINGFX_MAX_PARAMETERS][4];
    char names[RINGFX_MAX_PARAMETERS][RINGFX_MAX_NAME + 1];
} CustomGlsl;

/* Messages call the source `file` unless it has a name. After a failure, destroy it all the same.
 */
ringfx_result ringfx_custom_create(const Gpu *gpu, const ringfx_glsl *glsl, const char *file,
                                   uint32_t features, CustomGlsl *custom);
void ringfx_custom_destroy(ringfx_context *context, CustomGlsl *custom);

/* False if it has no such parameter. */
bool ringfx_custom_set_parameter(CustomGlsl *custom, const char *name, const float value[4]);

/* Sets the uniforms of one of its programs, and gives that program. */
GLuint ringfx_custom_program(const GladGLContext *gl, const CustomGlsl *custom, ProgramId id,
                             uint32_t layer_row);

#endif
