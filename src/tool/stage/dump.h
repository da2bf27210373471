#ifndef RINGFX_TOOL_DUMP_H
#define RINGFX_TOOL_DUMP_H

#include "stage.h"

/* Saves the living particles as CSV. */
bool dump_write(const Stage *stage, const char *path);

#endif
