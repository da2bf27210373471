/* The folder that an import may read. Every file that it reads comes through here. */
#ifndef RINGFX_IMPORT_PROJECT_H
#define RINGFX_IMPORT_PROJECT_H

#include "base/value.h"

typedef struct Project {
    Job *job;
    const char *root; /* with no links in it */
    Index files;      /* those read so far, by their real paths */
} Project;

typedef struct File {
    const char *path;  /* with no links in it */
    const char *name;  /* the same within the project, for messages */
    const char *bytes; /* with a NUL after them */
    size_t size;
    const char *trouble; /* why it was not read, such as "is missing"; otherwise NULL */
} File;

/* NULL if there is no such thing. */
const char *real_path(Job *job, const char *path);
const char *folder_of(Job *job, const char *path);
const char *last_part(const char *path);
/* In lower case and without its dot. */
const char *extension_of(Job *job, const char *path);
const char *stem_of(Job *job, const char *path);

/* The nearest folder above the file that has an entry of that name, or NULL. */
const char *folder_with(Job *job, const char *file, const char *entry);

const File *project_read(Project *project, const char *folder, const char *path);

/* Past a byte order mark. */
const char *file_text(const File *file);

/* Visits the files with that ending in a folder of the project and below, in order of name. It
 * follows no link, and skips what is hidden. */
void project_walk(Project *project, const char *folder, const char *ending,
                  void (*visit)(void *user, const char *path), void *user);

#endif
