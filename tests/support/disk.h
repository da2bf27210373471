/* Files by their UTF-8 paths, on Windows too, where fopen reads a path in the system's code page.
 */
#ifndef RINGFX_TESTS_DISK_H
#define RINGFX_TESTS_DISK_H

#include <stdbool.h>
#include <stdio.h>

enum {
    DISK_PATH_SIZE = 1024
};

typedef struct DiskPath {
    char text[DISK_PATH_SIZE];
} DiskPath;

/* A new temporary folder. No single code page but UTF-8 can spell its name. Exits on failure. */
DiskPath disk_make_folder(void);

DiskPath disk_join(DiskPath folder, const char *name);

FILE *disk_open(const char *path, const char *mode);

/* A file, or a folder that is empty. */
bool disk_remove(const char *path);

/* All that the file holds, with a 0 after it. The caller frees it. Exits on failure. */
char *disk_read_and_close(FILE *file);

#endif
