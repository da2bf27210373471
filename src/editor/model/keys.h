/* The places of a document's values, such as "layers[2].shape.radius". */
#ifndef RINGFX_EDITOR_KEYS_H
#define RINGFX_EDITOR_KEYS_H

#include "../../macros.h"

#include <ringfx/document.h>

typedef struct Key {
    char text[128];
} Key;

Key key_format(const char *format, ...) PRINTF_LIKE(1, 2);

Key key_of_layer(uint32_t layer);

/* The object that holds it, and its layer. */
Key key_owner(const char *key);
uint32_t key_layer(const char *key);

/* What follows the layer: "forces[1].pull". With no indices: "forces[].pull". */
const char *key_within_layer(const char *key);
Key key_pattern(const char *key);

/* All zero if there is no such key. */
ringfx_value key_get(const ringfx_document *document, const char *key);

/* Hears of a key or an element of a list, and tells whether to go into it. */
typedef bool (*KeyVisitor)(void *user, const char *key, const ringfx_value *value);

/* Visits the key and all that lies in it, stated or not, in the order of the property table. */
void keys_visit(const ringfx_document *document, const char *key, KeyVisitor visitor, void *user);

#endif
