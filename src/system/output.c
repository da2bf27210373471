#include "output.h"

#include "message.h"
#include "platform.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool give_up(Output *output) {
    complain("cannot write %s: %s", output->name, strerror(errno));
    output_discard(output);
    return false;
}

static FILE *open_temporary(Output *output) {
    output->destination = platform_follow_links(output->name);
    if (!output->destination)
        return NULL;
    const size_t size = strlen(output->destination) + sizeof ".4294967295.part";
    output->temporary = malloc(size);
    if (!output->temporary)
        return NULL;
    snprintf(output->temporary, size, "%s.%" PRIu32 ".part", output->destination,
             platform_process_id());
    return fopen(output->temporary, "wb");
}

bool output_open(Output *output, const char *path) {
    *output = (Output){.name = path};
    const FileStatus status = platform_file_status(path);
    output->file = status.exists && !status.regular ? fopen(path, "wb") : open_temporary(output);
    return output->file || give_up(output);
}

bool output_check(const char *path, const char *input) {
    const FileStatus target = platform_file_status(path);
    if (platform_same_file(target, platform_file_status(input)))
        return complain("cannot write %s: it is the effect file", path);
    /* Opening and closing a pipe would end its reader. */
    if (target.exists && !target.regular && !target.directory)
        return true;
    Output trial;
    if (!output_open(&trial, path))
        return false;
    output_discard(&trial);
    return true;
}

bool output_commit(Output *output) {
    const bool written = !ferror(output->file);
    const bool closed = fclose(output->file) == 0;
    output->file = NULL;
    if (!written || !closed)
        return give_up(output);
    if (output->temporary && !platform_replace_file(output->temporary, output->destination))
        return give_up(output);
    free(output->temporary);
    free(output->destination);
    return true;
}

void output_discard(Output *output) {
    if (output->file)
        fclose(output->file);
    if (output->temporary)
        remove(output->temporary);
    free(output->temporary);
    free(output->destination);
}
