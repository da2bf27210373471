#include "random_edits.h"

#include "../../src/macros.h"
#include "../support/dice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_KEYS = 8
};

typedef enum Action {
    SET,
    SET_WILD_JSON,
    RESET,
    INSERT,
    COPY,
    MOVE,
    REMOVE
} Action;

typedef struct Drawn {
    ringfx_value value;
    ringfx_curve_key curve[MOST_KEYS];
    ringfx_gradient_key gradient[MOST_KEYS];
    float palette[MOST_KEYS][4];
} Drawn;

static bool same_floats(const void *a, const void *b, size_t size) {
    for (size_t i = 0; i < size / sizeof(float); i++)
        if (((const float *)a)[i] != ((const float *)b)[i])
            return false;
    return true;
}

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_curve(const ringfx_curve *a, const ringfx_curve *b) {
    return a->key_count == b->key_count &&
           same_floats(a->keys, b->keys, a->key_count * sizeof *a->keys);
}

static bool same_gradient(const ringfx_gradient *a, const ringfx_gradient *b) {
    return a->key_count == b->key_count &&
           same_floats(a->keys, b->keys, a->key_count * sizeof *a->keys);
}

static bool is_list(const ringfx_property *row) {
    return row->type == RINGFX_PROPERTY_LIST || row->type == RINGFX_PROPERTY_PALETTE;
}

static uint32_t differences(const ringfx_property_group *group, const char *a, const char *b);

static uint32_t list_differences(const ringfx_property *list, const char *a, const char *b) {
    const uint32_t count = *(const uint32_t *)(a + list->count_offset);
    if (count != *(const uint32_t *)(b + list->count_offset))
        return 1;
    if (list->type == RINGFX_PROPERTY_PALETTE)
        return !same_floats(*(const void *const *)(a + list->offset),
                            *(const void *const *)(b + list->offset), count * sizeof(float[4]));
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += differences(list->group,
                             *(const char *const *)(a + list->offset) + i * list->group->size,
                             *(const char *const *)(b + list->offset) + i * list->group->size);
    return found;
}

static bool same_field(ringfx_property_type type, const void *a, const void *b) {
    static const size_t float_sizes[] = {[RINGFX_PROPERTY_FLOAT] = sizeof(float),
                                         [RINGFX_PROPERTY_VEC2] = sizeof(float[2]),
                                         [RINGFX_PROPERTY_VEC3] = sizeof(float[3]),
                                         [RINGFX_PROPERTY_VEC4] = sizeof(float[4]),
                                         [RINGFX_PROPERTY_RANGE] = sizeof(ringfx_range),
                                         [RINGFX_PROPERTY_COLOR] = sizeof(ringfx_color_range)};
    switch (type) {
    case RINGFX_PROPERTY_BOOL:
        return *(const bool *)a == *(const bool *)b;
    case RINGFX_PROPERTY_UINT:
    case RINGFX_PROPERTY_ENUM:
        return memcmp(a, b, sizeof(uint32_t)) == 0;
    case RINGFX_PROPERTY_CURVE:
        return same_curve(a, b);
    case RINGFX_PROPERTY_GRADIENT:
        return same_gradient(a, b);
    case RINGFX_PROPERTY_NAME:
    case RINGFX_PROPERTY_SOURCE:
    case RINGFX_PROPERTY_PATH:
        return same_text(*(const char *const *)a, *(const char *const *)b);
    case RINGFX_PROPERTY_TEXTURE:
    case RINGFX_PROPERTY_MESH:
    case RINGFX_PROPERTY_FIELD:
        return memcmp(a, b, sizeof(uint64_t)) == 0;
    default:
        return same_floats(a, b, float_sizes[type]);
    }
}

static uint32_t differences(const ringfx_property_group *group, const char *a, const char *b) {
    uint32_t found = 0;
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *row = &group->properties[i];
        if (is_list(row))
            found += list_differences(row, a, b);
        else if (row->type == RINGFX_PROPERTY_GROUP)
            found += differences(row->group, a + row->offset, b + row->offset);
        else
            found += !same_field(row->type, a + row->offset, b + row->offset);
    }
    return found;
}

static uint32_t effect_differences(const ringfx_effect_desc *a, const ringfx_effect_desc *b) {
    return differences(ringfx_effect_properties(), (const char *)a, (const char *)b);
}

bool same_effect(const ringfx_effect_desc *a, const ringfx_effect_desc *b) {
    return same_text(a->name, b->name) && effect_differences(a, b) == 0;
}

static bool one_in(Editor *editor, uint32_t count) {
    return roll(&editor->dice, count) == 0;
}

/* Any bits, or a number such as people type; now and then past its limits. */
static float draw_float(Editor *editor, double min, double max) {
    float value = (float)roll(&editor->dice, 2001) / (one_in(editor, 2) ? 100 : 2000);
    if (one_in(editor, 3)) {
        const uint32_t bits = roll(&editor->dice, INT32_MAX);
        memcpy(&value, &bits, sizeof value);
    }
    if (min < 0 && one_in(editor, 2))
        value = -value;
    if (one_in(editor, 50) || (value >= min && value <= max))
        return value;
    return one_in(editor, 2) ? 1 : 0.5F;
}

static void draw_color(Editor *editor, float color[4]) {
    for (int i = 0; i < 3; i++)
        color[i] = 1 + (float)roll(&editor->dice, 3) * draw_float(editor, 0, 10);
    color[3] = one_in(editor, 2) ? 1 : draw_float(editor, 0, 1);
}

static const char *draw_text(Editor *editor, const ringfx_property *property) {
    static const char *const names[] = {"a",       "b",         "glow",   "0",
                                        "1",       "2",         "é火",    "\"},",
                                        "\\u0000", "// no\t/*", "x\n\1y", "images/a.png"};
    static const char *const sources[] = {"void ringfx_spawn() {}\n",
                                          "void ringfx_spawn() {\n\t// \"\\\r\n}\n",
                                          "float a;\n\nvoid ringfx_spawn() {}\n\n"};
    if (property->type == RINGFX_PROPERTY_SOURCE)
        return sources[roll(&editor->dice, COUNT_OF(sources))];
    if (property->choices)
        return property->choices[roll(&editor->dice, (uint32_t)property->max + 1)];
    if (editor->wild && one_in(editor, 2))
        return editor->wild;
    return one_in(editor, 10) ? NULL : names[roll(&editor->dice, COUNT_OF(names))];
}

/* Fills every field, as all but those of the type are to be ignored. */
static void draw_value(Editor *editor, const ringfx_property *property, Drawn *drawn) {
    ringfx_value *value = &drawn->value;
    *value = (ringfx_value){.type = property->type, .on = one_in(editor, 2)};
    value->whole = roll(&editor->dice, (uint32_t)MIN(property->max + 2, INT32_MAX));
    value->number = one_in(editor, 8) ? 0 : draw_float(editor, property->min, property->max);
    for (int i = 0; i < 4; i++)
        value->vector[i] = one_in(editor, 3) ? 0 : draw_float(editor, property->min, property->max);
    value->range.min = value->range.max = value->number;
    if (one_in(editor, 2))
        value->range.max += draw_float(editor, 0, 9);
    draw_color(editor, value->color.min);
    memcpy(value->color.max, value->color.min, sizeof value->color.max);
    if (one_in(editor, 2))
        draw_color(editor, value->color.max);
    const uint32_t count = roll(&editor->dice, MOST_KEYS + 1);
    for (uint32_t i = 0; i < count; i++) {
        drawn->curve[i].time = drawn->gradient[i].time = (float)i / MOST_KEYS;
        drawn->curve[i].value = one_in(editor, 2) ? 1 : draw_float(editor, 0, 1);
        draw_color(editor, drawn->gradient[i].color);
        draw_color(editor, drawn->palette[i]);
    }
    value->curve = (ringfx_curve){drawn->curve, count};
    value->gradient = (ringfx_gradient){drawn->gradient, count};
    value->palette = (const float(*)[4])drawn->palette;
    if (property->type == RINGFX_PROPERTY_PALETTE)
        value->whole = count;
    if (property->type == RINGFX_PROPERTY_MESH && one_in(editor, 3)) {
        value->file = draw_text(editor, property);
        return;
    }
    const bool hosted = property->type >= RINGFX_PROPERTY_TEXTURE && one_in(editor, 2);
    *(hosted ? &value->host : &value->text) = draw_text(editor, property);
}

static bool same_value(const ringfx_value *a, const ringfx_value *b) {
    switch (a->type) {
    case RINGFX_PROPERTY_BOOL:
        return a->on == b->on;
    case RINGFX_PROPERTY_UINT:
    case RINGFX_PROPERTY_ENUM:
        return a->whole == b->whole;
    case RINGFX_PROPERTY_FLOAT:
        return a->number == b->number;
    case RINGFX_PROPERTY_PALETTE:
        return a->palette_count == b->palette_count &&
               same_floats(a->palette, b->palette, a->palette_count * sizeof *a->palette);
    case RINGFX_PROPERTY_VEC2:
    case RINGFX_PROPERTY_VEC3:
    case RINGFX_PROPERTY_VEC4:
        return same_field(a->type, a->vector, b->vector);
    case RINGFX_PROPERTY_RANGE:
        return same_field(a->type, &a->range, &b->range);
    case RINGFX_PROPERTY_COLOR:
        return same_field(a->type, &a->color, &b->color);
    case RINGFX_PROPERTY_CURVE:
        return same_curve(&a->curve, &b->curve);
    case RINGFX_PROPERTY_GRADIENT:
        return same_gradient(&a->gradient, &b->gradient);
    default:
        return same_text(a->text, b->text) && same_text(a->host, b->host) &&
               same_text(a->file, b->file);
    }
}

static void extend_key(Editor *editor, const char *name, uint32_t index) {
    const size_t used = strlen(editor->key), room = sizeof editor->key - used;
    if (name)
        snprintf(editor->key + used, room, "%s%s", used ? "." : "", name);
    else
        snprintf(editor->key + used, room, "[%u]", index);
}

/* Walks down from the top to a key or an element, and chooses what to do to it. */
static Action draw_place(Editor *editor, ringfx_value *found) {
    editor->key[0] = '\0';
    for (const ringfx_property_group *group = ringfx_effect_properties();;) {
        const ringfx_property *row = &group->properties[roll(&editor->dice, group->property_count)];
        /* Most rows are plain values, and lists would otherwise be rare. */
        if (!row->group)
            row = &group->properties[roll(&editor->dice, group->property_count)];
        extend_key(editor, row->name, 0);
        if (ringfx_document_get(editor->document, editor->key, found) != RINGFX_OK)
            abort();
        if (one_in(editor, row->required ? 40 : 8))
            return RESET;
        if (editor->wild && one_in(editor, 8))
            return SET_WILD_JSON;
        if (!row->group && (!is_list(row) || one_in(editor, 2)))
            return SET;
        if (is_list(row)) {
            const bool stop =
                !row->group || found->whole == 0 || one_in(editor, row->required ? 8 : 2);
            const Action action = found->whole ? INSERT + roll(&editor->dice, 4) : INSERT;
            extend_key(editor, NULL,
                       roll(&editor->dice, found->whole + (stop && action == INSERT)));
            if (stop)
                return action;
        }
        group = row->group;
    }
}

static ringfx_result insert(Editor *editor, const ringfx_property *list) {
    const char *json = strcmp(list->name, "children") == 0       ? "{\"layer\": \"1\"}"
                       : strcmp(list->name, "parameters") == 0   ? "{\n\"name\": \"p\" // why\n}"
                       : strcmp(list->name, "pixel_images") == 0 ? "{\"texture\": \"a.png\"}"
                                                                 : NULL;
    return ringfx_document_insert(editor->document, editor->key, json, 0);
}

static ringfx_result act(Editor *editor, Action action, const ringfx_value *found, Drawn *drawn) {
    ringfx_document *document = editor->document;
    ringfx_value original;
    switch (action) {
    case SET:
        draw_value(editor, found->property, drawn);
        return ringfx_document_set(document, editor->key, &drawn->value);
    case SET_WILD_JSON:
        return ringfx_document_set_json(document, editor->key, editor->wild, 0);
    case RESET:
        return ringfx_document_reset(document, editor->key);
    case INSERT:
        return insert(editor, found->property);
    case COPY:
        TRY(ringfx_document_get(document, editor->key, &original));
        return ringfx_document_insert(document, editor->key, original.json.data,
                                      original.json.size);
    case MOVE:
        return ringfx_document_move(document, editor->key, roll(&editor->dice, found->whole));
    default:
        return ringfx_document_remove(document, editor->key);
    }
}

/* A name, GLSL, or a key of collision may change other fields with it. */
static const char *judge_set(const Editor *editor, const ringfx_document *before,
                             const ringfx_value *wanted) {
    ringfx_value now;
    if (ringfx_document_get(editor->document, editor->key, &now) != RINGFX_OK ||
        !same_value(wanted, &now))
        return "the value that was set is not the one that is got";
    if (!strstr(editor->key, ".name") && !strstr(editor->key, "glsl") &&
        !strstr(editor->key, ".collision") &&
        effect_differences(ringfx_document_effect(before),
                           ringfx_document_effect(editor->document)) > 1)
        return "setting one key changed another";
    return NULL;
}

static const char *judge_restating(const Editor *editor, const ringfx_document *before,
                                   const ringfx_value *value) {
    const bool same =
        ringfx_document_set(editor->document, editor->key, value) == RINGFX_OK &&
        same_text(ringfx_document_text(before), ringfx_document_text(editor->document));
    return same ? NULL : "setting a key to the value that it has changed the text";
}

static ringfx_result open_copy(const Editor *editor, ringfx_document **copy) {
    ringfx_document_desc desc = editor->desc;
    desc.text = ringfx_document_text(editor->document);
    desc.text_size = 0;
    return ringfx_document_open(&desc, copy);
}

static const char *judge_round_trip(const Editor *editor) {
    ringfx_document *again;
    if (open_copy(editor, &again) != RINGFX_OK)
        return "what was written cannot be read";
    const bool same =
        same_effect(ringfx_document_effect(again), ringfx_document_effect(editor->document));
    ringfx_document_destroy(again);
    return same ? NULL : "what was written gives another descriptor";
}

static const char *judge(Editor *editor, const ringfx_document *before, Action action,
                         ringfx_result result, const ringfx_value *wanted) {
    if (editor->wrote_bad_syntax)
        return "the writer broke the syntax";
    if (editor->messages != (result != RINGFX_OK))
        return "a refusal, and nothing else, gets one message";
    if (result != RINGFX_OK) {
        editor->refused++;
        const bool same =
            same_text(ringfx_document_text(before), ringfx_document_text(editor->document)) &&
            same_effect(ringfx_document_effect(before), ringfx_document_effect(editor->document));
        return same ? NULL : "a refused edit changed something";
    }
    editor->accepted++;
    const char *broken = action == SET ? judge_set(editor, before, wanted) : NULL;
    return broken ? broken : judge_round_trip(editor);
}

/* Bad values are refused by their key. A fault in the syntax of the whole text is the writer's. */
static void listen(void *user, const char *message) {
    Editor *editor = user;
    const char *sentence = strstr(message, ": ");
    editor->wrote_bad_syntax |= sentence && strncmp(sentence, ": line ", strlen(": line ")) == 0 &&
                                !strstr(sentence, "nesting is deeper");
    editor->messages += !sentence || strncmp(sentence, ": warning: ", strlen(": warning: ")) != 0;
}

ringfx_result editor_open(Editor *editor) {
    editor->desc.log = (ringfx_log){listen, editor};
    return ringfx_document_open(&editor->desc, &editor->document);
}

const char *edit_at_random(Editor *editor) {
    ringfx_document *before;
    if (open_copy(editor, &before) != RINGFX_OK)
        return "the document cannot be read";
    ringfx_value found;
    Drawn drawn = {0};
    const Action action = draw_place(editor, &found);
    const char *broken = action == SET ? judge_restating(editor, before, &found) : NULL;
    if (!broken) {
        editor->messages = 0;
        const ringfx_result result = act(editor, action, &found, &drawn);
        broken = judge(editor, before, action, result, &drawn.value);
    }
    ringfx_document_destroy(before);
    return broken;
}
