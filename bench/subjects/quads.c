#include "subjects/quads.h"

#include <float.h>

enum {
    UNIFORM_VIEW,
    UNIFORM_PROJECTION,
    UNIFORM_STRIDE,
    UNIFORM_COLOR,
    UNIFORM_BLACK_BEYOND
};

Quads quads_create(const Stage *stage, ShaderChoices choices, uint32_t stride) {
    const bool sorted = choices.sorted;
    Quads quads = {.stage = stage, .program = raster_program("quads.vert", "quads.frag", choices)};
    glCreateVertexArrays(1, &quads.vertex_array);
    const float light = sorted ? OPACITY : ADDED_LIGHT;
    glProgramUniformMatrix4fv(quads.program, UNIFORM_VIEW, 1, GL_FALSE, stage->view[0]);
    glProgramUniformMatrix4fv(quads.program, UNIFORM_PROJECTION, 1, GL_FALSE, stage->projection[0]);
    glProgramUniform1ui(quads.program, UNIFORM_STRIDE, stride);
    glProgramUniform4f(quads.program, UNIFORM_COLOR, light, light, light, sorted ? OPACITY : 0);
    glProgramUniform1f(quads.program, UNIFORM_BLACK_BEYOND, FLT_MAX);
    return quads;
}

void quads_destroy(const Quads *quads) {
    glDeleteProgram(quads->program);
    glDeleteVertexArrays(1, &quads->vertex_array);
}

void quads_blacken_far_half(const Quads *quads) {
    glProgramUniform1f(quads->program, UNIFORM_BLACK_BEYOND, EYE_DISTANCE);
}

void quads_begin(const Quads *quads) {
    stage_clear(quads->stage);
    glUseProgram(quads->program);
    glBindVertexArray(quads->vertex_array);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
}

void quads_end(void) {
    glDepthMask(GL_TRUE);
}
