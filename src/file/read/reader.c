#include "reader.h"

#include "keys.h"
#include "references.h"
#include "values.h"

#include <stdio.h>
#include <string.h>

static ringfx_result read_object(const Node *object, const ringfx_property_group *group,
                                 char *owner);

static bool is_doubted(const Node *node) {
    return ringfx_findings_doubts(node->reader->findings, ringfx_node_place(node).text);
}

/* Some groups mean more in a file than their keys say. */
static ringfx_result read_group(const Node *object, const ringfx_property *property, void *field) {
    ringfx_layer_desc *layer = object->reader->layer;
    if (field == &layer->collision)
        layer->collision.enabled = true;
    TRY(read_object(object, property->group, field));
    if ((field != &layer->glsl && field != &layer->pixel_glsl) || is_doubted(object))
        return RINGFX_OK;
    return ringfx_complete_glsl(object, field);
}

static ringfx_result read_list(const Node *list, const ringfx_property *property, char *owner) {
    const ringfx_property_group *group = property->group;
    void *elements;
    TRY(ringfx_node_allocate_list(list, property, (uint32_t)property->max, group->size, &elements));
    const bool of_layers = property == ringfx_effect_properties()->properties;
    for (Node item = ringfx_node_first(list); item.json; ringfx_node_advance(&item)) {
        void *element = (char *)elements + item.index * group->size;
        if (of_layers)
            list->reader->layer = element;
        TRY_PART(list->reader, read_object(&item, group, element));
    }
    const uint32_t count = ringfx_node_count(list);
    memcpy(owner + property->offset, &elements, sizeof elements);
    memcpy(owner + property->count_offset, &count, sizeof count);
    return RINGFX_OK;
}

static ringfx_result read_property(const Node *node, const ringfx_property *property, char *owner) {
    void *field = owner + property->offset;
    switch (property->type) {
    case RINGFX_PROPERTY_GROUP:
        return read_group(node, property, field);
    case RINGFX_PROPERTY_LIST:
        return read_list(node, property, owner);
    case RINGFX_PROPERTY_PALETTE:
        return ringfx_read_palette(node, property, owner);
    case RINGFX_PROPERTY_TEXTURE:
        return ringfx_read_texture(node, property, field);
    case RINGFX_PROPERTY_MESH:
        return ringfx_read_mesh(node, property, field);
    case RINGFX_PROPERTY_FIELD:
        return ringfx_read_field(node, property, field);
    case RINGFX_PROPERTY_SOURCE:
        return ringfx_read_source(node, property, field);
    default:
        return ringfx_read_value(node, property, field);
    }
}

static ringfx_result read_object(const Node *object, const ringfx_property_group *group,
                                 char *owner) {
    if (!cJSON_IsObject(object->json))
        return REFUSE(object, RINGFX_INVALID, "an object");
    TRY(ringfx_check_keys(object, group));
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        const Node member = ringfx_node_member(object, property->name);
        if (member.json)
            TRY_PART(object->reader, read_property(&member, property, owner));
        else if (property->required && !is_doubted(&member))
            TRY_PART(object->reader, REFUSE_FOR(&member, property));
    }
    return RINGFX_OK;
}

/* It comes before the other keys, since those of a newer version would only look misspelt. */
static ringfx_result check_version(const Node *file) {
    const Node version = ringfx_node_member(file, "version");
    const double number = cJSON_GetNumberValue(version.json);
    if (!version.json || number == RINGFX_FILE_VERSION)
        return RINGFX_OK;
    ringfx_phrase allowed;
    (void)snprintf(allowed.text, sizeof allowed.text, "%d%s", RINGFX_FILE_VERSION,
                   number > RINGFX_FILE_VERSION ? "; this file needs a newer ringfx" : "");
    return REFUSE(&version, RINGFX_INVALID, allowed.text);
}

ringfx_result ringfx_read_effect(Reader *reader, cJSON *json, ringfx_effect_desc *desc) {
    const Node file = {.loader = reader->loader, .reader = reader, .json = json};
    TRY(check_version(&file));
    const Node schema = ringfx_node_member(&file, "$schema");
    if (schema.json && !cJSON_IsString(schema.json))
        TRY_PART(reader, REFUSE(&schema, RINGFX_INVALID, "a string"));
    *desc = (ringfx_effect_desc){.name = ringfx_loader_name(reader->loader)};
    return read_object(&file, ringfx_effect_properties(), (char *)desc);
}
