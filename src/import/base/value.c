#include "base/value.h"

#include <math.h>
#include <stdlib.h>

Value *value_get(const Value *map, const char *key) {
    for (uint32_t i = value_length(map); i-- > 0;) {
        Value *entry = &map->items[i];
        if (entry->key && same(entry->key, key)) {
            entry->used = true;
            return entry;
        }
    }
    return NULL;
}

Value *value_item(const Value *list, uint32_t index) {
    return index < value_length(list) ? &list->items[index] : NULL;
}

const char *value_text(const Value *value) {
    return value && value->text ? value->text : "";
}

float bounded(double number) {
    return isnan(number) ? 0 : (float)fmax(-1e9, fmin(number, 1e9));
}

float value_number(const Value *value, float absent) {
    const char *text = value_text(value);
    char *end = NULL;
    const double number = strtod(text, &end);
    return end != text           ? bounded(number)
           : same(text, "true")  ? 1
           : same(text, "false") ? 0
                                 : absent;
}

Value *value_unused(Job *job, const Value *map) {
    Value *copy = NEW(job, Value);
    for (uint32_t i = 0; i < value_length(map); i++) {
        Value *entry = PUSH(job, Value, copy->items, copy->count);
        *entry = map->items[i];
        entry->used = false;
    }
    return copy;
}

bool is_one_of(const char *text, const char *words) {
    while (*words) {
        const size_t length = strcspn(words, " *");
        if (strncmp(text, words, length) == 0 && (words[length] == '*' || !text[length]))
            return true;
        words += length + strspn(words + length, " *");
    }
    return false;
}

typedef struct IndexEntry {
    const char *name;
    void *thing;
} IndexEntry;

static IndexEntry *place_of(const Index *index, const char *name) {
    uint64_t hash = 0;
    for (const char *c = name; *c; c++)
        hash = (hash ^ hash >> 29 ^ (unsigned char)*c) * 0x9E3779B97F4A7C15U;
    size_t at = (size_t)(hash >> 32) % index->capacity;
    while (index->entries[at].name && !same(index->entries[at].name, name))
        at = (at + 1) % index->capacity;
    return &index->entries[at];
}

void *index_find(const Index *index, const char *name) {
    return index->count ? place_of(index, name)->thing : NULL;
}

void index_put(Job *job, Index *index, const char *name, void *thing) {
    if (2 * index->count >= index->capacity) {
        const Index old = *index;
        index->capacity = MAX(2 * old.capacity, 16);
        index->entries = job_take(job, index->capacity, sizeof(IndexEntry));
        for (size_t i = 0; i < old.capacity; i++)
            if (old.entries[i].name)
                *place_of(index, old.entries[i].name) = old.entries[i];
    }
    IndexEntry *entry = place_of(index, name);
    index->count += !entry->name;
    *entry = (IndexEntry){name, thing};
}
