#include "node.h"

#include "text/tree.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

Node ringfx_node_member(const Node *object, const char *key) {
    return (Node){.loader = object->loader,
                  .reader = object->reader,
                  .parent = object,
                  .json = cJSON_GetObjectItemCaseSensitive(object->json, key),
                  .key = key};
}

Node ringfx_node_first(const Node *list) {
    return (Node){
        .loader = list->loader, .reader = list->reader, .parent = list, .json = list->json->child};
}

void ringfx_node_advance(Node *element) {
    element->json = element->json->next;
    element->index++;
}

uint32_t ringfx_node_count(const Node *node) {
    return cJSON_IsArray(node->json) ? (uint32_t)cJSON_GetArraySize(node->json) : 0;
}

ringfx_phrase ringfx_node_place(const Node *node) {
    if (!node->parent)
        return (ringfx_phrase){""};
    ringfx_phrase place = ringfx_node_place(node->parent);
    const size_t used = strlen(place.text), room = sizeof place.text - used;
    /* A key with a space would read as the start of the sentence. */
    const char *quote = node->key && strchr(node->key, ' ') ? "\"" : "";
    if (node->key)
        (void)snprintf(place.text + used, room, "%s%s%s%s", used > 0 ? "." : "", quote, node->key,
                       quote);
    else
        (void)snprintf(place.text + used, room, "[%" PRIu32 "]", node->index);
    return place;
}

ringfx_bytes ringfx_node_spelling(const Node *string) {
    const Span span = ringfx_span_of(string->json);
    return (ringfx_bytes){span.start + 1, (size_t)(span.end - span.start) - 2};
}

static ringfx_phrase show(const Node *node) {
    /* cJSON asks for a few bytes more than it is told of. */
    enum {
        SHOWN_SIZE = 160
    };
    ringfx_phrase shown;
    if (!node->json)
        return (ringfx_phrase){"missing"};
    if (cJSON_IsNumber(node->json) && fabs(node->json->valuedouble) > DBL_MAX)
        return (ringfx_phrase){"infinite"};
    if (cJSON_PrintPreallocated(node->json, shown.text, SHOWN_SIZE, false))
        return shown;
    if (cJSON_IsObject(node->json))
        return (ringfx_phrase){"an object"};
    if (cJSON_IsString(node->json))
        (void)snprintf(shown.text, sizeof shown.text, "a string of %zu bytes",
                       strlen(node->json->valuestring));
    else
        (void)snprintf(shown.text, sizeof shown.text, "a list of %" PRIu32,
                       ringfx_node_count(node));
    return shown;
}

void ringfx_node_report(const Node *node, const char *allowed) {
    const ringfx_phrase place = ringfx_node_place(node);
    ringfx_loader_report(node->loader, "%s is %s; allowed: %s",
                         node->parent ? place.text : "the file", show(node).text, allowed);
}

ringfx_result ringfx_node_allocate_list(const Node *list, const ringfx_property *property,
                                        uint32_t limit, size_t element_size, void **elements) {
    if (!cJSON_IsArray(list->json))
        return REFUSE_FOR(list, property);
    const uint32_t count = ringfx_node_count(list);
    if (count > limit)
        return REFUSE(list, RINGFX_TOO_LARGE, ringfx_property_allowed(property).text);
    *elements = ringfx_loader_allocate(list->loader, count * element_size);
    return *elements ? RINGFX_OK : RINGFX_OUT_OF_MEMORY;
}
