#include "reference.h"

#include <cJSON.h>
#include <ringfx/file.h>
#include <ringfx/property.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define HOST_NAME                                                                                  \
    "{'type':'object','properties':{'host':{'type':'string'}},'required':['host'],"                \
    "'additionalProperties':false}"
#define MESH_FILE                                                                                  \
    "{'type':'object','properties':{'file':" TEXT                                                  \
    "},'required':['file'],'additionalProperties':false}"
#define SHARE "{'type':'number','minimum':0,'maximum':1}"
#define HEX_COLOR                                                                                  \
    "{'type':'string','pattern':'^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$'}"
#define TEXT "{'type':'string','minLength':1}"

typedef struct Fragment {
    char text[2048];
} Fragment;

/* JSON, with ' for " so that it reads well in C. */
__attribute__((format(printf, 1, 2))) static Fragment fragment(const char *format, ...) {
    Fragment made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    for (char *quote = made.text; (quote = strchr(quote, '\''));)
        *quote = '"';
    return made;
}

static Fragment list_of(const char *item, double fewest, double most) {
    return fragment("{'type':'array','items':%s,'minItems':%.0f,'maxItems':%.0f}", item, fewest,
                    most);
}

static Fragment either(const char *one, const char *other) {
    return fragment("{'anyOf':[%s,%s]}", one, other);
}

static Fragment keys_of(const char *value) {
    const Fragment key =
        fragment("{'type':'array','items':[" SHARE ",%s],'minItems':2,'maxItems':2}", value);
    return list_of(key.text, 0, RINGFX_MAX_CURVE_KEYS);
}

static Fragment choices_of(const ringfx_property *property) {
    Fragment names = fragment("'%s'", property->choices[0]);
    for (int i = 1; i <= property->max; i++)
        names = fragment("%s,'%s'", names.text, property->choices[i]);
    return fragment("{'enum':[%s]}", names.text);
}

/* A group's keys and a list's items are left to the caller. */
static Fragment form_of(const ringfx_property *property) {
    const Fragment number = fragment("{'type':'%s','minimum':%.0f,'maximum':%.0f}",
                                     property->type == RINGFX_PROPERTY_UINT ? "integer" : "number",
                                     property->min, property->max);
    const Fragment channels =
        fragment("{'type':'array','items':[%s,%s,%s," SHARE "],'minItems':3,'maxItems':4}",
                 number.text, number.text, number.text);
    const Fragment color = either(channels.text, HEX_COLOR);
    switch (property->type) {
    case RINGFX_PROPERTY_BOOL:
        return fragment("{'type':'boolean'}");
    case RINGFX_PROPERTY_FLOAT:
    case RINGFX_PROPERTY_UINT:
        return number;
    case RINGFX_PROPERTY_ENUM:
        return choices_of(property);
    case RINGFX_PROPERTY_PALETTE:
        return list_of(color.text, 0, RINGFX_MAX_PALETTE);
    case RINGFX_PROPERTY_VEC2:
        return list_of(number.text, 2, 2);
    case RINGFX_PROPERTY_VEC3:
        return list_of(number.text, 3, 3);
    case RINGFX_PROPERTY_VEC4:
        return either(number.text, list_of(number.text, 1, 4).text);
    case RINGFX_PROPERTY_RANGE:
        return either(number.text, list_of(number.text, 2, 2).text);
    case RINGFX_PROPERTY_COLOR:
        return either(color.text, list_of(color.text, 2, 2).text);
    case RINGFX_PROPERTY_CURVE:
        return keys_of(number.text);
    case RINGFX_PROPERTY_GRADIENT:
        return keys_of(color.text);
    case RINGFX_PROPERTY_NAME:
        return fragment("{'type':'string','minLength':1,'maxLength':%.0f}", property->max);
    case RINGFX_PROPERTY_SOURCE:
        return either(TEXT, "{'type':'array','items':{'type':'string'}}");
    case RINGFX_PROPERTY_PATH:
        return fragment(TEXT);
    case RINGFX_PROPERTY_TEXTURE:
        return either(TEXT, HOST_NAME);
    case RINGFX_PROPERTY_MESH:
        return either(choices_of(property).text, MESH_FILE "," HOST_NAME);
    case RINGFX_PROPERTY_FIELD:
        return fragment(HOST_NAME);
    case RINGFX_PROPERTY_LIST:
        return list_of("{}", property->min, property->max);
    case RINGFX_PROPERTY_GROUP:
        break;
    }
    return fragment("{}");
}

static const char *zeros_of(ringfx_property_type type) {
    return type == RINGFX_PROPERTY_VEC3    ? "[0,0,0]"
           : type == RINGFX_PROPERTY_VEC2  ? "[0,0]"
           : type == RINGFX_PROPERTY_RANGE ? "0,[0,0]"
           : type == RINGFX_PROPERTY_COLOR ? "[0,0,0,0],[[0,0,0,0],[0,0,0,0]],'#0000','#00000000'"
                                           : "0";
}

static void add(cJSON *object, const char *key, Fragment value) {
    cJSON_AddItemToObject(object, key, cJSON_Parse(value.text));
}

static void add_group(cJSON *schema, const ringfx_property_group *group);

static cJSON *schema_of(const ringfx_property *property) {
    cJSON *schema = cJSON_Parse(form_of(property).text);
    Fragment description = {0};
    snprintf(description.text, sizeof description.text,
             property->not_zero     ? "%s Default: %s."
             : property->zero_means ? "%s Default, and 0: %s."
                                    : "%s",
             property->description, property->zero_means);
    cJSON_AddStringToObject(schema, "description", description.text);
    if (property->not_zero)
        add(schema, "not", fragment("{'enum':[%s]}", zeros_of(property->type)));
    if (property->type == RINGFX_PROPERTY_GROUP)
        add_group(schema, property->group);
    if (property->type == RINGFX_PROPERTY_LIST)
        add_group(cJSON_GetObjectItem(schema, "items"), property->group);
    return schema;
}

static void add_group(cJSON *schema, const ringfx_property_group *group) {
    cJSON_AddStringToObject(schema, "type", "object");
    cJSON_AddFalseToObject(schema, "additionalProperties");
    cJSON *required = cJSON_AddArrayToObject(schema, "required");
    cJSON *members = cJSON_AddObjectToObject(schema, "properties");
    for (uint32_t i = 0; i < group->property_count; i++) {
        const ringfx_property *property = &group->properties[i];
        cJSON_AddItemToObject(members, property->name, schema_of(property));
        if (property->required)
            cJSON_AddItemToArray(required, cJSON_CreateString(property->name));
        if (property->type == RINGFX_PROPERTY_SOURCE)
            add(schema, "oneOf", fragment("[{'required':['source']},{'required':['file']}]"));
    }
}

char *reference_schema(void) {
    cJSON *schema =
        cJSON_Parse(fragment("{'$schema':'http://json-schema.org/draft-07/schema#',"
                             "'title':'ringfx effect',"
                             "'$comment':'Written by write_effect_reference; do not edit.',"
                             "'allowComments':true,'allowTrailingCommas':true}")
                        .text);
    add_group(schema, ringfx_effect_properties());
    cJSON *members = cJSON_GetObjectItem(schema, "properties");
    add(members, "version",
        fragment("{'const':%d,'description':'Of the file format.'}", RINGFX_FILE_VERSION));
    add(members, "$schema", fragment("{'type':'string'}"));
    char *text = cJSON_Print(schema);
    cJSON_Delete(schema);
    return text;
}
