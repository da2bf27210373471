#include "keys.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Key key_format(const char *format, ...) {
    Key key;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key.text, sizeof key.text, format, arguments);
    va_end(arguments);
    return key;
}

Key key_of_layer(uint32_t layer) {
    return key_format("layers[%" PRIu32 "]", layer);
}

Key key_owner(const char *key) {
    const char *dot = strrchr(key, '.');
    return key_format("%.*s", dot ? (int)(dot - key) : 0, key);
}

uint32_t key_layer(const char *key) {
    const char *bracket = strchr(key, '[');
    return bracket ? (uint32_t)strtoul(bracket + 1, NULL, 10) : 0;
}

const char *key_within_layer(const char *key) {
    const char *dot = strchr(key, '.');
    return dot ? dot + 1 : "";
}

Key key_pattern(const char *key) {
    Key pattern = key_format("%s", key_within_layer(key));
    for (char *open = pattern.text; (open = strchr(open, '[')) != NULL; open++) {
        const char *close = open + strcspn(open, "]");
        memmove(open + 1, close, strlen(close) + 1);
    }
    return pattern;
}

ringfx_value key_get(const ringfx_document *document, const char *key) {
    ringfx_value value;
    return ringfx_document_get(document, key, &value) == RINGFX_OK ? value : (ringfx_value){0};
}

void keys_visit(const ringfx_document *document, const char *key, KeyVisitor visitor, void *user) {
    const ringfx_value value = key_get(document, key);
    if (!value.property || !visitor(user, key, &value))
        return;
    for (uint32_t i = 0; value.type == RINGFX_PROPERTY_LIST && i < value.whole; i++)
        keys_visit(document, key_format("%s[%" PRIu32 "]", key, i).text, visitor, user);
    const ringfx_property_group *group = value.property->group;
    for (uint32_t i = 0; value.type == RINGFX_PROPERTY_GROUP && i < group->property_count; i++)
        keys_visit(document, key_format("%s.%s", key, group->properties[i].name).text, visitor,
                   user);
}
