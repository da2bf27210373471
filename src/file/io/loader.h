/* Where one piece of work gets its files and its memory, and how it reports a fault. */
#ifndef RINGFX_FILE_LOADER_H
#define RINGFX_FILE_LOADER_H

#include "../../macros.h"

#include <ringfx/file.h>

enum {
    MESSAGE_SIZE = 2048,
    LONGEST_NAME = MESSAGE_SIZE / 2 /* that a message starts with */
};

/* Starts the sentence of a message that is no failure. */
#define WARNING "warning: "

typedef struct Loader {
    const char *path; /* of the effect file; may be NULL */
    ringfx_file_system file_system;
    ringfx_allocator allocator;
    ringfx_log log;
    union Block *blocks;
} Loader;

/* One with the same surroundings, and no memory yet. */
Loader ringfx_loader_like(const Loader *model);

/* What starts each message. */
const char *ringfx_loader_name(const Loader *loader);

/* Zeroed memory that lasts until ringfx_loader_free, or NULL after telling the log. */
void *ringfx_loader_allocate(Loader *loader, size_t size);

/* Makes a string of it that lasts as long. */
ringfx_result ringfx_loader_copy(Loader *loader, ringfx_bytes bytes, char **text);

/* The loader may itself lie in that memory. */
void ringfx_loader_free(Loader *loader);

/* Sends "NAME: sentence" to the log, on one line whatever the file put into it. */
void ringfx_loader_report(const Loader *loader, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tells the log, and has the value of the result. */
#define REPORT(loader, result, ...) (ringfx_loader_report((loader), __VA_ARGS__), (result))

#endif
