#include "base/project.h"

#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    LARGEST_FILE = 64 << 20,
    DEEPEST_FOLDER = 64
};

const char *real_path(Job *job, const char *path) {
    char *real = realpath(path, NULL);
    if (!real)
        return NULL;
    job_hold(job, free, real);
    const char *copy = job_copy(job, real, strlen(real));
    job_let_go(job);
    return copy;
}

const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *folder_of(Job *job, const char *path) {
    const size_t length = (size_t)(last_part(path) - path);
    return length ? job_copy(job, path, MAX(length - 1, 1)) : ".";
}

const char *extension_of(Job *job, const char *path) {
    const char *dot = strrchr(last_part(path), '.');
    char *extension = job_format(job, "%s", dot ? dot + 1 : "");
    for (char *c = extension; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return extension;
}

const char *stem_of(Job *job, const char *path) {
    const char *name = last_part(path), *dot = strrchr(name, '.');
    return dot ? job_copy(job, name, (size_t)(dot - name)) : name;
}

const char *folder_with(Job *job, const char *file, const char *entry) {
    struct stat status;
    for (const char *folder = folder_of(job, file); strlen(folder) > 1;
         folder = folder_of(job, folder))
        if (stat(job_format(job, "%s/%s", folder, entry), &status) == 0)
            return folder;
    return NULL;
}

static const char *name_within(const Project *project, const char *real) {
    const size_t length = same(project->root, "/") ? 0 : strlen(project->root);
    return strncmp(real, project->root, length) == 0 && real[length] == '/' ? real + length + 1
                                                                            : NULL;
}

static const char *read_into(Job *job, File *file) {
    struct stat status;
    if (stat(file->path, &status) != 0 || !S_ISREG(status.st_mode))
        return "is not a file";
    if (status.st_size > LARGEST_FILE)
        return "is larger than 64 MiB";
    char *bytes = job_take(job, (size_t)status.st_size + 1, 1);
    FILE *stream = fopen(file->path, "rb");
    if (!stream)
        return "cannot be read";
    file->size = fread(bytes, 1, (size_t)status.st_size, stream);
    file->bytes = bytes;
    (void)fclose(stream);
    return file->size == (size_t)status.st_size ? NULL : "cannot be read";
}

const File *project_read(Project *project, const char *folder, const char *path) {
    Job *job = project->job;
    const char *real = real_path(job, *path == '/' ? path : job_format(job, "%s/%s", folder, path));
    File *file = real ? index_find(&project->files, real) : NULL;
    if (file)
        return file;
    const char *name = real ? name_within(project, real) : NULL;
    file = NEW(job, File);
    *file = (File){.path = real ? real : path, .name = name ? name : path, .bytes = ""};
    file->trouble = !real   ? "is missing"
                    : !name ? "lies outside the project"
                            : read_into(job, file);
    if (name)
        index_put(job, &project->files, real, file);
    return file;
}

const char *file_text(const File *file) {
    return file->bytes + (starts_with(file->bytes, "\xEF\xBB\xBF") ? 3 : 0);
}

typedef struct Listing {
    struct dirent **entries;
    int count;
} Listing;

static void free_listing(void *object) {
    Listing *listing = object;
    for (int i = 0; i < listing->count; i++)
        free(listing->entries[i]);
    free(listing->entries);
}

static void walk(Job *job, const char *folder, int depth, const char *ending,
                 void (*visit)(void *, const char *), void *user) {
    struct stat status;
    if (depth > DEEPEST_FOLDER || lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode))
        return;
    Listing *listing = NEW(job, Listing);
    listing->count = scandir(folder, &listing->entries, NULL, alphasort);
    job_hold(job, free_listing, listing);
    for (int i = 0; i < listing->count; i++) {
        const char *name = listing->entries[i]->d_name;
        const char *path = job_format(job, "%s/%s", folder, name);
        const size_t length = strlen(name);
        if (*name == '.')
            continue;
        if (length > strlen(ending) && same(name + length - strlen(ending), ending))
            visit(user, path);
        else
            walk(job, path, depth + 1, ending, visit, user);
    }
    job_let_go(job);
}

void project_walk(Project *project, const char *folder, const char *ending,
                  void (*visit)(void *user, const char *path), void *user) {
    Job *job = project->job;
    walk(job, job_format(job, "%s/%s", project->root, folder), 0, ending, visit, user);
}
