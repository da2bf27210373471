#ifndef RINGFX_IMPORT_DESC_H
#define RINGFX_IMPORT_DESC_H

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

#endif
