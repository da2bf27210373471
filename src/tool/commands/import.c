#include "commands.h"
#include "system/message.h"

#ifdef RINGFX_WITH_IMPORT
#include <import.h>

#include <stdio.h>
#include <stdlib.h>

bool run_import(const Options *options) {
    const ImportDesc desc = {.source = options->files[0],
                             .output = options->output,
                             .project = options->project,
                             .only = options->only,
                             .scale = (float)options->scale,
                             .json = options->json,
                             .log.write = complain_for_library};
    char *report = NULL;
    if (import_file(&desc, &report) != RINGFX_OK)
        return false;
    fputs(report, stdout);
    free(report);
    return true;
}
#else
bool run_import(const Options *options) {
    (void)options;
    return complain("this build has no importers; they need a Unix with libyaml, assimp, libwebp "
                    "and libturbojpeg");
}
#endif
