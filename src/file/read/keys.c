#include "keys.h"

#include "references.h"
#include "suggest.h"

#include <stdio.h>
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

/* So that the absence of the key that was meant is not a second fault. */
static void doubt(const Node *member, const Suggestion *meant) {
    const Node *object = member->parent;
    while (meant->outside && object->parent->parent->parent)
        object = object->parent;
    char place[3 * sizeof(ringfx_phrase)];
    (void)snprintf(place, sizeof place, "%s%s%s%s%s", ringfx_node_place(object).text,
                   object->parent ? "." : "", meant->inside.text, meant->inside.text[0] ? "." : "",
                   meant->key);
    ringfx_findings_doubt(member->reader->findings, place);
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
    doubt(member, &meant);
    if (meant.inside.text[0])
        return REPORT(loader, RINGFX_INVALID,
                      "%s is an unknown key; did you mean \"%s\" inside %s\"%s\"?", place.text,
                      meant.key, meant.outside ? "the layer's " : "", meant.inside.text);
    return REPORT(loader, RINGFX_INVALID, "%s is an unknown key; did you mean %s\"%s\"?",
                  place.text, meant.outside ? "the layer's own " : "", meant.key);
}

/* A key that is there many times is one fault. */
static ringfx_result check_key(const Node *object, const ringfx_property_group *group,
                               const cJSON *json) {
    const Node first = ringfx_node_member(object, json->string);
    if (first.json == json)
        return is_known(object, group, json->string) ? RINGFX_OK : refuse_unknown(&first, group);
    const ringfx_phrase place = ringfx_node_place(&first);
    const Findings *findings = object->reader->findings;
    if (ringfx_findings_doubts(findings, place.text))
        return RINGFX_OK;
    return REPORT(object->loader, RINGFX_INVALID, "%s is a duplicate key; each may be given once",
                  place.text);
}

ringfx_result ringfx_check_keys(const Node *object, const ringfx_property_group *group) {
    for (const cJSON *json = object->json->child; json; json = json->next)
        TRY_PART(object->reader, check_key(object, group, json));
    return RINGFX_OK;
}
