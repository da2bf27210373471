/* What a program tells its user: on standard error, unless it says otherwise. */
#ifndef RINGFX_SYSTEM_MESSAGE_H
#define RINGFX_SYSTEM_MESSAGE_H

#include "../macros.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Prints one line after the command's name. Always false, so that a failure can return it. */
bool complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Sends later complaints to this log, or with a zeroed one to standard error again. */
void complain_to(ringfx_log log);

/* The same as a ringfx_log's write. */
void complain_for_library(void *user, const char *message);

/* calloc, which complains when it fails. A count of zero is fine. */
void *allocate(size_t count, size_t size);

/* Rewrites one line, on a terminal only. The line goes when done reaches total. */
void show_progress(uint32_t done, uint32_t total);

#endif
