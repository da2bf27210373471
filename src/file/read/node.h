/* A JSON value together with its place in the file, such as layers[2].lifetime. */
#ifndef RINGFX_FILE_NODE_H
#define RINGFX_FILE_NODE_H

#include "io/loader.h"

#include <cJSON.h>
#include <ringfx/property.h>

typedef struct Node {
    Loader *loader;
    struct Reader *reader;
    const struct Node *parent; /* NULL for the whole file */
    cJSON *json;               /* NULL for a missing key, or past the end of a list */
    const char *key;           /* NULL for an element */
    uint32_t index;
} Node;

Node ringfx_node_member(const Node *object, const char *key);

/* for (Node item = ringfx_node_first(list); item.json; ringfx_node_advance(&item)) */
Node ringfx_node_first(const Node *list);
void ringfx_node_advance(Node *element);

/* The number of elements; 0 for anything but a list. */
uint32_t ringfx_node_count(const Node *node);

ringfx_phrase ringfx_node_place(const Node *node);

/* A string as the file has it, escapes included, between its quotes. */
ringfx_bytes ringfx_node_spelling(const Node *string);

/* Tells the log "PLACE is VALUE; allowed: ...". */
void ringfx_node_report(const Node *node, const char *allowed);

#define REFUSE(node, result, allowed) (ringfx_node_report((node), (allowed)), (result))

/* For a value that its property does not take. */
#define REFUSE_FOR(node, property)                                                                 \
    REFUSE(node, RINGFX_INVALID, ringfx_property_allowed(property).text)

/* Checks that it is a list of at most limit elements, and gives zeroed room for them. */
ringfx_result ringfx_node_allocate_list(const Node *list, const ringfx_property *property,
                                        uint32_t limit, size_t element_size, void **elements);

#endif
