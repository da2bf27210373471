/* Whether a key could have any effect. A copy of its layer is given a value for it, or each choice
 * in turn, and is asked for the warning that a review would give. So a key that switches its own
 * object on, such as noise.strength, is never idle. */
#include "particles/describe/effect_check.h"

#include <stdlib.h>
#include <string.h>

/* Only these lists have elements whose keys depend on each other. */
typedef union Element {
    ringfx_burst burst;
    ringfx_force_desc force;
    ringfx_child child;
} Element;

typedef struct Trial {
    ringfx_layer_desc layer;
    Parents parents;
    const void *list; /* the layer's field for the list that the key lies in, or NULL */
    Element element;
} Trial;

static void fill_floats(void *field, size_t count) {
    for (size_t i = 0; i < count; i++)
        ((float *)field)[i] = 1;
}

/* Traits tell only zero from the rest, and follow no pointer but to the elements of lists. */
static void give_value(const ringfx_property *property, void *field, uint32_t choice) {
    switch (property->type) {
    case RINGFX_PROPERTY_BOOL:
        *(bool *)field = true;
        break;
    case RINGFX_PROPERTY_UINT:
    case RINGFX_PROPERTY_ENUM:
        *(uint32_t *)field = property->type == RINGFX_PROPERTY_ENUM ? choice : 1;
        break;
    case RINGFX_PROPERTY_FLOAT:
    case RINGFX_PROPERTY_RANGE:
    case RINGFX_PROPERTY_VEC2:
    case RINGFX_PROPERTY_VEC3:
    case RINGFX_PROPERTY_VEC4:
        fill_floats(field, 1);
        break;
    case RINGFX_PROPERTY_COLOR:
        fill_floats(field, 8);
        break;
    case RINGFX_PROPERTY_CURVE:
        ((ringfx_curve *)field)->key_count = 1;
        break;
    case RINGFX_PROPERTY_GRADIENT:
        ((ringfx_gradient *)field)->key_count = 1;
        break;
    case RINGFX_PROPERTY_TEXTURE:
    case RINGFX_PROPERTY_MESH:
    case RINGFX_PROPERTY_FIELD:
        *(uint64_t *)field = 1;
        break;
    case RINGFX_PROPERTY_SOURCE:
        *(const char **)field = "";
        break;
    default:
        break;
    }
}

static ringfx_phrase path_to(const char *outer, const ringfx_property *property) {
    return ringfx_phrase_format("%s%s%s", outer, *outer ? "." : "", property->name);
}

static const char *judge(Trial *trial, const char *path, const ringfx_property *property,
                         char *field);

static const char *judge_object(Trial *trial, const char *path, const ringfx_property_group *group,
                                char *fields) {
    const char *first = NULL;
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        const char *warning =
            judge(trial, path_to(path, property).text, property, fields + property->offset);
        if (!warning)
            return NULL;
        first = first ? first : warning;
    }
    return first;
}

static const char *judge(Trial *trial, const char *path, const ringfx_property *property,
                         char *field) {
    if (property->type == RINGFX_PROPERTY_GROUP)
        return judge_object(trial, path, property->group, field);
    const Trial before = *trial;
    const uint32_t last = property->type == RINGFX_PROPERTY_ENUM ? (uint32_t)property->max : 1;
    const char *warning = "";
    for (uint32_t choice = 1; warning && choice <= last; choice++) {
        give_value(property, field, choice);
        warning =
            ringfx_idle_warning(&trial->layer, trial->parents, path, trial->list, &trial->element);
    }
    *trial = before;
    return warning;
}

/* Moves past "[2]". False if there is no such index. */
static bool read_index(const char **key, uint32_t count, uint32_t *index) {
    char *end = NULL;
    const unsigned long number = **key == '[' ? strtoul(*key + 1, &end, 10) : count;
    if (number >= count || *end != ']')
        return false;
    *key = end + 1;
    *index = (uint32_t)number;
    return true;
}

static const char *follow(Trial *trial, const char *outer, const ringfx_property_group *group,
                          char *fields, const char *key) {
    if (*key != '.')
        return *key ? NULL : judge_object(trial, outer, group, fields);
    const size_t size = strcspn(++key, ".[");
    const ringfx_property *property = group->properties, *end = property + group->property_count;
    while (property < end && (strncmp(property->name, key, size) != 0 || property->name[size]))
        property++;
    if (property == end)
        return NULL;
    const ringfx_phrase path = path_to(outer, property);
    char *field = fields + property->offset;
    key += size;
    if (!*key)
        return judge(trial, path.text, property, field);
    if (property->type == RINGFX_PROPERTY_GROUP)
        return follow(trial, path.text, property->group, field, key);
    uint32_t index;
    if (property->type != RINGFX_PROPERTY_LIST || property->group->size > sizeof(Element) ||
        !read_index(&key, *(const uint32_t *)(fields + property->count_offset), &index))
        return NULL;
    trial->list = field;
    memcpy(&trial->element, *(const char **)field + index * property->group->size,
           property->group->size);
    return follow(trial, ringfx_phrase_format("%s[]", path.text).text, property->group,
                  (char *)&trial->element, key);
}

const char *ringfx_effect_why_idle(const ringfx_effect_desc *desc, const char *key) {
    const ringfx_property *layers = ringfx_effect_properties()->properties;
    uint32_t index;
    if (!desc || !desc->layers || !key || strncmp(key, layers->name, strlen(layers->name)) != 0)
        return NULL;
    key += strlen(layers->name);
    if (!read_index(&key, desc->layer_count, &index))
        return NULL;
    Trial trial = {.layer = desc->layers[index], .parents = ringfx_parents_of(desc, index)};
    return follow(&trial, "", layers->group, (char *)&trial.layer, key);
}
