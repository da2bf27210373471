/* What differs between systems: opening and replacing a file by its UTF-8 path. Both set errno when
 * they fail. */
#ifndef RINGFX_FILE_DISK_H
#define RINGFX_FILE_DISK_H

#include <ringfx/file.h>
#include <stdio.h>

/* For reading. */
FILE *ringfx_disk_open(const char *path);

/* Writes a new file beside the path, waits until it is on the disk, and moves it there. A link is
 * followed, a read-only file refused, and a device or pipe written directly. On Windows it waits
 * half a second for others to close the old file. */
bool ringfx_disk_replace(const char *path, ringfx_bytes bytes);

#endif
