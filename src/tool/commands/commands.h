/* Each command returns false after saying what went wrong. */
#ifndef RINGFX_TOOL_COMMANDS_H
#define RINGFX_TOOL_COMMANDS_H

#include "options.h"

bool run_view(const Options *options);
bool run_render(const Options *options);
bool run_simulate(const Options *options);
bool run_check(const Options *options);
bool run_format(const Options *options);
bool run_import(const Options *options);
bool run_info(const Options *options);

#endif
