#include "layers.h"

#include "files/references.h"
#include "keys.h"
#include "system/message.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_CHILD                                                                                \
    "{\n      \"name\": \"child\",\n      \"lifetime\": 0.5,\n"                                    \
    "      \"velocity\": { \"spread_degrees\": 180, \"speed\": 0.5 }\n    }"

typedef struct Listing {
    const ringfx_effect_desc *effect;
    LayerRow *rows;
    uint32_t count;
    bool listed[RINGFX_MAX_EFFECT_LAYERS];
} Listing;

static void list_family(Listing *listing, uint32_t layer, uint32_t depth) {
    if (listing->listed[layer])
        return;
    listing->listed[layer] = true;
    listing->rows[listing->count++] = (LayerRow){layer, depth};
    const ringfx_layer_desc *desc = &listing->effect->layers[layer];
    for (uint32_t i = 0; i < desc->child_count; i++)
        list_family(listing, layer_named(listing->effect, desc->children[i].layer), depth + 1);
}

void layers_list(const ringfx_effect_desc *effect, LayerRow rows[RINGFX_MAX_EFFECT_LAYERS]) {
    bool is_child[RINGFX_MAX_EFFECT_LAYERS] = {false};
    for (uint32_t layer = 0; layer < effect->layer_count; layer++)
        for (uint32_t i = 0; i < effect->layers[layer].child_count; i++)
            is_child[layer_named(effect, effect->layers[layer].children[i].layer)] = true;
    Listing listing = {.effect = effect, .rows = rows};
    for (uint32_t layer = 0; layer < effect->layer_count; layer++)
        if (!is_child[layer])
            list_family(&listing, layer, 0);
}

static void stage_name(ringfx_document *document, const char *key, const char *name) {
    ringfx_document_set(document, key, &(ringfx_value){.type = RINGFX_PROPERTY_NAME, .text = name});
}

static Key name_key(uint32_t layer) {
    return key_format("%s.name", key_of_layer(layer).text);
}

static Name stage_layer(Session *session, uint32_t index, ringfx_bytes json, const char *wanted) {
    const Name name = free_name(session_effect(session), NULL, wanted);
    ringfx_document_insert(session->document, key_of_layer(index).text, json.data, json.size);
    stage_name(session->document, name_key(index).text, name.text);
    return name;
}

static bool commit_and_select(Session *session, const char *label, uint32_t layer) {
    if (!session_commit(session, label))
        return false;
    session_select_with_step(session, layer);
    return true;
}

bool layers_add(Session *session) {
    const uint32_t end = session_effect(session)->layer_count;
    session_begin(session);
    stage_layer(session, end, (ringfx_bytes){FIRST_LAYER, 0}, "layer");
    return commit_and_select(session, "new layer", end);
}

bool layers_add_child(Session *session, uint32_t parent) {
    const uint32_t end = session_effect(session)->layer_count;
    session_begin(session);
    const Name name = stage_layer(session, end, (ringfx_bytes){FIRST_CHILD, 0}, "child");
    ringfx_document_insert(
        session->document, key_format("%s.children", key_of_layer(parent).text).text,
        key_format("{ \"on\": \"death\", \"layer\": \"%s\", \"count\": 5 }", name.text).text, 0);
    return commit_and_select(session, "new child", parent);
}

bool layers_duplicate(Session *session, uint32_t layer) {
    const ringfx_bytes json = key_get(session->document, key_of_layer(layer).text).json;
    session_begin(session);
    stage_layer(session, layer + 1, json, layer_name(session_effect(session), layer).text);
    return commit_and_select(session, "duplicate", layer + 1);
}

bool layers_rename(Session *session, uint32_t layer, const char *name) {
    const Name before = layer_name(session_effect(session), layer);
    Muting renamed = session->muting;
    muting_rename(&renamed, before.text, name);
    session_begin(session);
    stage_name(session->document, name_key(layer).text, name);
    if (!commit_and_select(session, "rename", layer))
        return false;
    session->muting = renamed;
    return true;
}

bool layers_move(Session *session, uint32_t layer, uint32_t index) {
    session_begin(session);
    ringfx_document_move(session->document, key_of_layer(layer).text, index);
    return commit_and_select(session, "reorder", index);
}

bool layers_remove(Session *session, uint32_t layer) {
    if (session_effect(session)->layer_count == 1)
        return complain("An effect needs at least one layer.");
    session_begin(session);
    ringfx_document_remove(session->document, key_of_layer(layer).text);
    return commit_and_select(session, "delete", layer);
}

static ringfx_document *open_alone(const char *text) {
    ringfx_document *document = NULL;
    (void)ringfx_document_open(&(ringfx_document_desc){.text = text, .defer_files = true},
                               &document);
    return document;
}

char *layers_copy(const Session *session, uint32_t layer) {
    LayerRow rows[RINGFX_MAX_EFFECT_LAYERS];
    Listing family = {.effect = session_effect(session), .rows = rows};
    list_family(&family, layer, 0);
    ringfx_document *copy = open_alone(ringfx_document_text(session->document));
    ringfx_document_begin(copy);
    for (uint32_t i = family.effect->layer_count; i-- > 0;)
        if (!family.listed[i])
            ringfx_document_remove(copy, key_of_layer(i).text);
    char *text = ringfx_document_commit(copy) == RINGFX_OK
                     ? references_relocate(ringfx_document_text(copy),
                                           &(Relocation){.from = session->path.text})
                     : NULL;
    ringfx_document_destroy(copy);
    return text;
}

/* Renaming them where they come from has their own children follow. */
static void make_names_free(ringfx_document *pasted, const ringfx_effect_desc *effect) {
    for (uint32_t i = 0; i < ringfx_document_effect(pasted)->layer_count; i++) {
        const ringfx_effect_desc *own = ringfx_document_effect(pasted);
        const Name name = layer_name(own, i);
        if (!own->layers[i].name || layer_named(effect, name.text) < effect->layer_count)
            stage_name(pasted, name_key(i).text, free_name(effect, own, name.text).text);
    }
}

bool layers_paste(Session *session, const char *text) {
    char *moved = text ? references_relocate(text, &(Relocation){.from = session->path.text,
                                                                 .to = session->path.text,
                                                                 .all_relative = true})
                       : NULL;
    ringfx_document *pasted = moved ? open_alone(moved) : NULL;
    free(moved);
    if (!pasted)
        return complain("The clipboard holds no layers.");
    const uint32_t end = session_effect(session)->layer_count;
    make_names_free(pasted, session_effect(session));
    session_begin(session);
    for (uint32_t i = 0; i < ringfx_document_effect(pasted)->layer_count; i++) {
        const ringfx_bytes json = key_get(pasted, key_of_layer(i).text).json;
        ringfx_document_insert(session->document, "layers", json.data, json.size);
    }
    ringfx_document_destroy(pasted);
    return commit_and_select(session, "paste", end);
}
