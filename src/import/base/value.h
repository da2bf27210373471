/* What a scene file says, as a tree. Everything here takes NULL for a value that is not there. */
#ifndef RINGFX_IMPORT_VALUE_H
#define RINGFX_IMPORT_VALUE_H

#include "base/job.h"

#include <string.h>

enum {
    DEEPEST_VALUE = 64
};

typedef struct Value {
    const char *key;     /* in a map */
    const char *text;    /* of a scalar, or the name in Godot's Vector3(1, 2, 3) */
    struct Value *items; /* of a list or a map */
    float *numbers;      /* in place of items, for a call that has only numbers */
    uint32_t count;      /* of either */
    bool used;           /* value_get has found it */
    void *file;          /* what its references are relative to */
} Value;

/* The last entry with that key. */
Value *value_get(const Value *map, const char *key);
Value *value_item(const Value *list, uint32_t index);

static inline uint32_t value_length(const Value *list) {
    return list && list->items ? list->count : 0;
}

/* "" if it has none. */
const char *value_text(const Value *value);

/* Within 1e9 of zero. "true" is 1. */
float value_number(const Value *value, float absent);

/* A copy with no entry used. */
Value *value_unused(Job *job, const Value *map);

static inline float number_at(const Value *map, const char *key, float absent) {
    return value_number(value_get(map, key), absent);
}

static inline int choice_at(const Value *map, const char *key, int absent) {
    return (int)number_at(map, key, (float)absent);
}

static inline bool flag_at(const Value *map, const char *key, bool absent) {
    return number_at(map, key, absent) != 0;
}

static inline const char *text_at(const Value *map, const char *key) {
    return value_text(value_get(map, key));
}

static inline bool same(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

static inline bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Whether it is one of the words, which have spaces between them. A last '*' stands for any end. */
bool is_one_of(const char *text, const char *words);

/* Within 1e9 of zero, and 0 for NaN. */
float bounded(double number);

/* Things by their names. The names must last. */
typedef struct Index {
    struct IndexEntry *entries;
    size_t count, capacity;
} Index;

void *index_find(const Index *index, const char *name);
void index_put(Job *job, Index *index, const char *name, void *thing);

#endif
