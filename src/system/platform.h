/* The little that the programs need from the system beyond standard C. */
#ifndef RINGFX_SYSTEM_PLATFORM_H
#define RINGFX_SYSTEM_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>

/* All zero for a file that does not exist. */
typedef struct FileStatus {
    bool exists, directory;
    bool regular; /* not a directory, a device or a pipe */
    uint64_t volume, index;
    uint64_t size, modified;
} FileStatus;

FileStatus platform_file_status(const char *path);

bool platform_same_file(FileStatus a, FileStatus b);

/* The path of the file that a link leads to, or else a copy of the path. The caller frees it. */
char *platform_follow_links(const char *path);

/* Moves a file over another in one step. Sets errno when it fails. */
bool platform_replace_file(const char *from, const char *to);

/* Visits each file that a pattern with * or ? in its last part matches, where no shell has done so:
 * on Windows. Otherwise, or if there is none, it visits the pattern itself. */
void platform_expand_wildcards(const char *pattern, void (*visit)(void *user, const char *path),
                               void *user);

/* Has a Windows console show UTF-8 until it is restored. Call it before printing anything, and
 * flush what must be seen at once. */
void platform_prepare_console(void);
void platform_restore_console(void);

bool platform_stderr_is_terminal(void);

uint32_t platform_process_id(void);

#endif
