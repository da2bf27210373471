#include "importing.h"

#include "system/message.h"

#ifdef RINGFX_WITH_IMPORT
#include <import.h>

char *importing_run(const char *source, const char *output) {
    char *report = NULL;
    (void)import_file(
        &(ImportDesc){.source = source, .output = output, .log.write = complain_for_library},
        &report);
    return report;
}
#else
char *importing_run(const char *source, const char *output) {
    (void)output;
    complain("cannot import %s: this build has no importers", source);
    return NULL;
}
#endif
