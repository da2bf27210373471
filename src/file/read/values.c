#include "values.h"

#include "suggest.h"
#include "text/hex_color.h"

#include <stdio.h>
#include <string.h>

static bool is_number_within(const cJSON *json, double min, double max) {
    return cJSON_IsNumber(json) && json->valuedouble >= min && json->valuedouble <= max;
}

static ringfx_result read_between(const Node *node, const ringfx_property *property, double min,
                                  double max, float *value) {
    if (!is_number_within(node->json, min, max))
        return REFUSE_FOR(node, property);
    *value = (float)node->json->valuedouble;
    return RINGFX_OK;
}

static ringfx_result read_float(const Node *node, const ringfx_property *property, float *value) {
    return read_between(node, property, property->min, property->max, value);
}

static ringfx_result read_uint(const Node *node, const ringfx_property *property, uint32_t *value) {
    if (!is_number_within(node->json, property->min, property->max))
        return REFUSE_FOR(node, property);
    *value = (uint32_t)node->json->valuedouble;
    return *value == node->json->valuedouble ? RINGFX_OK : REFUSE_FOR(node, property);
}

static ringfx_result read_bool(const Node *node, const ringfx_property *property, bool *value) {
    if (!cJSON_IsBool(node->json))
        return REFUSE_FOR(node, property);
    *value = cJSON_IsTrue(node->json);
    return RINGFX_OK;
}

/* The string stays in the tree. */
static ringfx_result read_string(const Node *node, const ringfx_property *property,
                                 const char **text) {
    *text = cJSON_GetStringValue(node->json);
    return *text && **text ? RINGFX_OK : REFUSE_FOR(node, property);
}

ringfx_result ringfx_read_choice(const Node *node, const ringfx_property *property, int *choice) {
    const char *name = cJSON_GetStringValue(node->json);
    for (*choice = 0; name && *choice <= property->max; ++*choice)
        if (strcmp(name, property->choices[*choice]) == 0)
            return RINGFX_OK;
    const char *meant = name ? ringfx_suggest_choice(property, name) : NULL;
    if (!meant)
        return REFUSE_FOR(node, property);
    char allowed[2 * sizeof(ringfx_phrase)];
    (void)snprintf(allowed, sizeof allowed, "%s; did you mean \"%s\"?",
                   ringfx_property_allowed(property).text, meant);
    return REFUSE(node, RINGFX_INVALID, allowed);
}

static ringfx_result read_floats(const Node *list, const ringfx_property *property, uint32_t fewest,
                                 uint32_t most, float *values) {
    const uint32_t count = ringfx_node_count(list);
    if (count < fewest || count > most)
        return REFUSE_FOR(list, property);
    for (Node item = ringfx_node_first(list); item.json; ringfx_node_advance(&item))
        TRY(read_float(&item, property, &values[item.index]));
    return RINGFX_OK;
}

/* The order is checked here since C would take [2, 0] for [2, 2]. */
static ringfx_result read_range(const Node *node, const ringfx_property *property,
                                ringfx_range *range) {
    float ends[2] = {0};
    if (cJSON_IsArray(node->json)) {
        TRY(read_floats(node, property, 2, 2, ends));
    } else {
        TRY(read_float(node, property, &ends[0]));
        ends[1] = ends[0];
    }
    *range = (ringfx_range){ends[0], ends[1]};
    return ends[0] <= ends[1] ? RINGFX_OK : REFUSE_FOR(node, property);
}

static ringfx_result read_color(const Node *list, const ringfx_property *property, float color[4]) {
    if (ringfx_hex_color_read(cJSON_GetStringValue(list->json), color))
        return RINGFX_OK;
    const uint32_t count = ringfx_node_count(list);
    if (count < 3 || count > 4)
        return REFUSE_FOR(list, property);
    color[3] = 1;
    for (Node item = ringfx_node_first(list); item.json; ringfx_node_advance(&item))
        TRY(read_between(&item, property, 0, item.index < 3 ? property->max : 1,
                         &color[item.index]));
    return RINGFX_OK;
}

static bool all_zero(const float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (values[i] != 0)
            return false;
    return true;
}

static ringfx_result read_color_range(const Node *node, const ringfx_property *property,
                                      ringfx_color_range *range) {
    if (ringfx_node_count(node) != 2 || cJSON_IsNumber(node->json->child)) {
        TRY(read_color(node, property, range->min));
        memcpy(range->max, range->min, sizeof range->max);
        return RINGFX_OK;
    }
    Node item = ringfx_node_first(node);
    TRY(read_color(&item, property, range->min));
    ringfx_node_advance(&item);
    TRY(read_color(&item, property, range->max));
    /* C takes a zero max for min. The mix is the same either way round. */
    if (all_zero(range->max, 4)) {
        memcpy(range->max, range->min, sizeof range->max);
        memset(range->min, 0, sizeof range->min);
    }
    return RINGFX_OK;
}

/* Reads the time of [time, value], and finds the value. */
static ringfx_result read_key(const Node *pair, const ringfx_property *property, float *time,
                              Node *value) {
    if (ringfx_node_count(pair) != 2)
        return REFUSE_FOR(pair, property);
    *value = ringfx_node_first(pair);
    TRY(read_between(value, property, 0, 1, time));
    ringfx_node_advance(value);
    return RINGFX_OK;
}

static ringfx_result read_curve(const Node *list, const ringfx_property *property,
                                ringfx_curve *curve) {
    void *memory;
    TRY(ringfx_node_allocate_list(list, property, RINGFX_MAX_CURVE_KEYS, sizeof *curve->keys,
                                  &memory));
    ringfx_curve_key *keys = memory;
    for (Node item = ringfx_node_first(list), value; item.json; ringfx_node_advance(&item)) {
        TRY(read_key(&item, property, &keys[item.index].time, &value));
        TRY(read_float(&value, property, &keys[item.index].value));
    }
    *curve = (ringfx_curve){keys, ringfx_node_count(list)};
    return RINGFX_OK;
}

static ringfx_result read_gradient(const Node *list, const ringfx_property *property,
                                   ringfx_gradient *gradient) {
    void *memory;
    TRY(ringfx_node_allocate_list(list, property, RINGFX_MAX_CURVE_KEYS, sizeof *gradient->keys,
                                  &memory));
    ringfx_gradient_key *keys = memory;
    for (Node item = ringfx_node_first(list), value; item.json; ringfx_node_advance(&item)) {
        TRY(read_key(&item, property, &keys[item.index].time, &value));
        TRY(read_color(&value, property, keys[item.index].color));
    }
    *gradient = (ringfx_gradient){keys, ringfx_node_count(list)};
    return RINGFX_OK;
}

ringfx_result ringfx_read_palette(const Node *list, const ringfx_property *property, char *owner) {
    void *memory;
    TRY(ringfx_node_allocate_list(list, property, RINGFX_MAX_PALETTE, sizeof(float[4]), &memory));
    float(*colors)[4] = memory;
    for (Node item = ringfx_node_first(list); item.json; ringfx_node_advance(&item))
        TRY(read_color(&item, property, colors[item.index]));
    const uint32_t count = ringfx_node_count(list);
    memcpy(owner + property->offset, &memory, sizeof memory);
    memcpy(owner + property->count_offset, &count, sizeof count);
    return RINGFX_OK;
}

static ringfx_result read_by_type(const Node *node, const ringfx_property *property, void *field) {
    switch (property->type) {
    case RINGFX_PROPERTY_BOOL:
        return read_bool(node, property, field);
    case RINGFX_PROPERTY_FLOAT:
        return read_float(node, property, field);
    case RINGFX_PROPERTY_UINT:
        return read_uint(node, property, field);
    case RINGFX_PROPERTY_ENUM:
        return ringfx_read_choice(node, property, field);
    case RINGFX_PROPERTY_VEC2:
        return read_floats(node, property, 2, 2, field);
    case RINGFX_PROPERTY_VEC3:
        return read_floats(node, property, 3, 3, field);
    case RINGFX_PROPERTY_VEC4:
        return cJSON_IsArray(node->json) ? read_floats(node, property, 1, 4, field)
                                         : read_float(node, property, field);
    case RINGFX_PROPERTY_RANGE:
        return read_range(node, property, field);
    case RINGFX_PROPERTY_COLOR:
        return read_color_range(node, property, field);
    case RINGFX_PROPERTY_CURVE:
        return read_curve(node, property, field);
    case RINGFX_PROPERTY_GRADIENT:
        return read_gradient(node, property, field);
    default:
        return read_string(node, property, field);
    }
}

/* For the types that have a zero_means. */
static bool is_zero(const ringfx_property *property, const void *field) {
    switch (property->type) {
    case RINGFX_PROPERTY_UINT:
        return *(const uint32_t *)field == 0;
    case RINGFX_PROPERTY_VEC2:
        return all_zero(field, 2);
    case RINGFX_PROPERTY_VEC3:
        return all_zero(field, 3);
    case RINGFX_PROPERTY_RANGE:
        return ((const ringfx_range *)field)->min == 0 && ((const ringfx_range *)field)->max == 0;
    case RINGFX_PROPERTY_COLOR:
        return all_zero(((const ringfx_color_range *)field)->max, 4);
    default:
        return all_zero(field, 1);
    }
}

ringfx_result ringfx_read_value(const Node *node, const ringfx_property *property, void *field) {
    TRY(read_by_type(node, property, field));
    if (!property->zero_means || !is_zero(property, field))
        return RINGFX_OK;
    /* A duration that is merely too short for a float must not become one with no end. */
    const bool rounded = cJSON_GetNumberValue(node->json) > 0;
    if (!property->not_zero)
        return rounded ? REFUSE(node, RINGFX_INVALID, "0, or a number that a float can tell from 0")
                       : RINGFX_OK;
    char allowed[2 * sizeof(ringfx_phrase)];
    (void)snprintf(allowed, sizeof allowed, "%s, but not zero; leave the key out for %s%s",
                   ringfx_property_allowed(property).text, property->zero_means,
                   strstr(property->name, "_max") ? ", or swap the two values to end at zero" : "");
    return REFUSE(node, RINGFX_INVALID, allowed);
}
