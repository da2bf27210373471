#include "edits.h"

#include "files/references.h"
#include "keys.h"
#include "layers.h"
#include "system/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* When a key is set, or one inside it, another that the file leaves out is set too. A key with no
 * row here works all the same: at worst, the library says what is missing. */
static const struct {
    const char *pattern;
    const char
        *choices;      /* that it applies to, with a space on both sides of each; NULL: any value */
    const char *other; /* in the layer; with a dot in front, beside the key */
    const char *json;  /* NULL: the other is taken out */
} companions[] = {
    {"loop", NULL, "duration", "1"},
    {"spawn.rate_over_duration", NULL, "duration", "1"},
    {"spawn.bursts[].cycles", NULL, ".interval", "0.5"},
    {"shape.type", " sphere hemisphere disc ring cone cylinder torus ", ".radius", "0.5"},
    {"shape.type", " line cone cylinder ", ".length", "1"},
    {"shape.type", " box ", ".size", "[1, 1, 1]"},
    {"shape.type", " mesh ", ".mesh", "\"sphere\""},
    {"forces[].type", " field ", ".field", "{ \"host\": \"field\" }"},
    {"forces[].type", " field ", ".size", "[1, 1, 1]"},
    {"children[].on", " interval ", ".interval", "0.1"},
    {"children[].on", " collision ", "collision.enabled", "true"},
    {"facing", " velocity ", "stretch", "0.05"},
    {"by_speed", NULL, "by_speed.speed", "[0, 5]"},
    {"erosion", NULL, "erosion.threshold_over_life", "[[0, 0], [1, 1]]"},
    {"drives[].target", " lifetime ", ".curve", "[[0, 0.5], [1, 1]]"},
    {"glsl.source", NULL, ".file", NULL},
    {"glsl.file", NULL, ".source", NULL},
    {"pixel_glsl.source", NULL, ".file", NULL},
    {"pixel_glsl.file", NULL, ".source", NULL},
};

/* A list with no row gets the library's own default element. */
static const struct {
    const char *pattern, *json;
} first_elements[] = {
    {"spawn.bursts", "{ \"count\": 20 }"},
    {"forces", "{ \"type\": \"attractor\", \"position\": [0.8, 1.2, 0], \"strength\": 3 }"},
    {"pixel_images", "{ \"texture\": { \"host\": \"image\" } }"},
    {"drives", "{ \"parameter\": \"power\", \"target\": \"rate\" }"},
};

static const char first_source[] = "void ringfx_update(float dt) {\n"
                                   "    vec3 push = vec3(0.0, 1.0, 0.0);\n"
                                   "    ringfx_set_velocity(ringfx_velocity() + push * dt);\n"
                                   "}\n";
static const char first_pixel_source[] = "vec4 ringfx_pixel(vec4 color) {\n"
                                         "    return color;\n"
                                         "}\n";

static bool is_within(const char *key, const char *pattern) {
    const Key own = key_pattern(key);
    return strncmp(own.text, pattern, strlen(pattern)) == 0 &&
           strchr(".", own.text[strlen(pattern)]);
}

static void stage_companions(ringfx_document *document, const char *key, const char *choice) {
    for (size_t i = 0; i < COUNT_OF(companions); i++) {
        const char *choices = companions[i].choices, *name = companions[i].other;
        if (!is_within(key, companions[i].pattern) ||
            (choices && !strstr(choices, key_format(" %s ", choice).text)))
            continue;
        const Key other = name[0] == '.'
                              ? key_format("%s%s", key_owner(key).text, name)
                              : key_format("%s.%s", key_of_layer(key_layer(key)).text, name);
        if (strcmp(other.text, key) == 0)
            continue;
        if (!companions[i].json)
            ringfx_document_reset(document, other.text);
        else if (!key_get(document, other.text).stated)
            ringfx_document_set_json(document, other.text, companions[i].json, 0);
    }
}

/* A file says so by leaving the key out. */
static bool is_switched_off(const ringfx_value *value, const ringfx_property *property) {
    const float *vector = value->vector;
    const bool zero = value->number == 0 && vector[0] == 0 && vector[1] == 0 && vector[2] == 0;
    switch (value->type) {
    case RINGFX_PROPERTY_BOOL:
        /* Left out, this one would be on. */
        return !value->on && strcmp(property->name, "enabled") != 0;
    case RINGFX_PROPERTY_FLOAT:
    case RINGFX_PROPERTY_VEC3:
        return zero && property->not_zero && property->default_value == 0 &&
               !property->zero_means_ones;
    default:
        return false;
    }
}

void edit_stage(ringfx_document *document, const char *key, const ringfx_value *value) {
    const ringfx_property *property = key_get(document, key).property;
    if (property && is_switched_off(value, property)) {
        ringfx_document_reset(document, key);
        return;
    }
    const bool chosen =
        property && value->type == RINGFX_PROPERTY_ENUM && value->whole <= property->max;
    ringfx_document_set(document, key, value);
    stage_companions(document, key, chosen ? property->choices[value->whole] : "");
}

typedef struct Sweep {
    Session *session;
    const char *chosen;
} Sweep;

static bool drop_if_idle(void *user, const char *key, const ringfx_value *value) {
    const Sweep *sweep = user;
    if (value->stated && !value->property->group && !value->property->required &&
        strcmp(key, sweep->chosen) != 0 &&
        ringfx_effect_why_idle(session_effect(sweep->session), key))
        ringfx_document_reset(sweep->session->document, key);
    return value->stated;
}

bool edit_set(Session *session, const char *key, const ringfx_value *value) {
    const bool sets_type =
        value->type == RINGFX_PROPERTY_ENUM && *key_within_layer(key_owner(key).text);
    session_begin(session);
    edit_stage(session->document, key, value);
    if (!session_commit(session, key_within_layer(key)))
        return false;
    /* A box has no use for the radius that it had as a sphere. */
    if (sets_type) {
        session_begin(session);
        keys_visit(session->document, key_owner(key).text, drop_if_idle, &(Sweep){session, key});
        session_commit(session, key_within_layer(key));
    }
    return true;
}

bool edit_set_json(Session *session, const char *key, const char *json) {
    session_begin(session);
    ringfx_document_set_json(session->document, key, json, 0);
    stage_companions(session->document, key, "");
    return session_commit(session, key_within_layer(key));
}

static void stage_grid(ringfx_document *document, uint32_t layer, uint32_t columns, uint32_t rows) {
    const Key flipbook = key_format("%s.flipbook", key_of_layer(layer).text);
    if (columns * rows == 1)
        ringfx_document_reset(document, flipbook.text);
    else
        ringfx_document_set_json(
            document, flipbook.text,
            key_format("{ \"columns\": %u, \"rows\": %u }", columns, rows).text, 0);
}

bool edit_set_file(Session *session, const char *key, const char *path, uint32_t columns,
                   uint32_t rows) {
    ringfx_value value = {.type = key_get(session->document, key).type};
    const char **written = reference_in(&value);
    if (!written)
        return complain("%s takes no file", key);
    const Path relative = path_relative(session->path.text, path_absolute(path).text);
    *written = relative.text;
    session_begin(session);
    edit_stage(session->document, key, &value);
    if (columns > 0 && strcmp(key_within_layer(key), "texture") == 0)
        stage_grid(session->document, key_layer(key), columns, rows);
    return session_commit(session, key_within_layer(key));
}

bool edit_reset(Session *session, const char *key) {
    const ringfx_value value = key_get(session->document, key);
    const Key owner = key_owner(key);
    const bool needed = value.property &&
                        (value.property->required || strcmp(value.property->name, "enabled") == 0);
    const bool whole = needed && owner.text[0] && owner.text[strlen(owner.text) - 1] != ']';
    session_begin(session);
    ringfx_document_reset(session->document, whole ? owner.text : key);
    return session_commit(session, key_format("reset of %s", key_within_layer(key)).text);
}

/* Parameters need names that differ. */
static Key new_parameter(const ringfx_document *document, const char *list) {
    const ringfx_value all = key_get(document, list);
    for (uint32_t number = 1;; number++) {
        const Key name = key_format("value%u", number);
        bool taken = false;
        for (uint32_t i = 0; i < all.whole; i++)
            taken |= strcmp(key_get(document, key_format("%s[%u].name", list, i).text).text,
                            name.text) == 0;
        if (!taken)
            return key_format("{ \"name\": \"%s\" }", name.text);
    }
}

bool edit_append(Session *session, const char *list) {
    const Key pattern = key_pattern(list);
    if (strcmp(pattern.text, "children") == 0)
        return layers_add_child(session, key_layer(list));
    /* These lists are for code, so they need some. */
    const Key code = strcmp(pattern.text, "pixel_images") == 0
                         ? key_format("%s.pixel_glsl", key_owner(list).text)
                         : key_owner(list);
    if (strstr(code.text, "glsl") && !key_get(session->document, code.text).stated &&
        !edit_start_source(session, key_format("%s.source", code.text).text))
        return false;
    Key json = {""};
    if (strstr(pattern.text, "glsl.parameters"))
        json = new_parameter(session->document, list);
    for (size_t i = 0; i < COUNT_OF(first_elements); i++)
        if (strcmp(pattern.text, first_elements[i].pattern) == 0)
            json = key_format("%s", first_elements[i].json);
    session_begin(session);
    ringfx_document_insert(session->document, list, json.text[0] ? json.text : NULL, 0);
    return session_commit(session, key_format("addition to %s", pattern.text).text);
}

bool edit_remove(Session *session, const char *element) {
    session_begin(session);
    ringfx_document_remove(session->document, element);
    return session_commit(session, key_format("removal of %s", key_within_layer(element)).text);
}

bool edit_start_source(Session *session, const char *key) {
    const char *file =
        key_get(session->document, key_format("%s.file", key_owner(key).text).text).text;
    size_t size;
    char *own =
        file ? file_read(path_resolve(session->path.text, file).text, RINGFX_MAX_GLSL_SIZE, &size)
             : NULL;
    if (file && !own)
        return complain("cannot read %s", file);
    const char *first = strstr(key, "pixel_glsl") ? first_pixel_source : first_source;
    const bool done = edit_set(
        session, key, &(ringfx_value){.type = RINGFX_PROPERTY_SOURCE, .text = own ? own : first});
    free(own);
    return done;
}
