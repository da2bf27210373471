#include "keys.h"

#include <string.h>

enum {
    COMPARED_BYTES = 32,
    SHORTEST_PREFIX = 3
};

/* How unlike two keys are. A key in the wrong object beats one typing slip, which beats an
 * unfinished key, which beats two slips. */
enum {
    MISPLACED_COST = 1,
    EDIT_COST = 2,
    UNFINISHED_COST = 3
};

typedef struct Suggestion {
    const char *group, *key; /* group is NULL for a key of the same object */
    size_t cost;
} Suggestion;

static const char *const file_keys[] = {"version", "$schema"};

static const char *key_at(const Node *object, const ringfx_property_group *group, uint32_t index) {
    if (index < group->property_count)
        return group->properties[index].name;
    index -= group->property_count;
    return !object->parent && index < COUNT_OF(file_keys) ? file_keys[index] : NULL;
}

/* Not tolower, which follows the locale. */
static int lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* Levenshtein's distance, one row at a time. */
static size_t edit_distance(const char *typed, const char *known) {
    const size_t size = MIN(strlen(typed), COMPARED_BYTES);
    size_t row[COMPARED_BYTES + 1];
    for (size_t i = 0; i <= COMPARED_BYTES; i++)
        row[i] = i;
    for (; *known; known++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= size; i++) {
            const size_t replaced = diagonal + (lower_case(typed[i - 1]) != *known);
            const size_t shifted = MIN(row[i], row[i - 1]) + 1;
            diagonal = row[i];
            row[i] = MIN(replaced, shifted);
        }
    }
    return row[size];
}

static size_t cost_of(const char *typed, const char *known) {
    const size_t cost = EDIT_COST * edit_distance(typed, known);
    const bool unfinished = strlen(typed) >= SHORTEST_PREFIX && strstr(known, typed) == known;
    return unfinished ? MIN(cost, UNFINISHED_COST) : cost;
}

static void consider(Suggestion *best, Suggestion candidate) {
    if (candidate.cost < best->cost)
        *best = candidate;
}

static Suggestion nearest(const Node *object, const ringfx_property_group *group,
                          const char *typed) {
    Suggestion best = {.key = "", .cost = SIZE_MAX};
    const char *key;
    for (uint32_t i = 0; (key = key_at(object, group, i)) != NULL; i++)
        consider(&best, (Suggestion){NULL, key, cost_of(typed, key)});
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *outer = &group->properties[i];
        for (uint32_t k = 0; outer->group && k < outer->group->property_count; k++) {
            key = outer->group->properties[k].name;
            consider(&best, (Suggestion){outer->name, key, cost_of(typed, key) + MISPLACED_COST});
        }
    }
    return best;
}

static bool is_known(const Node *object, const ringfx_property_group *group, const char *typed) {
    const char *key;
    for (uint32_t i = 0; (key = key_at(object, group, i)) != NULL; i++)
        if (strcmp(key, typed) == 0)
            return true;
    return false;
}

/* With more than half of the letters wrong, the nearest key is a matter of chance. */
static bool is_plausible(const char *typed, const char *known) {
    return cost_of(typed, known) <= strlen(typed) || strstr(typed, known);
}

static ringfx_result refuse_unknown(const Node *member, Suggestion suggestion) {
    const ringfx_phrase place = ringfx_node_place(member);
    if (!is_plausible(member->json->string, suggestion.key))
        return REPORT(member->loader, RINGFX_INVALID,
                      "%s is an unknown key, and no known one is like it", place.text);
    if (suggestion.group)
        return REPORT(member->loader, RINGFX_INVALID,
                      "%s is an unknown key; did you mean \"%s\" inside \"%s\"?", place.text,
                      suggestion.key, suggestion.group);
    return REPORT(member->loader, RINGFX_INVALID, "%s is an unknown key; did you mean \"%s\"?",
                  place.text, suggestion.key);
}

ringfx_result ringfx_check_keys(const Node *object, const ringfx_property_group *group) {
    for (const cJSON *json = object->json->child; json; json = json->next) {
        const Node first = ringfx_node_member(object, json->string);
        if (!is_known(object, group, json->string))
            return refuse_unknown(&first, nearest(object, group, json->string));
        if (first.json != json)
            return REPORT(object->loader, RINGFX_INVALID,
                          "%s is a duplicate key; each may be given once",
                          ringfx_node_place(&first).text);
    }
    return RINGFX_OK;
}
