#include "address.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_INDEX_DIGITS = 9
};

const ringfx_property_group *ringfx_step_group(const Step *step) {
    if (!step->property)
        return ringfx_effect_properties();
    const bool object = step->element || step->property->type == RINGFX_PROPERTY_GROUP;
    return object ? step->property->group : NULL;
}

ringfx_property_type ringfx_step_type(const Step *step) {
    if (!step->element)
        return step->property->type;
    return step->property->group ? RINGFX_PROPERTY_GROUP : RINGFX_PROPERTY_COLOR;
}

static bool is_list(const Step *step) {
    return step->property && (ringfx_step_type(step) == RINGFX_PROPERTY_LIST ||
                              ringfx_step_type(step) == RINGFX_PROPERTY_PALETTE);
}

static ringfx_result refuse_key(const Loader *loader, const Address *address) {
    return REPORT(loader, RINGFX_INVALID, "\"%s\" is not a key, such as \"layers[0].shape.radius\"",
                  address->key);
}

/* Only a draft can have a value of the wrong kind. */
static ringfx_result refuse_kind(const Loader *loader, const Address *address, const char *kind) {
    return REPORT(loader, RINGFX_INVALID, "%s lies in a value that is not %s", address->key, kind);
}

static ringfx_result enter_member(const Loader *loader, Address *address, const char **rest) {
    const Step *outer = &address->steps[address->last];
    const ringfx_property_group *group = ringfx_step_group(outer);
    const size_t size = strcspn(*rest, ".[");
    for (uint32_t i = 0; group && i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        if (strncmp(property->name, *rest, size) != 0 || property->name[size] != '\0')
            continue;
        if (outer->json && !cJSON_IsObject(outer->json))
            return refuse_kind(loader, address, "an object");
        address->steps[++address->last] =
            (Step){.property = property,
                   .json = cJSON_GetObjectItemCaseSensitive(outer->json, property->name)};
        *rest += size;
        return RINGFX_OK;
    }
    return refuse_key(loader, address);
}

static ringfx_result enter_element(const Loader *loader, Address *address, uint32_t index,
                                   bool may_be_new) {
    const Step *list = &address->steps[address->last];
    if (list->json && !cJSON_IsArray(list->json))
        return refuse_kind(loader, address, "a list");
    const uint32_t count = (uint32_t)cJSON_GetArraySize(list->json);
    if (index >= count + may_be_new)
        return REPORT(loader, RINGFX_INVALID, "%s is past the end of %s, a list of %" PRIu32,
                      address->key, list->property->name, count);
    address->steps[++address->last] =
        (Step){list->property, true, index, cJSON_GetArrayItem(list->json, (int)index)};
    return RINGFX_OK;
}

static bool read_index(const char **rest, uint32_t *index) {
    const char *digits = *rest + 1;
    const size_t count = strspn(digits, "0123456789");
    if (count == 0 || count > MOST_INDEX_DIGITS || digits[count] != ']')
        return false;
    *index = 0;
    for (size_t i = 0; i < count; i++)
        *index = *index * 10 + (uint32_t)(digits[i] - '0');
    *rest = digits + count + 1;
    return true;
}

ringfx_result ringfx_address_find(const Loader *loader, const Tree *tree, const char *key,
                                  bool to_insert, Address *address) {
    if (!key)
        return REPORT(loader, RINGFX_INVALID, "key is NULL");
    *address = (Address){.key = key, .steps[0].json = tree->root};
    const char *rest = key;
    TRY(enter_member(loader, address, &rest));
    while (*rest) {
        uint32_t index;
        if (*rest == '.') {
            rest++;
            TRY(enter_member(loader, address, &rest));
        } else if (*rest == '[' && is_list(&address->steps[address->last]) &&
                   read_index(&rest, &index)) {
            TRY(enter_element(loader, address, index, to_insert && !*rest));
        } else {
            return refuse_key(loader, address);
        }
    }
    const Step *last = &address->steps[address->last];
    if (!to_insert || last->element)
        return RINGFX_OK;
    if (!is_list(last))
        return REPORT(loader, RINGFX_INVALID, "%s is not a list of objects or a palette", key);
    return enter_element(loader, address, (uint32_t)cJSON_GetArraySize(last->json), true);
}

const void *ringfx_address_field(const Address *address, const ringfx_effect_desc *effect) {
    const char *field = (const char *)effect;
    for (uint32_t i = 1; i <= address->last; i++) {
        const Step *step = &address->steps[i];
        if (step->element) {
            const ringfx_property_group *group = step->property->group;
            const char *elements;
            memcpy(&elements, field, sizeof(const void *));
            field = elements + step->index * (group ? group->size : sizeof(float[4]));
        } else {
            const bool counted = i == address->last && step->property->type == RINGFX_PROPERTY_LIST;
            field += counted ? step->property->count_offset : step->property->offset;
        }
    }
    return field;
}
