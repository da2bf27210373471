/* What one load holds from its start to its end, and how it reports a fault. */
#ifndef RINGFX_FILE_LOADER_H
#define RINGFX_FILE_LOADER_H

#include "../macros.h"

#include <ringfx/file.h>

typedef struct Loader {
    ringfx_world *world;
    ringfx_load_desc desc;
    const char *name; /* starts each message */
    ringfx_allocator allocator;
    union Block *blocks;
    struct Image *images;     /* that the layers ask for, in the file's order */
    ringfx_layer_desc *layer; /* being read */
} Loader;

/* Zeroed memory that lasts until ringfx_loader_free, or NULL after telling the log. */
void *ringfx_loader_allocate(Loader *loader, size_t size);

/* Makes a string of it that lasts as long. */
ringfx_result ringfx_loader_copy(Loader *loader, ringfx_bytes bytes, char **text);

void ringfx_loader_free(Loader *loader);

/* Sends "NAME: sentence" to the log, on one line whatever the file put into it. */
void ringfx_loader_report(const Loader *loader, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tells the log, and has the value of the result. */
#define REPORT(loader, result, ...) (ringfx_loader_report((loader), __VA_ARGS__), (result))

#endif
