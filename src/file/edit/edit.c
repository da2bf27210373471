/* The public edits: each checks its arguments, makes its change, and has the children follow. */
#include "children.h"

#include <inttypes.h>
#include <string.h>

typedef enum Action {
    ACTION_SET,
    ACTION_SET_JSON,
    ACTION_RESET,
    ACTION_INSERT,
    ACTION_MOVE,
    ACTION_REMOVE
} Action;

typedef struct Edit {
    Action action;
    const char *key;
    const ringfx_value *value;
    ringfx_bytes json;
    uint32_t index;
} Edit;

/* Of the steps in "layers[2].name". */
enum {
    LAYER_STEP = 2,
    LAYER_KEY_STEP = 3
};

static ringfx_result check_keys(const Loader *loader, const char *key, const void *keys,
                                uint32_t count, uint32_t limit) {
    if (count > limit)
        return REPORT(loader, RINGFX_TOO_LARGE,
                      "%s is a list of %" PRIu32 "; allowed: up to %" PRIu32, key, count, limit);
    if (count > 0 && !keys)
        return REPORT(loader, RINGFX_INVALID, "%s is NULL with a count of %" PRIu32, key, count);
    return RINGFX_OK;
}

/* The rest is left to the reader, so that an edit is refused in the words that a file is. */
static ringfx_result check_value(const Loader *loader, const Step *step, const char *key,
                                 const ringfx_value *value) {
    if (!value)
        return REPORT(loader, RINGFX_INVALID, "the value for %s is NULL", key);
    if (step->property->group)
        return REPORT(loader, RINGFX_INVALID,
                      "%s holds other keys; set those, or use ringfx_document_set_json", key);
    if (value->type != ringfx_step_type(step))
        return REPORT(loader, RINGFX_INVALID, "the value for %s has another type; allowed: %s", key,
                      ringfx_property_allowed(step->property).text);
    if (value->text && value->host)
        return REPORT(loader, RINGFX_INVALID, "the value for %s has both text and host", key);
    if (value->type == RINGFX_PROPERTY_MESH && value->file && (value->text || value->host))
        return REPORT(loader, RINGFX_INVALID, "the value for %s has both file and %s", key,
                      value->text ? "text" : "host");
    if (value->type == RINGFX_PROPERTY_CURVE)
        return check_keys(loader, key, value->curve.keys, value->curve.key_count,
                          RINGFX_MAX_CURVE_KEYS);
    if (value->type == RINGFX_PROPERTY_GRADIENT)
        return check_keys(loader, key, value->gradient.keys, value->gradient.key_count,
                          RINGFX_MAX_CURVE_KEYS);
    if (value->type == RINGFX_PROPERTY_PALETTE)
        return check_keys(loader, key, value->palette, value->palette_count, RINGFX_MAX_PALETTE);
    return RINGFX_OK;
}

static ringfx_result apply(Change *change, const Address *address, const Edit *edit) {
    const Loader *loader = &change->scratch;
    const Step *step = &address->steps[address->last];
    if ((edit->action == ACTION_MOVE || edit->action == ACTION_REMOVE) && !step->element)
        return REPORT(loader, RINGFX_INVALID, "%s is not an element of a list", edit->key);
    switch (edit->action) {
    case ACTION_SET:
        TRY(check_value(loader, step, edit->key, edit->value));
        return ringfx_change_set(change, address, edit->value);
    case ACTION_SET_JSON:
        if (!edit->json.data)
            return REPORT(loader, RINGFX_INVALID, "the value for %s is NULL", edit->key);
        return ringfx_change_set_json(change, address, edit->json);
    case ACTION_RESET:
        if (step->element)
            return REPORT(loader, RINGFX_INVALID, "%s is an element, which has no default",
                          edit->key);
        return ringfx_change_remove(change, address);
    case ACTION_INSERT:
        return ringfx_change_insert(change, address, edit->json);
    case ACTION_MOVE:
        return ringfx_change_move(change, address, edit->index);
    default:
        return ringfx_change_remove(change, address);
    }
}

static bool may_rename_layers(const Address *address) {
    return address->last == LAYER_STEP ||
           (address->last == LAYER_KEY_STEP &&
            strcmp(address->steps[LAYER_KEY_STEP].property->name, "name") == 0);
}

static ringfx_result apply_and_follow(Change *change, const Edit *edit) {
    Address address;
    TRY(ringfx_change_find(change, edit->key, edit->action == ACTION_INSERT, &address));
    if (!may_rename_layers(&address))
        return apply(change, &address, edit);
    LayerNames before;
    TRY(ringfx_note_layer_names(change, &before));
    TRY(apply(change, &address, edit));
    const uint32_t layer = address.steps[LAYER_STEP].index;
    const LayerMove move = {.from = edit->action == ACTION_INSERT ? NO_LAYER : layer,
                            .to = edit->action == ACTION_REMOVE ? NO_LAYER
                                  : edit->action == ACTION_MOVE ? edit->index
                                                                : layer};
    return ringfx_follow_layers(change, &before, move);
}

static ringfx_result run(ringfx_document *document, const Edit *edit) {
    TRY(ringfx_document_admit(document));
    Change change = {document, ringfx_loader_like(&document->loader)};
    const ringfx_result result = apply_and_follow(&change, edit);
    ringfx_loader_free(&change.scratch);
    return ringfx_document_conclude(document, result);
}

ringfx_result ringfx_document_set(ringfx_document *document, const char *key,
                                  const ringfx_value *value) {
    return run(document, &(Edit){.action = ACTION_SET, .key = key, .value = value});
}

ringfx_result ringfx_document_set_json(ringfx_document *document, const char *key, const char *json,
                                       size_t size) {
    const ringfx_bytes bytes = ringfx_sized_text(json, size);
    return run(document, &(Edit){.action = ACTION_SET_JSON, .key = key, .json = bytes});
}

ringfx_result ringfx_document_reset(ringfx_document *document, const char *key) {
    return run(document, &(Edit){.action = ACTION_RESET, .key = key});
}

ringfx_result ringfx_document_insert(ringfx_document *document, const char *key, const char *json,
                                     size_t size) {
    const ringfx_bytes bytes = ringfx_sized_text(json, size);
    return run(document, &(Edit){.action = ACTION_INSERT, .key = key, .json = bytes});
}

ringfx_result ringfx_document_move(ringfx_document *document, const char *key, uint32_t index) {
    return run(document, &(Edit){.action = ACTION_MOVE, .key = key, .index = index});
}

ringfx_result ringfx_document_remove(ringfx_document *document, const char *key) {
    return run(document, &(Edit){.action = ACTION_REMOVE, .key = key});
}

ringfx_result ringfx_document_set_text(ringfx_document *document, const char *text, size_t size) {
    TRY(ringfx_document_admit(document));
    if (!text) {
        ringfx_loader_report(&document->loader, "text is NULL");
        return ringfx_document_conclude(document, RINGFX_INVALID);
    }
    const ringfx_result result = ringfx_document_draft(document, ringfx_sized_text(text, size));
    return ringfx_document_conclude(document, result);
}
