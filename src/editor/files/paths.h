/* Paths and whole files. */
#ifndef RINGFX_EDITOR_PATHS_H
#define RINGFX_EDITOR_PATHS_H

#include "../../macros.h"

typedef struct Path {
    char text[4096];
} Path;

/* Empty if it would be too long, so that it names no other file. */
Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* From the root, and with no links or dots in its folder if that exists. */
Path path_absolute(const char *path);

Path path_folder(const char *path);

/* Its last part, and that part's ending with the dot, or "". */
const char *path_name(const char *path);
const char *path_suffix(const char *path);

/* Whether its ending is one of these, in any case: ".png .jpg ", with a space after each. */
bool path_has_suffix(const char *path, const char *suffixes);

/* The file that an effect at `file` means by a path, and the way that it would write one. */
Path path_resolve(const char *file, const char *written);
Path path_relative(const char *file, const char *target);

bool path_is_inside(const char *folder, const char *path);

/* With the folders above it. */
bool folder_create(const char *path);

/* The bytes and a NUL, which the caller frees. NULL, with errno, for a file that cannot be read or
 * is past the limit. */
char *file_read(const char *path, size_t limit, size_t *size);

/* Replaces the file in one step, once the bytes are on the disk. False after complaining. */
bool file_write(const char *path, const void *bytes, size_t size);

#endif
