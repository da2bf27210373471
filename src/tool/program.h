#ifndef RINGFX_TOOL_PROGRAM_H
#define RINGFX_TOOL_PROGRAM_H

#include <headless.h>

/* Links two texts of shaders.h, which the build makes from glsl/. 0 after complaining. */
GLuint program_create(const char *vertex, const char *fragment);

#endif
