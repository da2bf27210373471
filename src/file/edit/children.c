#include "children.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* NULL unless it is a list, which in a draft it need not be. */
static const cJSON *list_in(const cJSON *object, const char *key) {
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsArray(list) ? list : NULL;
}

static const cJSON *layers_of(const Change *change) {
    return list_in(ringfx_document_latest(change->document)->root, "layers");
}

static const cJSON *children_of(const Change *change, uint32_t layer) {
    return list_in(cJSON_GetArrayItem(layers_of(change), (int)layer), "children");
}

ringfx_result ringfx_note_layer_names(Change *change, LayerNames *names) {
    const cJSON *layers = layers_of(change);
    names->count = (uint32_t)cJSON_GetArraySize(layers);
    names->names = ringfx_loader_allocate(&change->scratch, names->count * sizeof *names->names);
    if (!names->names)
        return RINGFX_OUT_OF_MEMORY;
    uint32_t index = 0;
    for (const cJSON *layer = layers ? layers->child : NULL; layer; layer = layer->next, index++) {
        const cJSON *given = cJSON_GetObjectItemCaseSensitive(layer, "name");
        char digits[sizeof "4294967295"], *copy = NULL;
        (void)snprintf(digits, sizeof digits, "%" PRIu32, index);
        const char *name = given ? cJSON_GetStringValue(given) : digits;
        if (name)
            TRY(ringfx_loader_copy(&change->scratch, ringfx_sized_text(name, 0), &copy));
        names->names[index] = copy;
    }
    return RINGFX_OK;
}

/* NO_LAYER unless exactly one has the name. */
static uint32_t index_of(const LayerNames *layers, const char *name) {
    uint32_t found = NO_LAYER;
    for (uint32_t i = 0; name && i < layers->count; i++) {
        if (!layers->names[i] || strcmp(layers->names[i], name) != 0)
            continue;
        if (found != NO_LAYER)
            return NO_LAYER;
        found = i;
    }
    return found;
}

static uint32_t index_after(LayerMove move, uint32_t index) {
    if (index == move.from)
        return move.to;
    index -= index > move.from;
    return index + (index >= move.to);
}

static ringfx_result follow(Change *change, const LayerNames *before, const LayerNames *after,
                            LayerMove move, uint32_t layer, uint32_t child) {
    const cJSON *json = cJSON_GetArrayItem(children_of(change, layer), (int)child);
    const uint32_t old =
        index_of(before, cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(json, "layer")));
    if (old == NO_LAYER)
        return RINGFX_OK;
    const uint32_t now = index_after(move, old);
    if (now != NO_LAYER &&
        (!after->names[now] || strcmp(after->names[now], before->names[old]) == 0))
        return RINGFX_OK;
    ringfx_phrase key;
    Address address;
    (void)snprintf(key.text, sizeof key.text, "layers[%" PRIu32 "].children[%" PRIu32 "]%s", layer,
                   child, now == NO_LAYER ? "" : ".layer");
    TRY(ringfx_change_find(change, key.text, false, &address));
    return now == NO_LAYER
               ? ringfx_change_remove(change, &address)
               : ringfx_change_set(change, &address, &(ringfx_value){.text = after->names[now]});
}

ringfx_result ringfx_follow_layers(Change *change, const LayerNames *before, LayerMove move) {
    LayerNames after;
    TRY(ringfx_note_layer_names(change, &after));
    for (uint32_t layer = 0; layer < after.count; layer++)
        for (int child = cJSON_GetArraySize(children_of(change, layer)); child > 0; child--)
            TRY(follow(change, before, &after, move, layer, (uint32_t)child - 1));
    return RINGFX_OK;
}
