/* Writes a typed value as JSON, the same in every locale. */
#ifndef RINGFX_FILE_SPELLING_H
#define RINGFX_FILE_SPELLING_H

#include "text.h"

#include <cJSON.h>
#include <ringfx/document.h>

void ringfx_spell_string(Text *text, const char *string);

/* Where a value has several forms, such as 2 and [2, 2], it takes that of old, which may be NULL.
 * What no file can say comes out as something that the reader refuses. */
void ringfx_spell_value(Text *text, const ringfx_property *property, const ringfx_value *value,
                        const cJSON *old);

#endif
