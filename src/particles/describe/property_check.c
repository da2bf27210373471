#include "particles/describe/property_check.h"

#include <inttypes.h>
#include <string.h>

_Static_assert(sizeof(ringfx_blend) == sizeof(int), "enums are read as ints");

static ringfx_phrase spell(const Place *place) {
    if (!place->parent || !place->parent->parent)
        return ringfx_phrase_format("%s", place->key);
    const ringfx_phrase outer = spell(place->parent);
    return place->key ? ringfx_phrase_format("%s.%s", outer.text, place->key)
                      : ringfx_phrase_format("%s[%" PRIu32 "]", outer.text, place->index);
}

static const char *name_of(const Place *place) {
    return place->parent ? name_of(place->parent) : place->key;
}

void ringfx_refuse(const Place *place, ringfx_result result, const char *value,
                   const char *allowed) {
    Check *check = place->check;
    if (check->result == RINGFX_OK)
        check->result = result;
    else if (!check->lists_all)
        return;
    ringfx_report(check->host, "%s: %s is %s; allowed: %s", name_of(place), spell(place).text,
                  value, allowed);
}

void ringfx_warn(const Place *place, const char *predicate) {
    ringfx_report(place->check->host, "%s: warning: %s %s", name_of(place), spell(place).text,
                  predicate);
}

/* Has the value of the result, which ends the check of this one field. */
static ringfx_result refuse(const Place *place, const ringfx_property *property,
                            ringfx_result result, ringfx_phrase value) {
    ringfx_refuse(place, result, value.text, ringfx_property_allowed(property).text);
    return result;
}

/* False for NaN. */
static bool within(const ringfx_property *property, double value) {
    return value >= property->min && value <= property->max;
}

static bool is_share(float value) {
    return value >= 0 && value <= 1;
}

static bool all_within(const ringfx_property *property, const float *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (!within(property, values[i]))
            return false;
    return true;
}

static bool is_color(const ringfx_property *property, const float color[4]) {
    return all_within(property, color, 3) && is_share(color[3]);
}

static ringfx_result check_float(const Place *place, const ringfx_property *property, float value) {
    if (within(property, value))
        return RINGFX_OK;
    return refuse(place, property, RINGFX_INVALID, ringfx_phrase_number(value));
}

static ringfx_result check_whole(const Place *place, const ringfx_property *property,
                                 double value) {
    if (within(property, value))
        return RINGFX_OK;
    return refuse(place, property, RINGFX_INVALID, ringfx_phrase_format("%.0f", value));
}

static ringfx_result check_vector(const Place *place, const ringfx_property *property,
                                  const float *values, uint32_t count) {
    if (all_within(property, values, count))
        return RINGFX_OK;
    return refuse(place, property, RINGFX_INVALID, ringfx_phrase_numbers(values, count));
}

static ringfx_result check_range(const Place *place, const ringfx_property *property,
                                 const ringfx_range *range) {
    const bool single = range->min == range->max || (range->min > 0 && range->max == 0);
    if (single)
        return check_float(place, property, range->min);
    const float ends[] = {range->min, range->max};
    if (all_within(property, ends, 2) && range->min < range->max)
        return RINGFX_OK;
    return refuse(place, property, RINGFX_INVALID, ringfx_phrase_numbers(ends, 2));
}

static ringfx_result check_color(const Place *place, const ringfx_property *property,
                                 const float color[4]) {
    if (is_color(property, color))
        return RINGFX_OK;
    return refuse(place, property, RINGFX_INVALID, ringfx_phrase_numbers(color, 4));
}

static ringfx_result check_array(const Place *place, const ringfx_property *property,
                                 const void *array, uint32_t count, uint32_t limit) {
    if (count > limit)
        return refuse(place, property, RINGFX_TOO_LARGE,
                      ringfx_phrase_format("a list of %" PRIu32, count));
    if (count > 0 && !array)
        return refuse(place, property, RINGFX_INVALID,
                      ringfx_phrase_format("NULL with a count of %" PRIu32, count));
    return RINGFX_OK;
}

static ringfx_result refuse_key(const Place *place, const ringfx_property *property, float time,
                                ringfx_phrase value) {
    return refuse(place, property, RINGFX_INVALID,
                  ringfx_phrase_format("[%s, %s]", ringfx_phrase_number(time).text, value.text));
}

static ringfx_result check_curve(const Place *place, const ringfx_property *property,
                                 const ringfx_curve *curve) {
    TRY(check_array(place, property, curve->keys, curve->key_count, RINGFX_MAX_CURVE_KEYS));
    for (uint32_t i = 0; i < curve->key_count; i++) {
        const ringfx_curve_key *key = &curve->keys[i];
        const bool falls = i > 0 && key->time < key[-1].time;
        if (falls || !is_share(key->time) || !within(property, key->value))
            return refuse_key(ELEMENT(place, i), property, key->time,
                              ringfx_phrase_number(key->value));
    }
    return RINGFX_OK;
}

static ringfx_result check_gradient(const Place *place, const ringfx_property *property,
                                    const ringfx_gradient *gradient) {
    TRY(check_array(place, property, gradient->keys, gradient->key_count, RINGFX_MAX_CURVE_KEYS));
    for (uint32_t i = 0; i < gradient->key_count; i++) {
        const ringfx_gradient_key *key = &gradient->keys[i];
        const bool falls = i > 0 && key->time < key[-1].time;
        if (falls || !is_share(key->time) || !is_color(property, key->color))
            return refuse_key(ELEMENT(place, i), property, key->time,
                              ringfx_phrase_numbers(key->color, 4));
    }
    return RINGFX_OK;
}

static ringfx_result check_palette(const Place *place, const ringfx_property *property,
                                   const float (*colors)[4], uint32_t count) {
    TRY(check_array(place, property, colors, count, RINGFX_MAX_PALETTE));
    for (uint32_t i = 0; i < count; i++)
        TRY(check_color(ELEMENT(place, i), property, colors[i]));
    return RINGFX_OK;
}

static ringfx_result check_string(const Place *place, const ringfx_property *property,
                                  const char *text) {
    if (!text)
        return property->required ? refuse(place, property, RINGFX_INVALID, (ringfx_phrase){"NULL"})
                                  : RINGFX_OK;
    const size_t size = strlen(text);
    if (within(property, (double)size))
        return RINGFX_OK;
    return refuse(place, property, size > 0 ? RINGFX_TOO_LARGE : RINGFX_INVALID,
                  ringfx_phrase_format("a string of %zu bytes", size));
}

static ringfx_result check_list(const Place *place, const ringfx_property *property,
                                const char *owner) {
    const char *elements;
    uint32_t count;
    memcpy(&elements, owner + property->offset, sizeof elements);
    memcpy(&count, owner + property->count_offset, sizeof count);
    const ringfx_result result =
        check_array(place, property, elements, count, (uint32_t)property->max);
    place->check->unwalkable |= result != RINGFX_OK;
    TRY(result);
    if (count < property->min)
        return refuse(place, property, RINGFX_INVALID, (ringfx_phrase){"empty"});
    for (uint32_t i = 0; i < count; i++)
        ringfx_check_properties(ELEMENT(place, i), property->group,
                                elements + i * property->group->size);
    return RINGFX_OK;
}

static ringfx_result check_property(const Place *place, const ringfx_property *property,
                                    const char *owner) {
    const void *field = owner + property->offset;
    switch (property->type) {
    case RINGFX_PROPERTY_FLOAT:
        return check_float(place, property, *(const float *)field);
    case RINGFX_PROPERTY_UINT:
        return check_whole(place, property, *(const uint32_t *)field);
    case RINGFX_PROPERTY_ENUM:
        return check_whole(place, property, *(const int *)field);
    case RINGFX_PROPERTY_VEC2:
        return check_vector(place, property, field, 2);
    case RINGFX_PROPERTY_VEC3:
        return check_vector(place, property, field, 3);
    case RINGFX_PROPERTY_VEC4:
        return check_vector(place, property, field, 4);
    case RINGFX_PROPERTY_RANGE:
        return check_range(place, property, field);
    case RINGFX_PROPERTY_COLOR:
        TRY(check_color(place, property, ((const ringfx_color_range *)field)->min));
        return check_color(place, property, ((const ringfx_color_range *)field)->max);
    case RINGFX_PROPERTY_CURVE:
        return check_curve(place, property, field);
    case RINGFX_PROPERTY_GRADIENT:
        return check_gradient(place, property, field);
    case RINGFX_PROPERTY_PALETTE:
        return check_palette(place, property, *(const float(*const *)[4])field,
                             *(const uint32_t *)(owner + property->count_offset));
    case RINGFX_PROPERTY_NAME:
    case RINGFX_PROPERTY_SOURCE:
        return check_string(place, property, *(const char *const *)field);
    case RINGFX_PROPERTY_GROUP:
        ringfx_check_properties(place, property->group, field);
        break;
    case RINGFX_PROPERTY_LIST:
        return check_list(place, property, owner);
    case RINGFX_PROPERTY_BOOL:
    case RINGFX_PROPERTY_PATH:
    case RINGFX_PROPERTY_TEXTURE:
    case RINGFX_PROPERTY_MESH:
    case RINGFX_PROPERTY_FIELD:
        break;
    }
    return RINGFX_OK;
}

void ringfx_check_properties(const Place *place, const ringfx_property_group *group,
                             const void *owner) {
    for (uint32_t i = 0; i < group->property_count; i++)
        (void)check_property(KEY(place, group->properties[i].name), &group->properties[i], owner);
}
