/* Writes a tree's text again with one change, in the file's own indentation and line ends. Each
 * function writes the whole file. New values come from another tree. */
#ifndef RINGFX_FILE_LAYOUT_H
#define RINGFX_FILE_LAYOUT_H

#include "text.h"
#include "tree.h"

#include <ringfx/property.h>

void ringfx_layout_replace(Text *out, const Tree *tree, const cJSON *old, const cJSON *value);

/* The same, but keeps the bytes of every part that means the same for that type. */
void ringfx_layout_update(Text *out, const Tree *tree, const cJSON *old, const cJSON *value,
                          ringfx_property_type type);

/* Adds an item to a list or object. before NULL: at its end. key is NULL for a list. */
void ringfx_layout_insert(Text *out, const Tree *tree, const cJSON *container, const cJSON *before,
                          const char *key, const cJSON *value);

/* With an item goes the comment after it, and with an element also those above it. */
void ringfx_layout_remove(Text *out, const Tree *tree, const cJSON *container, const cJSON *item);

void ringfx_layout_move(Text *out, const Tree *tree, const cJSON *list, const cJSON *element,
                        uint32_t index);

/* Whether any stands between the container's items. */
bool ringfx_layout_has_comments(const cJSON *container);

#endif
