/* Puts the output and its assets on the disk, all or none. */
#ifndef RINGFX_IMPORT_OUTPUT_H
#define RINGFX_IMPORT_OUTPUT_H

#include "draft/draft.h"

/* Refuses an output that cannot be written, before any work. */
void check_output(Draft *draft);

/* Gives it a name beside the output that is free, or whose file already has the same bytes. So an
 * asset never replaces a file. */
const char *name_asset(Draft *draft, Asset *asset);

/* With the assets that have been named. */
void write_output(Draft *draft, const char *text);

#endif
