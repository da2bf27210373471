/* The GL and ringfx contexts that a command works in. The log goes to standard error. */
#ifndef RINGFX_TOOL_DEVICE_H
#define RINGFX_TOOL_DEVICE_H

#include "options.h"

#include <ringfx/ringfx.h>

typedef bool (*DeviceWork)(ringfx_context *context, const Options *options);

/* Does the work on the current GL context. */
bool device_run(ringfx_proc (*load)(const char *name), DeviceWork work, const Options *options);

/* Does it on a GL context of its own, which needs no display. */
bool device_run_headless(DeviceWork work, const Options *options);

#endif
