#ifndef RINGFX_TOOL_PNG_H
#define RINGFX_TOOL_PNG_H

#include "picture.h"

/* Saves what was last drawn. */
bool png_write(const Picture *picture, const char *path);

#endif
