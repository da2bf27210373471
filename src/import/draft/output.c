#include "draft/output.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LONGEST_PART = 64
};

void check_output(Draft *draft) {
    Job *job = draft->job;
    const char *output = draft->desc->output;
    struct stat status;
    if (!same(extension_of(job, output), "json"))
        job_fail(job, RINGFX_INVALID, "cannot write %s: the output's name must end in .json",
                 output);
    if (access(folder_of(job, output), W_OK) != 0)
        job_fail(job, RINGFX_IO_ERROR, "cannot write %s: %s", output, strerror(errno));
    if (stat(output, &status) == 0 && !S_ISREG(status.st_mode))
        job_fail(job, RINGFX_IO_ERROR, "cannot write %s: it is not a file", output);
}

static const char *beside_output(const Draft *draft, const char *name) {
    return job_format(draft->job, "%s/%s", folder_of(draft->job, draft->desc->output), name);
}

static const char *safe_part(Job *job, const char *text) {
    char *part = job_plain(job, text, LONGEST_PART);
    for (char *c = part; *c; c++)
        if ((unsigned char)*c < 0x80 && !isalnum((unsigned char)*c) && *c != '-')
            *c = '_';
    return part;
}

static bool exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

static bool has_bytes(Job *job, const char *path, const Asset *asset) {
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        (size_t)status.st_size != asset->size)
        return false;
    char *bytes = job_take(job, asset->size, 1);
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    const size_t size = fread(bytes, 1, asset->size, file);
    (void)fclose(file);
    return size == asset->size && memcmp(bytes, asset->bytes, size) == 0;
}

const char *name_asset(Draft *draft, Asset *asset) {
    Job *job = draft->job;
    const char *start = job_format(job, "%s-%s", safe_part(job, stem_of(job, draft->desc->output)),
                                   safe_part(job, asset->name));
    for (int number = 1; !asset->file; number++) {
        const char *name =
            job_format(job, "%s%s.%s", start, number > 1 ? job_format(job, "-%d", number) : "",
                       asset->extension);
        const char *path = beside_output(draft, name);
        bool taken = exists(path) && !has_bytes(job, path, asset);
        for (uint32_t i = 0; i < draft->asset_count; i++)
            taken |= draft->assets[i].file && strcasecmp(draft->assets[i].file, name) == 0;
        asset->file = taken ? NULL : name;
    }
    return asset->file;
}

/* The files that this import has made. They go again unless all is well. */
typedef struct Made {
    const char **paths;
    uint32_t count;
} Made;

static void remove_made(void *object) {
    const Made *made = object;
    for (uint32_t i = 0; i < made->count; i++)
        (void)remove(made->paths[i]);
}

static void put(Job *job, Made *made, const char *path, const char *bytes, size_t size) {
    const char *part = job_format(job, "%s.%ld.part", path, (long)getpid());
    FILE *file = fopen(part, "wbx");
    if (!file)
        job_fail(job, RINGFX_IO_ERROR, "cannot write %s: %s", path, strerror(errno));
    made->paths[made->count++] = part;
    const bool written = fwrite(bytes, 1, size, file) == size;
    if (fclose(file) != 0 || !written || rename(part, path) != 0)
        job_fail(job, RINGFX_IO_ERROR, "cannot write %s: %s", path, strerror(errno));
    made->paths[made->count - 1] = path;
}

void write_output(Draft *draft, const char *text) {
    Job *job = draft->job;
    const char *real = real_path(job, draft->desc->output);
    if (real && index_find(&draft->project.files, real))
        job_fail(job, RINGFX_INVALID, "cannot write %s: it is one of the source's files",
                 draft->desc->output);
    Made *made = NEW(job, Made);
    made->paths = job_take(job, draft->asset_count + 1, sizeof *made->paths);
    job_hold(job, remove_made, made);
    for (uint32_t i = 0; i < draft->asset_count; i++) {
        const Asset *asset = &draft->assets[i];
        if (asset->file && !exists(beside_output(draft, asset->file)))
            put(job, made, beside_output(draft, asset->file), asset->bytes, asset->size);
    }
    put(job, made, draft->desc->output, text, strlen(text));
    made->count = 0;
}
