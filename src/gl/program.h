/* Programs from the files of glsl/. */
#ifndef RINGFX_GL_PROGRAM_H
#define RINGFX_GL_PROGRAM_H

#include "gl/context.h"
#include "gl/shader_source.h"

enum {
    MAX_APPENDED = 2
};

typedef struct ProgramDesc {
    const char *file;     /* a compute or vertex shader; also the label */
    const char *fragment; /* NULL for compute */
    const char *defines;
    const ShaderFile *appended; /* texts that follow `file` */
    size_t appended_count;      /* at most MAX_APPENDED */
    /* Makes the copy of an appended text that is compiled, given all that precedes those texts. */
    ringfx_result (*adapt)(Host *host, const char *ours, const char *text, char **copy);
} ProgramDesc;

/* Every stage starts with the version, the defines and records.h. */
ringfx_result ringfx_program_create(ringfx_context *context, const ProgramDesc *desc,
                                    GLuint *program);

/* Accepts zero, and leaves it. */
void ringfx_program_destroy(ringfx_context *context, GLuint *program);

#endif
