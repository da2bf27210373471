/* Joins shader files into one text, and maps the driver's line numbers back to them. */
#ifndef RINGFX_GL_SHADER_SOURCE_H
#define RINGFX_GL_SHADER_SOURCE_H

#include "core/host.h"

typedef struct ShaderFile {
    const char *name, *text;
} ShaderFile;

/* The files of glsl/, ended by a NULL name. */
extern const ShaderFile ringfx_shader_files[];

enum {
    MAX_SOURCE_RUNS = 128
};

/* From line `first` of the text on, lines come from `name`, starting at its line `line`. */
typedef struct SourceRun {
    const char *name;
    uint32_t first, line;
} SourceRun;

typedef struct ShaderSource {
    char *text;
    uint32_t length, capacity, lines;
    bool has_users_text; /* as its last run */
    SourceRun runs[MAX_SOURCE_RUNS];
    uint32_t run_count;
} ShaderSource;

/* Appends a text as it is. The name must outlive the source. */
ringfx_result ringfx_source_append(Host *host, ShaderSource *source, const ShaderFile *file);

/* Appends a file of glsl/, with each file that it includes in place, once. #if is not looked at,
 * so a file included under one must not be needed later outside it. */
ringfx_result ringfx_source_include(Host *host, ShaderSource *source, const char *name);

/* Copies a driver's log with "file:line" in place of its own positions. With a user's text,
 * warnings are left out: most are about our files, and the rest follow from the errors. */
void ringfx_source_explain(const ShaderSource *source, const char *log, char *out, size_t size);

#endif
