/* Turns the particle systems of Godot and Unity into effect files, and models into mesh files.
 * docs/importing.md says what comes over. It needs no GL, and expects the "C" locale for numbers.
 */
#ifndef RINGFX_IMPORT_H
#define RINGFX_IMPORT_H

#include <ringfx/base.h>

typedef struct ImportDesc {
    const char *source;
    const char *output;  /* ends in .json; images and meshes go beside it */
    const char *project; /* the folder that may be read; NULL: the one that the source lies in */
    const char *only;    /* the name of a node or an object to take, with all below it; NULL: all */
    float scale;         /* multiplies all lengths; 0: 1 */
    bool json;           /* the report's form */
    ringfx_log log;      /* hears why it failed */
} ImportDesc;

/* A failure leaves no file changed. The caller frees the report, which is NULL after a failure. */
ringfx_result import_file(const ImportDesc *desc, char **report);

#endif
