/* The names in a layer's GLSL, which is compiled at the end of our own shaders. */
#ifndef RINGFX_PARTICLES_DESCRIBE_GLSL_NAMES_H
#define RINGFX_PARTICLES_DESCRIBE_GLSL_NAMES_H

#include <ringfx/effect.h>

#include "core/host.h"

/* 1 for ringfx_spawn, 2 for ringfx_update and 4 for ringfx_color, where the source may define them:
 * it has the name outside comments, or pieces that ## could join into it. */
uint32_t ringfx_glsl_hooks(const char *source);

/* The same bits, where it has a prototype of the hook with the right types. */
uint32_t ringfx_glsl_prototypes(const char *source);

/* Declares the parameters, ahead of the source. The caller frees it. */
ringfx_result ringfx_glsl_prelude(Host *host, const ringfx_glsl *glsl, char **prelude);

/* Copies a source line for line, with another name for each macro and global of the shader `ours`.
 * So the source can neither clash with them nor reach them, but for those that start with ringfx_.
 * The host's source gets other names than a layer's. A byte order mark is left out. The caller
 * frees the copy. */
ringfx_result ringfx_glsl_isolate(Host *host, const char *ours, const char *source, bool of_host,
                                  char **copy);

/* Outside comments. */
bool ringfx_glsl_names(const char *source, const char *name);

#endif
