#include "form.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* How well a key answers a search, best first. */
typedef enum Match {
    WHOLE_KEY,
    OWN_NAME,
    IN_KEY,
    IN_DESCRIPTION,
    IDLE_MATCH,
    NO_MATCH
} Match;

typedef struct Filler {
    Form *form;
    const ringfx_document *document;
    FormFilter filter;
    Key search_words;
    const char *section;
    Match wanted;
} Filler;

/* The order in which an artist comes to them. Any other follows. */
static const char *const sections[] = {"Layer",    "Emission",    "Birth",  "Size",
                                       "Color",    "Picture",     "Motion", "Rotation",
                                       "Material", "Interaction", "Code",   "Game"};

static size_t rank_of(const char *section) {
    size_t rank = 0;
    while (rank < COUNT_OF(sections) && strcmp(sections[rank], section) != 0)
        rank++;
    return rank;
}

/* "shape.arc_degrees" is "Shape arc degrees", and "forces[0]" is "Forces 1". */
static Key words_for(const char *key) {
    Key words = {""};
    for (const char *at = key; *at; at++) {
        char *end = NULL;
        const unsigned long index = *at == '[' ? strtoul(at + 1, &end, 10) : 0;
        end = end && *end == ']' ? end : NULL;
        words = end ? key_format("%s %lu", words.text, index + 1)
                    : key_format("%s%c", words.text, strchr("._", *at) ? ' ' : *at);
        at = end ? end : at;
    }
    for (char *word = words.text; *word; word += strspn(word, " ")) {
        const size_t size = strcspn(word, " ");
        const bool initials =
            strstr(" glsl uv fps srgb ", key_format(" %.*s ", (int)size, word).text);
        for (size_t i = 0; i < (initials ? size : word == words.text); i++)
            word[i] = (char)toupper((unsigned char)word[i]);
        word += size;
    }
    return words;
}

static bool contains(const char *text, const char *word, size_t size) {
    while (*text && strncasecmp(text, word, size) != 0)
        text++;
    return *text != '\0';
}

static bool has_words(const char *text, const char *other, const char *words) {
    while (*(words += strspn(words, " ._"))) {
        const size_t size = strcspn(words, " ._");
        if (!contains(text, words, size) && !contains(other, words, size))
            return false;
        words += size;
    }
    return true;
}

static Match match(const Filler *filler, const char *key, const ringfx_property *property) {
    const char *search = filler->filter.search, *wanted = filler->search_words.text;
    const Key words = words_for(key_within_layer(key));
    if (strcasecmp(words.text, wanted) == 0)
        return WHOLE_KEY;
    if (strcasecmp(words_for(property->name).text, wanted) == 0)
        return OWN_NAME;
    if (has_words(words.text, "", search))
        return IN_KEY;
    const ringfx_property *owner = *key_within_layer(key_owner(key).text)
                                       ? key_get(filler->document, key_owner(key).text).property
                                       : property;
    return has_words(words.text, property->description, search) ||
                   (owner && has_words(words.text, owner->description, search))
               ? IN_DESCRIPTION
               : NO_MATCH;
}

static const char *why_idle(const Filler *filler, const char *key) {
    return ringfx_effect_why_idle(ringfx_document_effect(filler->document), key);
}

static Field *add(const Filler *filler, const char *key, const ringfx_value *value,
                  const char *name) {
    Form *form = filler->form;
    if (form->count == MOST_FIELDS)
        return NULL;
    Field *field = &form->fields[form->count++];
    *field = (Field){.key = key_format("%s", key),
                     .label = words_for(name),
                     .value = *value,
                     .section = filler->section,
                     .idle = why_idle(filler, key),
                     .element = key[strlen(key) - 1] == ']',
                     .end = form->count};
    return field;
}

static bool add_match(void *user, const char *key, const ringfx_value *value) {
    const Filler *filler = user;
    if (value->type == RINGFX_PROPERTY_GROUP || (filler->filter.only_changed && !value->stated))
        return true;
    Match found = match(filler, key, value->property);
    if (found != WHOLE_KEY && found != NO_MATCH && filler->wanted >= found && why_idle(filler, key))
        found = IDLE_MATCH;
    if (found == filler->wanted)
        add(filler, key, value, key_within_layer(key));
    return true;
}

static bool add_to_tree(void *user, const char *key, const ringfx_value *value) {
    const Filler *filler = user;
    if (!value->stated && (filler->filter.only_changed || why_idle(filler, key)))
        return false;
    Form *form = filler->form;
    if (!add(filler, key, value, strrchr(key, '.') + 1))
        return false;
    for (uint32_t i = 0; i < form->count; i++) {
        const size_t size = strlen(form->fields[i].key.text);
        if (strncmp(key, form->fields[i].key.text, size) == 0 && strchr(".[", key[size]))
            form->fields[i].end = form->count;
    }
    return true;
}

void form_fill(Form *form, const ringfx_document *document, uint32_t layer, FormFilter filter) {
    form->count = 0;
    Filler filler = {form, document, filter, {""}, "", WHOLE_KEY};
    const Key root = key_of_layer(layer);
    if (filter.search && filter.search[strspn(filter.search, " ")]) {
        filler.search_words = words_for(filter.search);
        for (; filler.wanted < NO_MATCH; filler.wanted++)
            keys_visit(document, root.text, add_match, &filler);
        return;
    }
    const ringfx_property_group *group = ringfx_effect_properties()->properties->group;
    for (size_t rank = 0; rank <= COUNT_OF(sections); rank++)
        for (uint32_t i = 0; i < group->property_count; i++) {
            const ringfx_property *property = &group->properties[i];
            filler.section = property->section;
            if (rank_of(property->section) == rank)
                keys_visit(document, key_format("%s.%s", root.text, property->name).text,
                           add_to_tree, &filler);
        }
}
