#ifndef RINGFX_VIEWING_PROGRAM_H
#define RINGFX_VIEWING_PROGRAM_H

#include <headless.h>

/* Links two texts of shaders.h, which the build makes from glsl/. 0 after complaining. */
GLuint program_link(const char *vertex, const char *fragment);

#endif
