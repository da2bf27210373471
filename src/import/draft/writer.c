#include "draft/writer.h"

#include <cJSON.h>
#include <ringfx/property.h>

#include <stdlib.h>

enum {
    LINE_WIDTH = 100
};

typedef struct Writer {
    Job *job;
    Draft *draft;
    AssetName *name_of;
} Writer;

typedef struct Parts {
    const char **texts;
    uint32_t count;
} Parts;

static void add(Job *job, Parts *parts, const char *text) {
    *PUSH(job, const char *, parts->texts, parts->count) = text;
}

/* On one line if that fits, and otherwise with a line for each part or, in a list of rows, for as
 * many as fit. */
static const char *join(Job *job, Parts parts, const char *brackets, int depth) {
    size_t width = 2 * (size_t)depth + 24;
    for (uint32_t i = 0; i < parts.count; i++)
        width += strchr(parts.texts[i], '\n') ? LINE_WIDTH : strlen(parts.texts[i]) + 2;
    const bool broken = width > LINE_WIDTH || depth <= 2;
    const char *pad = *brackets == '{' && parts.count ? " " : "";
    Text text = {0};
    size_t column = LINE_WIDTH;
    text_print(job, &text, "%c", brackets[0]);
    for (uint32_t i = 0; i < parts.count; i++) {
        const char *part = parts.texts[i], *comma = i ? "," : "";
        if (broken && (*part != '[' || column + strlen(part) + 2 > LINE_WIDTH)) {
            text_print(job, &text, "%s\n%*s%s", comma, 2 * depth + 2, "", part);
            column = 2 * (size_t)depth + 2;
        } else {
            text_print(job, &text, "%s%s", i ? ", " : pad, part);
        }
        column += strlen(part) + 2;
    }
    if (broken)
        text_print(job, &text, "\n%*s%c", 2 * depth, "", brackets[1]);
    else
        text_print(job, &text, "%s%c", pad, brackets[1]);
    return text.bytes;
}

static const char *quoted(Job *job, const char *text) {
    const size_t size = 6 * strlen(text) + 8;
    char *json = job_take(job, size, 1);
    cJSON string = {.type = cJSON_String, .valuestring = job_copy(job, text, strlen(text))};
    cJSON_PrintPreallocated(&string, json, (int)size, false);
    return json;
}

static const char *number(Job *job, double value, double least, double most) {
    value = fmax(least, fmin(isnan(value) ? 0 : value, most));
    return fabs(value) < 1e-12 ? "0"
                               : job_format(job, fabs(value) >= 1000 ? "%.0f" : "%.4g", value);
}

/* What is tiny beside the largest is left over from rounding. */
static const char *row(Job *job, const ringfx_property *key, const float *values, uint32_t count,
                       bool is_color) {
    Parts parts = {0};
    float largest = 0;
    for (uint32_t i = 0; i < count; i++)
        largest = fmaxf(largest, fabsf(values[i]));
    for (uint32_t i = 0; i < count; i++)
        add(job, &parts,
            number(job, fabsf(values[i]) < 1e-5F * fminf(largest, 10) ? 0 : values[i], key->min,
                   is_color && i == 3 ? 1 : key->max));
    parts.count -= is_color && same(parts.texts[3], "1");
    return join(job, parts, "[]", 3);
}

static const char *curve(Job *job, const ringfx_property *key, ringfx_curve keys, int depth) {
    Parts parts = {0};
    for (const ringfx_curve_key *at = keys.keys; parts.count < keys.key_count; at++)
        add(job, &parts,
            job_format(job, "[%s, %s]", number(job, round(at->time * 1e4) / 1e4, 0, 1),
                       number(job, fabsf(at->value) < 1e-6F ? 0 : at->value, key->min, key->max)));
    return parts.count ? join(job, parts, "[]", depth) : NULL;
}

static const char *gradient(Job *job, const ringfx_property *key, ringfx_gradient keys, int depth) {
    Parts parts = {0};
    for (const ringfx_gradient_key *at = keys.keys; parts.count < keys.key_count; at++)
        add(job, &parts,
            job_format(job, "[%s, %s]", number(job, round(at->time * 1e4) / 1e4, 0, 1),
                       row(job, key, at->color, 4, true)));
    return parts.count ? join(job, parts, "[]", depth) : NULL;
}

static const char *pair(Job *job, const char *a, const char *b) {
    return same(a, b) ? a : job_format(job, "[%s, %s]", a, b);
}

static const char *unless_default(Job *job, const ringfx_property *key, const char *text) {
    return same(text, "0") || same(text, number(job, key->default_value, 0, 1e9)) ? NULL : text;
}

static const char *vector(Job *job, const ringfx_property *key, const float *values,
                          uint32_t count) {
    const char *text = row(job, key, values, count, false);
    const bool plain =
        strspn(text, "[0, ]") == strlen(text) ||
        (key->zero_means_ones && (same(text, "[1, 1]") || same(text, "[1, 1, 1]"))) ||
        (key->default_value == 1 && same(text, "[0, 1, 0]"));
    return plain ? NULL : text;
}

static const char *color(Job *job, const ringfx_property *key, const ringfx_color_range *range) {
    const char *text =
        pair(job, row(job, key, range->min, 4, true), row(job, key, range->max, 4, true));
    return same(text, "[1, 1, 1]") || same(text, "[0, 0, 0, 0]") ? NULL : text;
}

static const char *asset(const Writer *writer, uint64_t id, bool is_mesh) {
    if (!id)
        return NULL;
    Asset *used = &writer->draft->assets[id - 1];
    if (!used->extension)
        return quoted(writer->job, used->name);
    const char *name = quoted(writer->job, writer->name_of(writer->draft, used));
    return is_mesh ? job_format(writer->job, "{ \"file\": %s }", name) : name;
}

static const char *group(const Writer *writer, const ringfx_property_group *keys, const char *owner,
                         int depth, bool always);

static const char *list(const Writer *writer, const ringfx_property *key, const char *owner,
                        int depth) {
    const char *items = *(const char *const *)(owner + key->offset);
    Parts parts = {0};
    for (uint32_t i = 0; i < *(const uint32_t *)(owner + key->count_offset); i++)
        add(writer->job, &parts,
            key->group ? group(writer, key->group, items + i * key->group->size, depth + 1, true)
                       : row(writer->job, key, (const float *)items + 4 * i, 4, true));
    return parts.count ? join(writer->job, parts, "[]", depth) : NULL;
}

/* NULL for a default. */
static const char *value(const Writer *writer, const ringfx_property *key, const char *owner,
                         int depth) {
    Job *job = writer->job;
    const void *field = owner + key->offset;
    const float *floats = field;
    const uint32_t *word = field;
    switch (key->type) {
    case RINGFX_PROPERTY_BOOL:
        return *(const bool *)field ? "true" : NULL;
    case RINGFX_PROPERTY_FLOAT:
        return unless_default(job, key, number(job, *floats, key->min, key->max));
    case RINGFX_PROPERTY_UINT:
        return unless_default(job, key, number(job, *word, key->min, key->max));
    case RINGFX_PROPERTY_ENUM:
        return *word ? quoted(job, key->choices[*word]) : NULL;
    case RINGFX_PROPERTY_VEC2:
        return vector(job, key, floats, 2);
    case RINGFX_PROPERTY_VEC3:
        return vector(job, key, floats, 3);
    case RINGFX_PROPERTY_RANGE:
        return unless_default(
            job, key,
            pair(job,
                 number(job, fminf(bounded(floats[0]), bounded(floats[1])), key->min, key->max),
                 number(job, fmaxf(bounded(floats[0]), bounded(floats[1])), key->min, key->max)));
    case RINGFX_PROPERTY_COLOR:
        return color(job, key, field);
    case RINGFX_PROPERTY_CURVE:
        return curve(job, key, *(const ringfx_curve *)field, depth);
    case RINGFX_PROPERTY_GRADIENT:
        return gradient(job, key, *(const ringfx_gradient *)field, depth);
    case RINGFX_PROPERTY_NAME:
        return *(const char *const *)field ? quoted(job, *(const char *const *)field) : NULL;
    case RINGFX_PROPERTY_TEXTURE:
    case RINGFX_PROPERTY_MESH:
        return asset(writer, *(const uint64_t *)field, key->type == RINGFX_PROPERTY_MESH);
    case RINGFX_PROPERTY_GROUP:
        return group(writer, key->group, field, depth, false);
    case RINGFX_PROPERTY_LIST:
    case RINGFX_PROPERTY_PALETTE:
        return list(writer, key, owner, depth);
    default: /* no import has GLSL or fields */
        return NULL;
    }
}

static const char *group(const Writer *writer, const ringfx_property_group *keys, const char *owner,
                         int depth, bool always) {
    Parts parts = {0};
    for (const ringfx_property *key = keys->properties;
         key < keys->properties + keys->property_count; key++) {
        const char *text = value(writer, key, owner, depth + 1);
        always |= text != NULL;
        if (!text && key->required)
            text = key->choices ? quoted(writer->job, key->choices[0]) : "0";
        /* A collision that a file has is enabled. */
        if (text && !same(key->name, "enabled"))
            add(writer->job, &parts, job_format(writer->job, "\"%s\": %s", key->name, text));
    }
    return always ? join(writer->job, parts, "{}", depth) : NULL;
}

const char *write_effect(Draft *draft, AssetName *name_of) {
    const Writer writer = {draft->job, draft, name_of};
    const ringfx_property_group *keys = ringfx_effect_properties()->properties->group;
    Parts layers = {0};
    for (uint32_t i = 0; i < draft->layer_count; i++)
        add(draft->job, &layers,
            group(&writer, keys, (const char *)&draft->layers[i]->desc, 2, true));
    return job_format(draft->job, "{\n  \"version\": 1,\n  \"layers\": %s\n}\n",
                      join(draft->job, layers, "[]", 1));
}
