/* The rules that join several fields. A value that is wrong alone has been refused already, so they
 * pass over it. */
#include "particles/describe/effect_check.h"

#include "particles/describe/features.h"
#include "particles/describe/idle_keys.h"
#include "particles/describe/property_check.h"
#include "particles/describe/steering.h"

#include <inttypes.h>
#include <string.h>

/* Anything that repeats faster would make one long step unbounded work. */
#define SHORTEST_PERIOD 0.001f

static void refuse_number(const Place *place, float value, const char *allowed) {
    ringfx_refuse(place, RINGFX_INVALID, ringfx_phrase_number(value).text, allowed);
}

static void refuse_name(const Place *place, ringfx_result result, const char *name,
                        const char *allowed) {
    ringfx_refuse(place, result, ringfx_phrase_format("\"%s\"", name).text, allowed);
}

static void check_at_most(const Place *place, float value, const char *limit_name, float limit) {
    if (limit >= 0 && value > limit)
        refuse_number(place, value,
                      ringfx_phrase_format("up to %s, which is %s", limit_name,
                                           ringfx_phrase_number(limit).text)
                          .text);
}

static void refuse_missing(const Place *place, const char *allowed) {
    ringfx_refuse(place, RINGFX_INVALID, "missing", allowed);
}

static void refuse_whole(const Place *place, uint32_t value, const char *allowed) {
    ringfx_refuse(place, RINGFX_INVALID, ringfx_phrase_format("%" PRIu32, value).text, allowed);
}

static void check_period(const Place *place, float period, const char *user) {
    if (period >= 0 && period < SHORTEST_PERIOD)
        refuse_number(place, period,
                      ringfx_phrase_format("at least %s for %s",
                                           ringfx_phrase_number(SHORTEST_PERIOD).text, user)
                          .text);
}

static void check_timing(const Place *place, const ringfx_layer_desc *layer) {
    if (layer->loop)
        check_period(KEY(place, "duration"), layer->duration, "a layer that loops");
    const Place *bursts = KEY(place, "spawn.bursts");
    for (uint32_t i = 0; i < layer->spawn.burst_count; i++) {
        const ringfx_burst *burst = &layer->spawn.bursts[i];
        const Place *at = ELEMENT(bursts, i);
        if (layer->duration > 0)
            check_at_most(KEY(at, "time"), burst->time, "the duration", layer->duration);
        if (burst->interval > 0 || burst->cycles > 1)
            check_period(KEY(at, "interval"), burst->interval, "a burst that repeats");
        if (burst->count_max > 0 && burst->count_max < burst->count)
            refuse_whole(
                KEY(at, "count_max"), burst->count_max,
                ringfx_phrase_format("at least the count, which is %" PRIu32, burst->count).text);
    }
    if (layer->spawn.rate_over_duration.key_count > 0 && layer->duration == 0)
        refuse_number(KEY(place, "duration"), 0,
                      "above 0, for a layer with spawn.rate_over_duration");
    if (layer->thinning.end > 0)
        check_at_most(KEY(place, "thinning.start"), layer->thinning.start, "the end",
                      layer->thinning.end);
}

static void check_shape(const Place *place, const ringfx_shape *shape) {
    if (shape->type == RINGFX_SHAPE_MESH && !shape->mesh.id)
        refuse_missing(KEY(place, "mesh"), "a mesh, for a mesh shape");
    if (shape->type == RINGFX_SHAPE_MESH && shape->order == RINGFX_SHAPE_ORDER_EVEN)
        refuse_name(KEY(place, "order"), RINGFX_INVALID, "even",
                    "\"random\" when shape.type is \"mesh\"");
    check_at_most(KEY(place, "inner_radius"), shape->inner_radius, "the radius", shape->radius);
}

static void check_field_force(const Place *place, const ringfx_force_desc *force) {
    if (force->type != RINGFX_FORCE_FIELD)
        return;
    if (!force->field.id)
        refuse_missing(KEY(place, "field"), "a field, for a field force");
    if (force->size[0] == 0 || force->size[1] == 0 || force->size[2] == 0)
        ringfx_refuse(KEY(place, "size"), RINGFX_INVALID,
                      ringfx_phrase_numbers(force->size, 3).text,
                      "three widths above 0, for a field force");
}

/* It acts on the particles of many layers, so it has no value of its own for each. */
static void check_world_force(const Place *place, const ringfx_force_desc *force) {
    const struct {
        const char *key;
        bool set;
    } keys[] = {{"strength_max", force->strength_max != 0},
                {"pull_max", force->pull_max != 0},
                {"strength_over_life", force->strength_over_life.key_count > 0},
                {"pull_over_life", force->pull_over_life.key_count > 0}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].set)
            ringfx_refuse(KEY(place, keys[i].key), RINGFX_INVALID, "set",
                          "only in a layer's forces, and not in a world's force");
}

/* Or so nearly that floats could not find the plane between them. */
static bool are_parallel(const float a[3], const float b[3]) {
    double dot = 0, a_squared = 0, b_squared = 0;
    for (size_t i = 0; i < 3; i++) {
        dot += (double)a[i] * b[i];
        a_squared += (double)a[i] * a[i];
        b_squared += (double)b[i] * b[i];
    }
    return dot * dot >= (1 - 1e-8) * a_squared * b_squared;
}

static void check_motion(const Place *place, const ringfx_layer_desc *layer) {
    static const float up[3] = {0, 1, 0};
    const ringfx_velocity *velocity = &layer->velocity;
    const float *direction = is_zero_vector(velocity->direction) ? up : velocity->direction;
    if (!is_zero_vector(velocity->fan_normal) && are_parallel(velocity->fan_normal, direction))
        ringfx_refuse(
            KEY(place, "velocity.fan_normal"), RINGFX_INVALID,
            ringfx_phrase_numbers(velocity->fan_normal, 3).text,
            ringfx_phrase_format("one that is not parallel to velocity.direction, which is %s",
                                 ringfx_phrase_numbers(direction, 3).text)
                .text);
    if (layer->flock.radius > 0 && layer->speed_limit > 0)
        check_at_most(KEY(place, "flock.speed"), layer->flock.speed.min,
                      "speed_limit for the slowest", layer->speed_limit);
}

static void check_flipbook(const Place *place, const ringfx_flipbook *flipbook) {
    const uint64_t cells = (uint64_t)flipbook->columns * flipbook->rows;
    if (cells > 0 && flipbook->frames > cells)
        refuse_whole(
            KEY(place, "frames"), flipbook->frames,
            ringfx_phrase_format("up to columns times rows, which is %" PRIu64, cells).text);
    if (flipbook->still && flipbook->fps > 0)
        refuse_number(KEY(place, "fps"), flipbook->fps, "0 with flipbook.still");
    if (flipbook->still && flipbook->blend)
        ringfx_refuse(KEY(place, "blend"), RINGFX_INVALID, "true", "false with flipbook.still");
}

static void check_by_speed(const Place *place, const ringfx_by_speed *by_speed) {
    const float ends[] = {by_speed->speed.min, by_speed->speed.max};
    if ((by_speed->color.key_count > 0 || by_speed->size.key_count > 0) && ends[1] <= ends[0])
        ringfx_refuse(KEY(place, "speed"), RINGFX_INVALID, ringfx_phrase_numbers(ends, 2).text,
                      ringfx_phrase_format("[min, max] with max above min, for by_speed.%s",
                                           by_speed->color.key_count > 0 ? "color" : "size")
                          .text);
}

static void check_erosion(const Place *place, const ringfx_erosion *erosion) {
    const ringfx_property *layer = ringfx_effect_properties()->properties->group->properties;
    while (layer->offset != offsetof(ringfx_layer_desc, erosion))
        layer++;
    const ringfx_property *set = ringfx_first_set(layer->group, erosion);
    if (set && erosion->threshold_over_life.key_count == 0)
        refuse_missing(
            KEY(place, "threshold_over_life"),
            ringfx_phrase_format("a curve, for a layer with erosion.%s", set->name).text);
}

static void check_blend(const Place *place, const ringfx_layer_desc *layer) {
    const ringfx_blend blend = layer->blend;
    const char *whole = blend == RINGFX_BLEND_MULTIPLY  ? "the blend \"multiply\""
                        : blend == RINGFX_BLEND_DISTORT ? "the blend \"distort\""
                        : layer->pixel_glsl.source      ? "pixel_glsl"
                                                        : NULL;
    if (whole && layer->resolution == RINGFX_RESOLUTION_HALF)
        refuse_name(KEY(place, "resolution"), RINGFX_INVALID, "half",
                    ringfx_phrase_format("\"view\" or \"full\" with %s", whole).text);
    const char *unhooked = blend == RINGFX_BLEND_OPAQUE    ? "opaque"
                           : blend == RINGFX_BLEND_CUTOUT  ? "cutout"
                           : blend == RINGFX_BLEND_DISTORT ? "distort"
                                                           : NULL;
    if (unhooked && layer->pixel_glsl.source)
        refuse_name(KEY(place, "blend"), RINGFX_INVALID, unhooked,
                    "\"additive\", \"alpha\", \"premultiplied\" or \"multiply\" with pixel_glsl");
}

static void check_pixel_images(const Place *place, const ringfx_layer_desc *layer) {
    if (layer->pixel_image_count > 0 && !layer->pixel_glsl.source)
        refuse_missing(KEY(place, "pixel_glsl.source"), "GLSL, for a layer with pixel_images");
    const Place *images = KEY(place, "pixel_images");
    for (uint32_t i = 0; i < layer->pixel_image_count; i++) {
        const Place *at = ELEMENT(images, i);
        if (!layer->pixel_images[i].texture.id)
            refuse_missing(KEY(at, "texture"), "a texture");
    }
}

static void check_strand(const Place *place, const ringfx_layer_desc *layer) {
    static const char *const names[] = {"none", "trail", "ribbon", "beam", "blade"};
    const uint32_t type = layer->strand.type;
    if (layer->mesh.id && type != RINGFX_STRAND_NONE && type < COUNT_OF(names))
        refuse_name(KEY(place, "strand.type"), RINGFX_INVALID, names[type],
                    "\"none\" for a layer with a mesh");
    if (type == RINGFX_STRAND_BLADE &&
        (layer->facing >= RINGFX_FACING_EMITTER || layer->space == RINGFX_SPACE_EMITTER))
        refuse_name(
            KEY(place, "strand.type"), RINGFX_INVALID, names[type],
            "another when space is \"emitter\", or facing is \"emitter\", \"shape\" or \"hit\"");
}

/* A driven lifetime is kept in the seed, by which a ribbon finds its particles. */
static void check_drive(const Place *place, const ringfx_layer_desc *layer,
                        const ringfx_drive *drive) {
    if (drive->gradient.key_count > 0 &&
        (drive->target != RINGFX_DRIVE_COLOR || drive->curve.key_count > 0))
        ringfx_refuse(KEY(place, "gradient"), RINGFX_INVALID, "set",
                      "only when target is \"color\" and there is no curve");
    if (drive->target != RINGFX_DRIVE_LIFETIME)
        return;
    if (drive->curve.key_count == 0)
        refuse_missing(KEY(place, "curve"), "a curve, which bounds the target \"lifetime\"");
    if (is_joined(&layer->strand))
        refuse_name(KEY(place, "target"), RINGFX_INVALID, "lifetime",
                    "another when strand.type is \"ribbon\" or \"blade\"");
}

static bool is_free_identifier(const char *name) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    const bool plain = name[strspn(name, letters)] == '\0' && (name[0] < '0' || name[0] > '9');
    return plain && strstr(name, "gl_") != name && strstr(name, "ringfx_") != name &&
           !strstr(name, "__");
}

static bool repeats_a_name(const ringfx_parameter *parameters, uint32_t index) {
    for (uint32_t i = 0; i < index; i++)
        if (parameters[i].name && strcmp(parameters[i].name, parameters[index].name) == 0)
            return true;
    return false;
}

static void check_glsl(const Place *place, const ringfx_glsl *glsl) {
    if (glsl->parameter_count > 0 && !glsl->source)
        refuse_missing(KEY(place, "source"), "GLSL, for a layer with parameters");
    const Place *parameters = KEY(place, "parameters");
    for (uint32_t i = 0; i < glsl->parameter_count; i++) {
        const char *name = glsl->parameters[i].name;
        const Place *at = ELEMENT(parameters, i);
        if (name && !is_free_identifier(name))
            refuse_name(KEY(at, "name"), RINGFX_INVALID, name,
                        "a GLSL identifier with no __ in it and no gl_ or ringfx_ in front");
        else if (name && repeats_a_name(glsl->parameters, i))
            refuse_name(KEY(at, "name"), RINGFX_INVALID, name,
                        "a name that no other parameter of the layer has");
    }
}

static ringfx_phrase layer_name(const ringfx_effect_desc *desc, uint32_t index) {
    const char *name = desc->layers[index].name;
    return name ? ringfx_phrase_format("%s", name) : ringfx_phrase_format("%" PRIu32, index);
}

uint32_t ringfx_find_layer(const ringfx_effect_desc *desc, const char *name) {
    uint32_t index = 0;
    while (index < desc->layer_count && strcmp(layer_name(desc, index).text, name) != 0)
        index++;
    return index;
}

static void check_child(const Place *place, const ringfx_effect_desc *desc,
                        const ringfx_child *child) {
    if (child->layer && ringfx_find_layer(desc, child->layer) == desc->layer_count)
        refuse_name(KEY(place, "layer"), RINGFX_INVALID, child->layer,
                    "the name of a layer of this effect");
    if (child->on == RINGFX_ON_INTERVAL)
        check_period(KEY(place, "interval"), child->interval, "a child on an interval");
}

static void check_layer(const Place *place, const ringfx_effect_desc *desc, uint32_t index) {
    const ringfx_layer_desc *layer = &desc->layers[index];
    const ringfx_phrase name = layer_name(desc, index);
    if (ringfx_find_layer(desc, name.text) != index)
        refuse_name(KEY(place, "name"), RINGFX_INVALID, name.text,
                    "a name that no other layer of the effect has");
    check_timing(place, layer);
    check_shape(KEY(place, "shape"), &layer->shape);
    const Place *forces = KEY(place, "forces"), *children = KEY(place, "children");
    for (uint32_t i = 0; i < layer->force_count; i++)
        check_field_force(ELEMENT(forces, i), &layer->forces[i]);
    for (uint32_t i = 0; i < layer->child_count; i++)
        check_child(ELEMENT(children, i), desc, &layer->children[i]);
    check_glsl(KEY(place, "glsl"), &layer->glsl);
    check_glsl(KEY(place, "pixel_glsl"), &layer->pixel_glsl);
    check_pixel_images(place, layer);
    check_strand(place, layer);
    const Place *drives = KEY(place, "drives");
    for (uint32_t i = 0; i < layer->drive_count; i++)
        check_drive(ELEMENT(drives, i), layer, &layer->drives[i]);
    check_motion(place, layer);
    check_blend(place, layer);
    check_flipbook(KEY(place, "flipbook"), &layer->flipbook);
    check_by_speed(KEY(place, "by_speed"), &layer->by_speed);
    check_erosion(KEY(place, "erosion"), &layer->erosion);
}

typedef struct Family {
    const Place *layers;
    const ringfx_effect_desc *desc;
    bool entered[RINGFX_MAX_EFFECT_LAYERS], finished[RINGFX_MAX_EFFECT_LAYERS];
    uint32_t generations[RINGFX_MAX_EFFECT_LAYERS]; /* below each finished layer */
} Family;

/* Depth first, so that a layer which is entered but not finished is an ancestor. A child that is
 * refused counts as no descendant. */
static void check_descendants(Family *family, uint32_t index) {
    if (family->finished[index])
        return;
    family->entered[index] = true;
    const ringfx_effect_desc *desc = family->desc;
    const ringfx_layer_desc *layer = &desc->layers[index];
    const Place *parent = ELEMENT(family->layers, index), *children = KEY(parent, "children");
    for (uint32_t i = 0; i < layer->child_count; i++) {
        const Place *at = ELEMENT(children, i);
        const char *name = layer->children[i].layer;
        const uint32_t child = name ? ringfx_find_layer(desc, name) : desc->layer_count;
        if (child == desc->layer_count)
            continue;
        if (family->entered[child] && !family->finished[child]) {
            refuse_name(KEY(at, "layer"), RINGFX_INVALID, name,
                        "a layer that does not lead back to this one in a cycle");
            continue;
        }
        check_descendants(family, child);
        if (family->generations[child] == RINGFX_MAX_GENERATIONS)
            refuse_name(
                KEY(at, "layer"), RINGFX_TOO_LARGE, name,
                ringfx_phrase_format("up to %d generations of descendants", RINGFX_MAX_GENERATIONS)
                    .text);
        else
            family->generations[index] =
                MAX(family->generations[index], family->generations[child] + 1);
    }
    family->finished[index] = true;
}

static ringfx_result check_effect(Check *check, const ringfx_effect_desc *desc) {
    if (!desc)
        return FAIL(check->host, RINGFX_INVALID, "effect: desc is NULL");
    const Place *root = &(Place){.check = check, .key = desc->name ? desc->name : "effect"};
    ringfx_check_properties(root, ringfx_effect_properties(), desc);
    if (check->unwalkable)
        return check->result;
    Family family = {.layers = KEY(root, "layers"), .desc = desc};
    for (uint32_t i = 0; i < desc->layer_count; i++)
        check_layer(ELEMENT(family.layers, i), desc, i);
    for (uint32_t i = 0; i < desc->layer_count; i++)
        check_descendants(&family, i);
    return check->result;
}

ringfx_result ringfx_check_effect(Host *host, const ringfx_effect_desc *desc) {
    return check_effect(&(Check){.host = host}, desc);
}

ringfx_result ringfx_check_force(Host *host, const ringfx_force_desc *desc) {
    if (!desc)
        return FAIL(host, RINGFX_INVALID, "force: desc is NULL");
    Check check = {.host = host};
    const Place *root = &(Place){.check = &check, .key = "force"};
    ringfx_check_properties(root, ringfx_force_properties(), desc);
    check_field_force(root, desc);
    check_world_force(root, desc);
    return check.result;
}

ringfx_result ringfx_effect_check(const ringfx_effect_desc *desc, const ringfx_log *log) {
    Host host;
    TRY(ringfx_host_init(&host, &(ringfx_allocator){0}, log ? log : &(ringfx_log){0}));
    return ringfx_check_effect(&host, desc);
}

Parents ringfx_parents_of(const ringfx_effect_desc *desc, uint32_t index) {
    const ringfx_phrase name = layer_name(desc, index);
    Parents parents = {0};
    for (const ringfx_layer_desc *layer = desc->layers; layer < desc->layers + desc->layer_count;
         layer++)
        for (uint32_t k = 0; k < layer->child_count; k++) {
            const ringfx_child *child = &layer->children[k];
            if (strcmp(child->layer, name.text) != 0)
                continue;
            parents.any = true;
            parents.hit |=
                child->on == RINGFX_ON_COLLISION ||
                (child->on == RINGFX_ON_DEATH && layer->collision.enabled && layer->collision.kill);
        }
    return parents;
}

ringfx_result ringfx_effect_review(const ringfx_effect_desc *desc, const ringfx_log *log) {
    Host host;
    TRY(ringfx_host_init(&host, &(ringfx_allocator){0}, log ? log : &(ringfx_log){0}));
    Check check = {.host = &host, .lists_all = true};
    TRY(check_effect(&check, desc));
    const Place *root = &(Place){.check = &check, .key = desc->name ? desc->name : "effect"};
    const Place *layers = KEY(root, "layers");
    for (uint32_t i = 0; i < desc->layer_count; i++)
        ringfx_warn_of_idle_keys(ELEMENT(layers, i), &desc->layers[i], ringfx_parents_of(desc, i));
    return RINGFX_OK;
}
