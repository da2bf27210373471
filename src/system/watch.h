/* The files that an effect was read from, to see when one is written. Start from zero. */
#ifndef RINGFX_SYSTEM_WATCH_H
#define RINGFX_SYSTEM_WATCH_H

#include <stdbool.h>

typedef struct Watch {
    struct WatchedFile *files;
} Watch;

/* As a ringfx_file_system's watch, whose user is a Watch. A file may be missing. One that is
 * watched already keeps the state that it had then. */
void watch_add(void *watch, const char *path);

bool watch_changed(const Watch *watch);

void watch_clear(Watch *watch);

#endif
