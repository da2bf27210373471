#include "particles/describe/defaults.h"

#include "particles/describe/steering.h"

#include <string.h>

static void complete_color(ringfx_color_range *color, float standard) {
    if (!all_zero(color->max, 4))
        return;
    const bool unset = all_zero(color->min, 4);
    for (size_t i = 0; i < 4; i++)
        color->max[i] = color->min[i] = unset ? standard : color->min[i];
}

static void apply_default(const ringfx_property *property, void *field) {
    const float standard = (float)property->default_value;
    float *numbers = field;
    ringfx_range *range = field;
    switch (property->type) {
    case RINGFX_PROPERTY_FLOAT:
        numbers[0] = numbers[0] != 0 ? numbers[0] : standard;
        break;
    case RINGFX_PROPERTY_UINT:
        if (*(uint32_t *)field == 0)
            *(uint32_t *)field = (uint32_t)property->default_value;
        break;
    case RINGFX_PROPERTY_VEC3:
        numbers[1] = all_zero(numbers, 3) ? standard : numbers[1];
        break;
    case RINGFX_PROPERTY_RANGE:
        if (range->max == 0 && range->min >= 0)
            range->min = range->max = range->min != 0 ? range->min : standard;
        break;
    case RINGFX_PROPERTY_COLOR:
        complete_color(field, standard);
        break;
    case RINGFX_PROPERTY_GROUP:
        ringfx_apply_defaults(property->group, field);
        break;
    default:
        break;
    }
}

void ringfx_apply_defaults(const ringfx_property_group *group, void *owner) {
    for (uint32_t i = 0; i < group->property_count; i++)
        apply_default(&group->properties[i], (char *)owner + group->properties[i].offset);
}

/* Copies the lists of `owner` to `room`, gives them their defaults, and points `copy` at them. With
 * no room it only measures. Returns the bytes taken. */
static size_t copy_lists(const ringfx_property_group *group, const char *owner, char *copy,
                         char *room) {
    size_t taken = 0;
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        const ringfx_property_group *members = property->group;
        char *place = room ? room + taken : NULL;
        char *field = room ? copy + property->offset : NULL;
        if (property->type == RINGFX_PROPERTY_GROUP)
            taken += copy_lists(members, owner + property->offset, field, place);
        if (property->type != RINGFX_PROPERTY_LIST)
            continue;
        const char *elements;
        uint32_t count;
        memcpy(&elements, owner + property->offset, sizeof elements);
        memcpy(&count, owner + property->count_offset, sizeof count);
        taken +=
            (count * members->size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
        if (room)
            memcpy(field, &place, sizeof place);
        for (size_t at = 0; at < count * members->size; at += members->size) {
            if (room)
                ringfx_apply_defaults(members, memcpy(place + at, elements + at, members->size));
            taken += copy_lists(members, elements + at, room ? place + at : NULL,
                                room ? room + taken : NULL);
        }
    }
    return taken;
}

ringfx_result ringfx_effect_with_defaults(Host *host, const ringfx_effect_desc *desc,
                                          ringfx_effect_desc **copy) {
    const ringfx_property_group *group = ringfx_effect_properties();
    ringfx_effect_desc *made =
        ringfx_allocate(host, sizeof *made + copy_lists(group, (const char *)desc, NULL, NULL), 1);
    if (!made)
        return RINGFX_OUT_OF_MEMORY;
    *made = *desc;
    copy_lists(group, (const char *)desc, (char *)made, (char *)(made + 1));
    *copy = made;
    return RINGFX_OK;
}
