/* Makes a faulty text good by turning a part of it into a comment, so that no byte is lost. */
#ifndef RINGFX_FILE_SALVAGE_H
#define RINGFX_FILE_SALVAGE_H

#include "text.h"
#include "tree.h"

/* Of a text that is not JSON, keeps the longest start that is, and closes it. The result lies in
 * the loader's memory. RINGFX_INVALID, which is not logged, if there is no such start. */
ringfx_result ringfx_salvage_json(Loader *loader, const char *text, const char **json);

/* Writes the text without the key, or the element of a list, that a message starts with; or without
 * the one around it, if that is missing. False if that is no part of a layer and no unknown key. */
bool ringfx_set_aside(Text *out, const Tree *tree, const char *sentence);

#endif
