/* From a file's text to a JSON tree, or to the line and column of its fault. */
#ifndef RINGFX_FILE_SYNTAX_H
#define RINGFX_FILE_SYNTAX_H

#include "io/loader.h"

#include <cJSON.h>

/* Comments and trailing commas in the text are overwritten with spaces. The caller deletes the
 * tree. */
ringfx_result ringfx_parse_json(const Loader *loader, char *text, cJSON **json);

#endif
