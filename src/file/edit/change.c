#include "change.h"

#include "query.h"
#include "text/layout.h"
#include "text/spelling.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const Tree *tree_of(const Change *change) {
    return ringfx_document_latest(change->document);
}

ringfx_result ringfx_change_find(const Change *change, const char *key, bool to_insert,
                                 Address *address) {
    return ringfx_address_find(&change->scratch, tree_of(change), key, to_insert, address);
}

static ringfx_result make_draft(Change *change, Text *out) {
    const char *text;
    TRY(ringfx_text_finish(out, &text));
    if (strcmp(text, tree_of(change)->text) == 0)
        return RINGFX_OK;
    return ringfx_document_draft(change->document, ringfx_sized_text(text, 0));
}

/* A value is parsed alone, so that it cannot be anything else in the file. */
static ringfx_result parse_value(Change *change, const Address *address, ringfx_bytes json,
                                 Tree *tree) {
    Loader *scratch = &change->scratch;
    const char *path = scratch->path;
    char name[2 * sizeof(ringfx_phrase)], *text;
    (void)snprintf(name, sizeof name, "%s: the value for %s", ringfx_loader_name(scratch),
                   address->key);
    scratch->path = name;
    const FileRequest request = {.limit = RINGFX_MAX_FILE_SIZE};
    ringfx_result result = ringfx_copy_text(scratch, &request, json, &text);
    if (result == RINGFX_OK)
        result = ringfx_tree_parse(scratch, text, tree);
    scratch->path = path;
    return result;
}

static ringfx_result parse_text(Change *change, const Address *address, Text *json, Tree *tree) {
    const char *text;
    TRY(ringfx_text_finish(json, &text));
    return parse_value(change, address, ringfx_sized_text(text, 0), tree);
}

/* A file must have the key, although C has a default for it. */
static bool is_formality(const ringfx_property *property) {
    return property->required &&
           (property->type == RINGFX_PROPERTY_ENUM || property->type == RINGFX_PROPERTY_UINT);
}

static void spell_key(Text *text, const ringfx_property *property, bool first) {
    ringfx_text_add(text, first ? " " : ", ");
    ringfx_spell_string(text, property->name);
    ringfx_text_add(text, ": ");
}

/* Leaves the object open. Tells whether it is still empty. */
static bool spell_formalities(Text *text, const ringfx_property_group *group,
                              const ringfx_property *except) {
    bool empty = true;
    ringfx_text_add(text, "{");
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        if (!is_formality(property) || property == except)
            continue;
        spell_key(text, property, empty);
        ringfx_spell_value(text, property, &(ringfx_value){0}, NULL);
        empty = false;
    }
    return empty;
}

/* The value of a step that the file lacks, which holds the rest of the address and then value. */
static void spell_way(Text *text, const Address *address, uint32_t step, const cJSON *value) {
    if (step == address->last) {
        ringfx_text_add_range(text, ringfx_span_of(value).start, ringfx_span_of(value).end);
        return;
    }
    const Step *inner = &address->steps[step + 1];
    if (inner->element)
        ringfx_text_add(text, "[");
    else
        spell_key(text, inner->property,
                  spell_formalities(text, ringfx_step_group(inner - 1), inner->property));
    spell_way(text, address, step + 1, value);
    ringfx_text_add(text, inner->element ? "]" : " }");
}

/* A new key follows the nearest one before it in the table. NULL is the object's end. */
static const cJSON *place_of(const Step *step) {
    const Step *outer = step - 1;
    const ringfx_property *first = ringfx_step_group(outer)->properties;
    for (const ringfx_property *row = step->property; row > first; row--) {
        const cJSON *earlier = cJSON_GetObjectItemCaseSensitive(outer->json, row[-1].name);
        if (earlier)
            return earlier->next;
    }
    return outer->json->child;
}

static ringfx_result add(Change *change, const Address *address, const cJSON *value) {
    uint32_t first = address->last;
    while (!address->steps[first - 1].json)
        first--;
    Text way = {.loader = &change->scratch}, out = way;
    Tree added;
    spell_way(&way, address, first, value);
    TRY(parse_text(change, address, &way, &added));
    const Step *step = &address->steps[first];
    ringfx_layout_insert(&out, tree_of(change), step[-1].json,
                         step->element ? step->json : place_of(step),
                         step->element ? NULL : step->property->name, added.root);
    return make_draft(change, &out);
}

static ringfx_result spell(Change *change, const Step *step, const ringfx_value *value,
                           const char **json) {
    Text text = {.loader = &change->scratch};
    ringfx_property property = *step->property;
    property.type = ringfx_step_type(step);
    ringfx_spell_value(&text, &property, value, step->json);
    return ringfx_text_finish(&text, json);
}

ringfx_result ringfx_change_set(Change *change, const Address *address, const ringfx_value *value) {
    const Step *step = &address->steps[address->last];
    const ringfx_value standard = ringfx_default_at(address);
    const char *json, *standard_json;
    TRY(spell(change, step, value, &json));
    TRY(spell(change, step, &standard, &standard_json));
    const bool must_be_stated = step->property->required && step[-1].json;
    if (!step->json && !must_be_stated && strcmp(json, standard_json) == 0)
        return RINGFX_OK;
    /* No name, image or mesh has no spelling but to leave the key out. */
    if (strcmp(json, "null") == 0)
        return ringfx_change_remove(change, address);

    Tree parsed;
    TRY(parse_value(change, address, ringfx_sized_text(json, 0), &parsed));
    if (!step->json)
        return add(change, address, parsed.root);
    Text out = {.loader = &change->scratch};
    ringfx_layout_update(&out, tree_of(change), step->json, parsed.root, step->property->type);
    return make_draft(change, &out);
}

ringfx_result ringfx_change_set_json(Change *change, const Address *address, ringfx_bytes json) {
    const cJSON *old = address->steps[address->last].json;
    Tree parsed;
    TRY(parse_value(change, address, json, &parsed));
    if (!old)
        return add(change, address, parsed.root);
    Text out = {.loader = &change->scratch};
    ringfx_layout_replace(&out, tree_of(change), old, parsed.root);
    return make_draft(change, &out);
}

ringfx_result ringfx_change_insert(Change *change, const Address *address, ringfx_bytes json) {
    Tree parsed;
    if (json.data) {
        TRY(parse_value(change, address, json, &parsed));
    } else {
        Text text = {.loader = &change->scratch};
        const ringfx_property_group *group = ringfx_step_group(&address->steps[address->last]);
        if (group)
            ringfx_text_add(&text, spell_formalities(&text, group, NULL) ? "}" : " }");
        else
            ringfx_text_add(&text, "[1, 1, 1]");
        TRY(parse_text(change, address, &text, &parsed));
    }
    return add(change, address, parsed.root);
}

ringfx_result ringfx_change_move(Change *change, const Address *address, uint32_t index) {
    const Step *step = &address->steps[address->last];
    const int count = cJSON_GetArraySize(step[-1].json);
    if (index >= (uint32_t)count)
        return REPORT(&change->scratch, RINGFX_INVALID,
                      "%s cannot move to %" PRIu32 " in a list of %d", address->key, index, count);
    if (index == step->index)
        return RINGFX_OK;
    Text out = {.loader = &change->scratch};
    ringfx_layout_move(&out, tree_of(change), step[-1].json, step->json, index);
    return make_draft(change, &out);
}

static bool is_formal_default(const ringfx_property_group *group, const cJSON *member) {
    for (uint32_t i = 0; group && i < group->property_count; i++) {
        const ringfx_property *row = &group->properties[i];
        if (is_formality(row) && row->choices && strcmp(row->name, member->string) == 0)
            return cJSON_IsString(member) && strcmp(member->valuestring, row->choices[0]) == 0;
    }
    return false;
}

/* Whether the key that holds the step would say no more than its absence, once the step is gone. */
static bool empties_its_key(const Step *step) {
    const Step *outer = step - 1;
    if (!outer->property || outer->element || outer->property->required ||
        ringfx_layout_has_comments(outer->json))
        return false;
    if (ringfx_step_is_switch(outer) && strcmp(step->property->name, "enabled") != 0)
        return false;
    for (const cJSON *item = outer->json->child; item; item = item->next)
        if (item != step->json && !is_formal_default(ringfx_step_group(outer), item))
            return false;
    return true;
}

ringfx_result ringfx_change_remove(Change *change, const Address *address) {
    const Step *step = &address->steps[address->last];
    if (!step->json)
        return RINGFX_OK;
    if (!step->element && is_formality(step->property) && !empties_its_key(step))
        return ringfx_change_set(change, address, &(ringfx_value){0});
    while (empties_its_key(step))
        step--;
    Text out = {.loader = &change->scratch};
    ringfx_layout_remove(&out, tree_of(change), step[-1].json, step->json);
    return make_draft(change, &out);
}
