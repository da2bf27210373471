/* Programs from the files of glsl/. A context builds each once, for all its worlds. Finding one
 * calls no GL; building is a step of its own, which can be spread over time. */
#ifndef RINGFX_GL_PROGRAM_H
#define RINGFX_GL_PROGRAM_H

#include "gl/context.h"
#include "gl/shader_source.h"

#define NO_DEADLINE UINT64_MAX

enum {
    APPENDED_TEXTS = 3,
    MAX_RETRIES = 6
};

/* A user's texts, which follow our own files. The first is the host's, and the others a layer's.
 * Any may be NULL. */
typedef struct Appendix {
    ShaderFile texts[APPENDED_TEXTS];
    /* Makes the copy of a text that is compiled, given all that precedes its author's texts. */
    ringfx_result (*adapt)(Host *host, const char *ours, const char *text, bool of_host,
                           char **copy);
    /* ATTEMPT is defined as 0. If that compiles but does not link, it takes each of these values in
     * turn until the program links. They must follow from the texts. */
    uint8_t retries[MAX_RETRIES];
    uint32_t retry_count;
    const char *advice; /* follows a link error; it must outlive the program */
} Appendix;

typedef struct ProgramDesc {
    const char *file;     /* a compute or vertex shader */
    const char *fragment; /* NULL for compute */
    const char *variant;  /* follows the file in the label; may be NULL */
    const char *defines;
    const Appendix *appendix; /* of the last stage; may be NULL */
} ProgramDesc;

/* One of our own files alone lasts as long as its context. One with appended texts lasts at least
 * as long as a set holds it. */
typedef struct Program {
    GLuint name;
    struct Build *build; /* NULL once it can be used */
    const char *file;
    uint64_t key;
    uint32_t sets;
    bool lasts;
    struct Program *next;
} Program;

typedef struct ProgramSet {
    Program **items;
    uint32_t count, capacity;
} ProgramSet;

/* Finds or makes the program, and adds it to the set. Every stage starts with the version, the
 * defines and records/all.h. */
ringfx_result ringfx_programs_find(ringfx_context *context, const ProgramDesc *desc,
                                   ProgramSet *set, Program **program);

/* Does nothing if the set has it. */
ringfx_result ringfx_programs_add(ringfx_context *context, ProgramSet *set, Program *program);

/* Builds the set's programs until ringfx_clock_ns passes the deadline, and at least one step.
 * RINGFX_IN_FLIGHT if there is more to do. A program that failed is tried again by the next call.
 */
ringfx_result ringfx_programs_build(ringfx_context *context, const ProgramSet *set,
                                    uint64_t deadline);

/* Accepts a zeroed set, and leaves one. */
void ringfx_programs_release(ringfx_context *context, ProgramSet *set);

/* Deletes the programs with appended texts that no set holds. */
void ringfx_programs_trim(ringfx_context *context);

static inline bool is_built(const Program *program) {
    return program && !program->build;
}

#endif
