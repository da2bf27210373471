#include "keys.h"

#include "suggest.h"

#include <string.h>

static const char *const file_keys[] = {"version", "$schema"};

static const char *key_at(const Node *object, const ringfx_property_group *group, uint32_t index) {
    if (index < group->property_count)
        return group->properties[index].name;
    index -= group->property_count;
    return !object->parent && index < COUNT_OF(file_keys) ? file_keys[index] : NULL;
}

static bool is_known(const Node *object, const ringfx_property_group *group, const char *typed) {
    const char *key;
    for (uint32_t i = 0; (key = key_at(object, group, i)) != NULL; i++)
        if (strcmp(key, typed) == 0)
            return true;
    return false;
}

static ringfx_result refuse_unknown(const Node *member, const ringfx_property_group *group) {
    const Loader *loader = member->loader;
    const ringfx_phrase place = ringfx_node_place(member);
    if (ringfx_is_comment_key(member->key))
        return REPORT(loader, RINGFX_INVALID,
                      "%s is an unknown key; a file may have // and /* */ comments instead",
                      place.text);
    const Suggestion meant = ringfx_suggest_key(group, member->key);
    if (!meant.key)
        return REPORT(loader, RINGFX_INVALID, "%s is an unknown key, and no known one is like it",
                      place.text);
    if (meant.inside.text[0])
        return REPORT(loader, RINGFX_INVALID,
                      "%s is an unknown key; did you mean \"%s\" inside %s\"%s\"?", place.text,
                      meant.key, meant.outside ? "the layer's " : "", meant.inside.text);
    return REPORT(loader, RINGFX_INVALID, "%s is an unknown key; did you mean %s\"%s\"?",
                  place.text, meant.outside ? "the layer's own " : "", meant.key);
}

ringfx_result ringfx_check_keys(const Node *object, const ringfx_property_group *group) {
    for (const cJSON *json = object->json->child; json; json = json->next) {
        const Node first = ringfx_node_member(object, json->string);
        if (!is_known(object, group, json->string))
            return refuse_unknown(&first, group);
        if (first.json != json)
            return REPORT(object->loader, RINGFX_INVALID,
                          "%s is a duplicate key; each may be given once",
                          ringfx_node_place(&first).text);
    }
    return RINGFX_OK;
}
