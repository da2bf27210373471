#include "query.h"

#include "document.h"

#include <string.h>

bool ringfx_step_is_switch(const Step *step) {
    return step->property && step->property->type == RINGFX_PROPERTY_GROUP &&
           strcmp(step->property->name, "collision") == 0;
}

ringfx_value ringfx_default_at(const Address *address) {
    const Step *step = &address->steps[address->last], *outer = step - 1;
    const ringfx_property *property = step->property;
    const float number = (float)property->default_value;
    ringfx_value value = {.type = ringfx_step_type(step), .property = property};
    switch (value.type) {
    case RINGFX_PROPERTY_BOOL:
        value.on =
            ringfx_step_is_switch(outer) && outer->json && strcmp(property->name, "enabled") == 0;
        break;
    case RINGFX_PROPERTY_FLOAT:
        value.number = number;
        break;
    case RINGFX_PROPERTY_UINT:
        value.whole = (uint32_t)property->default_value;
        break;
    case RINGFX_PROPERTY_VEC2:
    case RINGFX_PROPERTY_VEC3:
        value.vector[1] = number;
        for (int i = 0;
             property->zero_means_ones && i < (value.type == RINGFX_PROPERTY_VEC2 ? 2 : 3); i++)
            value.vector[i] = 1;
        break;
    case RINGFX_PROPERTY_RANGE:
        value.range = (ringfx_range){number, number};
        break;
    case RINGFX_PROPERTY_COLOR:
        for (int i = 0; i < 4; i++)
            value.color.min[i] = value.color.max[i] = number;
        break;
    default:
        break;
    }
    return value;
}

static void take_stated(const cJSON *json, const void *field, ringfx_value *value) {
    switch (value->type) {
    case RINGFX_PROPERTY_BOOL:
        value->on = *(const bool *)field;
        break;
    case RINGFX_PROPERTY_FLOAT:
        value->number = *(const float *)field;
        break;
    case RINGFX_PROPERTY_UINT:
    case RINGFX_PROPERTY_ENUM:
    case RINGFX_PROPERTY_LIST:
        memcpy(&value->whole, field, sizeof value->whole);
        break;
    case RINGFX_PROPERTY_PALETTE:
        value->palette = *(const float(*const *)[4])field;
        value->palette_count = (uint32_t)cJSON_GetArraySize(json);
        break;
    case RINGFX_PROPERTY_VEC2:
        memcpy(value->vector, field, sizeof(float[2]));
        break;
    case RINGFX_PROPERTY_VEC3:
        memcpy(value->vector, field, sizeof(float[3]));
        break;
    case RINGFX_PROPERTY_VEC4:
        memcpy(value->vector, field, sizeof value->vector);
        break;
    case RINGFX_PROPERTY_RANGE:
        value->range = *(const ringfx_range *)field;
        break;
    case RINGFX_PROPERTY_COLOR:
        memcpy(value->color.min, field, sizeof value->color.min);
        /* One of a palette is no pair. */
        memcpy(value->color.max,
               value->property->type == RINGFX_PROPERTY_PALETTE
                   ? field
                   : ((const ringfx_color_range *)field)->max,
               sizeof value->color.max);
        break;
    case RINGFX_PROPERTY_CURVE:
        value->curve = *(const ringfx_curve *)field;
        break;
    case RINGFX_PROPERTY_GRADIENT:
        value->gradient = *(const ringfx_gradient *)field;
        break;
    case RINGFX_PROPERTY_SOURCE:
        value->text = *(const char *const *)field;
        break;
    case RINGFX_PROPERTY_NAME:
    case RINGFX_PROPERTY_PATH:
    case RINGFX_PROPERTY_TEXTURE:
    case RINGFX_PROPERTY_MESH:
    case RINGFX_PROPERTY_FIELD:
        value->text = cJSON_GetStringValue(json);
        value->host = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(json, "host"));
        value->file = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(json, "file"));
        break;
    case RINGFX_PROPERTY_GROUP:
        break;
    }
    const Span span = ringfx_span_of(json);
    value->stated = true;
    value->json = (ringfx_bytes){span.start, (size_t)(span.end - span.start)};
}

static ringfx_result find(const ringfx_document *document, const char *key, const void *answer,
                          Address *address) {
    if (!document)
        return RINGFX_INVALID;
    if (!answer)
        return REPORT(&document->loader, RINGFX_INVALID, "the pointer for the value is NULL");
    return ringfx_address_find(&document->loader, &document->current.tree, key, false, address);
}

ringfx_result ringfx_document_get(const ringfx_document *document, const char *key,
                                  ringfx_value *value) {
    Address address;
    TRY(find(document, key, value, &address));
    *value = ringfx_default_at(&address);
    const cJSON *json = address.steps[address.last].json;
    if (json)
        take_stated(json, ringfx_address_field(&address, &document->current.effect), value);
    return RINGFX_OK;
}

ringfx_result ringfx_document_get_image(const ringfx_document *document, const char *key,
                                        ringfx_texture_desc *image) {
    Address address;
    TRY(find(document, key, image, &address));
    const void *field = ringfx_address_field(&address, &document->current.effect);
    const ImageUse *use = document->current.images;
    while (use && use->texture != field)
        use = use->next;
    if (!use || address.steps[address.last].property->type != RINGFX_PROPERTY_TEXTURE)
        return REPORT(&document->loader, RINGFX_INVALID, "%s names no image file", key);
    const Asset *asset = ringfx_assets_find(document->assets, ASSET_IMAGE, use->file.path);
    if (!asset)
        return REFUSE_FILE(&document->loader, &use->file, RINGFX_INVALID,
                           "has not been read, because of defer_files");
    *image = ringfx_image_as_used(use, &asset->image);
    return RINGFX_OK;
}
