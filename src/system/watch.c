#include "watch.h"

#include "message.h"
#include "platform.h"

#include <stdlib.h>
#include <string.h>

typedef struct WatchedFile {
    struct WatchedFile *next;
    FileStatus status;
    char path[];
} WatchedFile;

void watch_add(void *watch, const char *path) {
    WatchedFile **link = &((Watch *)watch)->files;
    while (*link && strcmp((*link)->path, path) != 0)
        link = &(*link)->next;
    const size_t size = strlen(path) + 1;
    if (*link)
        return;
    *link = allocate(1, sizeof **link + size);
    if (!*link)
        return;
    memcpy((*link)->path, path, size);
    (*link)->status = platform_file_status(path);
}

bool watch_changed(const Watch *watch) {
    for (const WatchedFile *file = watch->files; file; file = file->next) {
        const FileStatus now = platform_file_status(file->path);
        if (now.modified != file->status.modified || now.size != file->status.size ||
            now.index != file->status.index)
            return true;
    }
    return false;
}

void watch_clear(Watch *watch) {
    while (watch->files) {
        WatchedFile *next = watch->files->next;
        free(watch->files);
        watch->files = next;
    }
}
