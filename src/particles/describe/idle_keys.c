/* A layer and each element of its lists have traits, such as being lit. A row of the table names
 * keys and the traits of which they need one. The rows follow what the shaders read. */
#include "particles/describe/idle_keys.h"

#include "particles/describe/steering.h"

#include <string.h>

typedef uint64_t Traits;

typedef enum Trait {
    OWN_CLOCK, /* it emits by itself, or has no parent that would stand in for that */
    THINS,
    LAUNCHES,
    FANS,
    SWIRLS,
    COLLIDES,
    SURVIVES_IMPACT,
    FLOCKS,
    SHOWS,
    BODY,   /* a quad or a mesh */
    SPRITE, /* its quad or strand has the built-in picture, or it hides the quad */
    SIZED,
    FRAMES,
    BLENDED,
    CUTOUT,
    FADES,
    TAKES_ALPHA,
    FULL_ALPHA,
    NO_MESH,
    LIT,
    FACES_VELOCITY,
    FACES_AXIS,
    FACES_PLANE,
    TRAIL,
    STRANDED,
    BEAM,
    FOLLOWS,
    HAS_RATE,
    ORBITS,
    SPINS,
    MESH,
    DISTORTS,
    COLORS, /* it does not distort */
    PICTURED,
    IMAGED,  /* it has an image of colours */
    OBLIQUE, /* it can be seen at an angle */
    TURNS_AWAY,
    FACING_KNOWN,
    PATTERNED,
    EDGED,
    BY_SPEED,
    /* Of an element. */
    COUNTS,
    REPEATS,
    PUSHES,
    CENTRED,
    FIRES,
    ON_INTERVAL,
    /* One for each type. */
    FIRST_FORCE,
    FIRST_SHAPE = FIRST_FORCE + RINGFX_FORCE_FIELD + 1
} Trait;

_Static_assert(FIRST_SHAPE + RINGFX_SHAPE_TORUS < 64, "each trait is a bit");

#define HAS(trait) ((Traits)1 << (trait))
#define SHAPE(name) HAS(FIRST_SHAPE + RINGFX_SHAPE_##name)
#define ROUND                                                                                      \
    (SHAPE(SPHERE) | SHAPE(HEMISPHERE) | SHAPE(DISC) | SHAPE(RING) | SHAPE(CONE) |                 \
     SHAPE(CYLINDER) | SHAPE(TORUS))
#define FORCE(name) HAS(FIRST_FORCE + RINGFX_FORCE_##name)
#define UNLESS(words) "has no effect unless " words

/* A key gets the warning of its first row that fails, and then the keys inside it get none. */
static const struct {
    const char *keys; /* with a space after each */
    Traits needs;
    const char *warning;
} rows[] = {
    {"delay duration loop prewarm thinning ", HAS(OWN_CLOCK),
     "has no effect on particles that are born as children"},
    {"spawn.bursts[] ", HAS(COUNTS), UNLESS("its count or count_max is above 0")},
    {"spawn.bursts[].cycles ", HAS(REPEATS), UNLESS("the burst has an interval")},
    {"spawn.rate_over_duration ", HAS(HAS_RATE), UNLESS("the layer has a rate")},
    {"thinning.start ", HAS(THINS), UNLESS("thinning has an end")},

    {"shape.radius ", ROUND, "has no effect on a point, a line, a box or a mesh"},
    {"shape.inner_radius ", SHAPE(RING) | SHAPE(TORUS), UNLESS("the shape is a ring or a torus")},
    {"shape.length ", SHAPE(LINE) | SHAPE(CONE) | SHAPE(CYLINDER),
     UNLESS("the shape is a line, a cone or a cylinder")},
    {"shape.hollow ", SHAPE(SPHERE) | SHAPE(HEMISPHERE) | SHAPE(CYLINDER) | SHAPE(TORUS),
     UNLESS("the shape is a sphere, hemisphere, cylinder or torus")},
    {"shape.flare_degrees ", SHAPE(CYLINDER), UNLESS("the shape is a cylinder")},
    {"shape.size ", SHAPE(BOX), UNLESS("the shape is a box")},
    {"shape.mesh ", SHAPE(MESH), UNLESS("the shape's type is \"mesh\"")},
    {"shape.surface ", ROUND | SHAPE(BOX), "has no effect on a point, a line or a mesh"},
    {"shape.arc_degrees ", ROUND | SHAPE(POINT), "has no effect on a line, a box or a mesh"},
    {"orbit.axis ", HAS(ORBITS), UNLESS("the orbit has degrees")},
    {"velocity.direction velocity.spread_degrees velocity.fan_normal ", HAS(LAUNCHES),
     UNLESS("velocity has a speed")},
    {"velocity.fan_depth_degrees ", HAS(FANS), UNLESS("velocity has a fan_normal")},

    {"noise ", HAS(SWIRLS), UNLESS("it has a strength")},
    {"forces[] ", HAS(PUSHES), UNLESS("it has a strength")},
    {"forces[].position ", HAS(CENTRED), "has no effect on a wind without a radius"},
    {"forces[].direction ", FORCE(VORTEX) | FORCE(WIND), UNLESS("the force is a vortex or a wind")},
    {"forces[].pull forces[].pull_max forces[].pull_over_life ", FORCE(VORTEX),
     UNLESS("the force is a vortex")},
    {"forces[].field forces[].size ", FORCE(FIELD), UNLESS("the force's type is \"field\"")},
    {"forces[].mask ", 0, "has no effect on a layer's own force"},
    {"collision ", HAS(COLLIDES), UNLESS("it is enabled")},
    {"collision.bounce collision.friction ", HAS(SURVIVES_IMPACT), "has no effect with kill"},
    {"flock ", HAS(FLOCKS), UNLESS("it has a radius")},
    {"children[] ", HAS(FIRES),
     "is on collision, which never happens unless the layer has collision"},
    {"children[].interval ", HAS(ON_INTERVAL), UNLESS("the child is on \"interval\"")},
    {"events.collision ", HAS(COLLIDES), UNLESS("the layer has collision")},

    {"size size_over_life blend alpha_cutoff facing axis softness near_fade min_pixels lit "
     "view_mask resolution size_over_life_max uv flip alpha_mask erosion color_by_brightness "
     "grazing_fade distortion order pixel_glsl ",
     HAS(SHOWS), "has no effect, since the sprite is \"none\" and there is no strand"},
    {"aspect rotation_degrees spin_degrees texture normal_map stretch aspect_over_life pivot "
     "size_by_axis size_by_axis_over_life rotation_by_axis_degrees spin_by_axis_degrees "
     "spin_over_life one_sided ",
     HAS(BODY), "has no effect when the sprite is \"none\""},
    {"size size_over_life size_over_life_max ", HAS(SIZED),
     "has no effect on a strand that has a width"},
    {"sprite stretch min_pixels near_fade ", HAS(NO_MESH), "has no effect on a mesh"},
    {"sprite ", HAS(SPRITE), "has no effect, since the texture takes its place"},
    {"flipbook pixelated ", HAS(FRAMES), UNLESS("the layer shows a texture")},
    {"strand ", HAS(STRANDED), "has no effect when its type is \"none\""},
    {"strand.duration strand.carried ", HAS(TRAIL), UNLESS("the strand is a trail")},
    {"strand.segments ", HAS(TRAIL) | HAS(BEAM), UNLESS("the strand is a trail or a beam")},
    {"strand.jitter strand.jitter_waves strand.jitter_speed ", HAS(BEAM),
     UNLESS("the strand is a beam")},
    {"strand.carried ", HAS(FOLLOWS), UNLESS("the space is \"emitter\"")},
    {"facing ", HAS(BODY) | HAS(FACES_PLANE), "has no effect on a strand unless it is \"plane\""},
    {"axis ", HAS(FACES_AXIS) | HAS(FACES_PLANE),
     "has no effect when facing is \"camera\" or \"velocity\""},
    {"facing ", HAS(FACING_KNOWN),
     "is \"hit\", which has no effect unless the layer is the child of a collision or of a kill"},
    {"stretch ", HAS(FACES_VELOCITY), UNLESS("facing is \"velocity\"")},
    {"normal_map ", HAS(LIT) | HAS(DISTORTS),
     UNLESS("the layer is lit, or its blend is \"distort\"")},
    {"spin_over_life ", HAS(SPINS), UNLESS("the layer has a spin")},
    {"size_by_axis_over_life.z ", HAS(MESH), UNLESS("the layer has a mesh")},
    {"one_sided ", HAS(TURNS_AWAY), "has no effect on a quad that turns to the camera"},
    {"grazing_fade ", HAS(OBLIQUE), "has no effect on a quad that faces the camera"},
    {"uv ", HAS(PICTURED), "has no effect on a plain square or mesh"},
    {"premultiplied_in_srgb ", HAS(IMAGED), UNLESS("the layer has a texture or pixel_images")},
    {"erosion.uv ", HAS(PATTERNED), UNLESS("erosion has a texture")},
    {"erosion.edge_color ", HAS(EDGED), UNLESS("erosion has an edge_width")},
    {"by_speed ", HAS(BY_SPEED), UNLESS("it has a color or a size")},

    {"alpha_cutoff ", HAS(CUTOUT), UNLESS("the blend is \"cutout\"")},
    {"distortion ", HAS(DISTORTS), UNLESS("the blend is \"distort\"")},
    {"lit color_by_brightness ", HAS(COLORS), "has no effect when the blend is \"distort\""},
    {"softness resolution order ", HAS(BLENDED),
     "has no effect when the blend is \"opaque\" or \"cutout\""},
    {"near_fade grazing_fade alpha_mask ", HAS(FADES),
     "has no effect when the blend is \"opaque\""},
    {"opacity_over_life opacity_over_life_max ", HAS(TAKES_ALPHA),
     "has no effect when the blend is \"opaque\""},
    {"color ", HAS(TAKES_ALPHA) | HAS(FULL_ALPHA),
     "has an alpha, which the \"opaque\" blend ignores"},
};

static Traits when(bool condition, Trait trait) {
    return condition ? HAS(trait) : 0;
}

static bool counts(const ringfx_burst *burst) {
    return burst->count > 0 || burst->count_max > 0;
}

static bool has_amount(ringfx_range range) {
    return range.min != 0 || range.max != 0;
}

static bool emits(const ringfx_spawn *spawn) {
    bool bursts = false;
    for (uint32_t i = 0; i < spawn->burst_count; i++)
        bursts |= counts(&spawn->bursts[i]);
    return bursts || spawn->rate > 0 || spawn->per_distance > 0;
}

static Traits motion_traits(const ringfx_layer_desc *layer) {
    return HAS(FIRST_SHAPE + layer->shape.type) | when(layer->thinning.end > 0, THINS) |
           when(layer->space == RINGFX_SPACE_EMITTER, FOLLOWS) |
           when(has_amount(layer->velocity.speed), LAUNCHES) |
           when(!is_zero_vector(layer->velocity.fan_normal), FANS) |
           when(layer->spawn.rate > 0, HAS_RATE) | when(has_amount(layer->orbit.degrees), ORBITS) |
           when(layer->noise.strength != 0, SWIRLS) | when(layer->collision.enabled, COLLIDES) |
           when(!layer->collision.kill, SURVIVES_IMPACT) | when(layer->flock.radius > 0, FLOCKS);
}

static Traits blend_traits(const ringfx_layer_desc *layer) {
    const bool opaque = layer->blend == RINGFX_BLEND_OPAQUE;
    const ringfx_color_range *color = &layer->color;
    return when(!opaque && layer->blend != RINGFX_BLEND_CUTOUT, BLENDED) |
           when(layer->blend == RINGFX_BLEND_CUTOUT, CUTOUT) | when(!opaque, FADES) |
           HAS(layer->blend == RINGFX_BLEND_DISTORT ? DISTORTS : COLORS) |
           when(!opaque || layer->glsl.source, TAKES_ALPHA) |
           when(color->min[3] == 1 && (color->max[3] == 1 || all_zero(color->max, 4)), FULL_ALPHA);
}

static Traits look_traits(const ringfx_layer_desc *layer) {
    const ringfx_strand *strand = &layer->strand;
    const bool mesh = layer->mesh.id != 0, hidden = layer->sprite == RINGFX_SPRITE_NONE;
    const bool body = mesh || !hidden, stranded = strand->type != RINGFX_STRAND_NONE;
    const bool hard_edge = stranded && !strand->texture.id && layer->sprite == RINGFX_SPRITE_SQUARE;
    return when(body || stranded, SHOWS) | when(body, BODY) | HAS(mesh ? MESH : NO_MESH) |
           when(hidden || hard_edge || !layer->texture.id, SPRITE) |
           when(body || strand->width == 0, SIZED) |
           when((body && (layer->texture.id || layer->normal_map.id)) || strand->texture.id ||
                    layer->pixel_glsl.source,
                FRAMES) |
           when(layer->lit, LIT) | when(layer->facing == RINGFX_FACING_VELOCITY, FACES_VELOCITY) |
           when(layer->facing == RINGFX_FACING_AXIS || layer->facing >= RINGFX_FACING_EMITTER,
                FACES_AXIS) |
           when(layer->facing == RINGFX_FACING_PLANE, FACES_PLANE) |
           when(strand->type == RINGFX_STRAND_TRAIL, TRAIL) |
           when(strand->type == RINGFX_STRAND_BEAM, BEAM) | when(stranded, STRANDED);
}

static Traits turn_traits(const ringfx_layer_desc *layer, Parents parents) {
    const ringfx_axis_ranges *angles = &layer->rotation_by_axis_degrees;
    const ringfx_axis_ranges *spins = &layer->spin_by_axis_degrees;
    const bool tumbles = has_amount(spins->x) || has_amount(spins->y);
    const bool free = layer->mesh.id || layer->facing >= RINGFX_FACING_PLANE || tumbles ||
                      has_amount(angles->x) || has_amount(angles->y);
    return when(free, TURNS_AWAY) |
           when(free || layer->facing != RINGFX_FACING_CAMERA || layer->strand.type, OBLIQUE) |
           when(tumbles || has_amount(spins->z) || has_amount(layer->spin_degrees), SPINS) |
           when(layer->facing != RINGFX_FACING_HIT || parents.hit, FACING_KNOWN);
}

static Traits material_traits(const ringfx_layer_desc *layer) {
    const bool imaged = layer->texture.id || layer->strand.texture.id || layer->pixel_image_count;
    const bool plain = layer->mesh.id || layer->sprite == RINGFX_SPRITE_SQUARE;
    return when(imaged, IMAGED) |
           when(imaged || !plain || layer->normal_map.id || layer->pixel_glsl.source, PICTURED) |
           when(layer->erosion.texture.id, PATTERNED) | when(layer->erosion.edge_width > 0, EDGED) |
           when(layer->by_speed.color.key_count || layer->by_speed.size.key_count, BY_SPEED);
}

static Traits layer_traits(const ringfx_layer_desc *layer, Parents parents) {
    return when(emits(&layer->spawn) || !parents.any, OWN_CLOCK) | motion_traits(layer) |
           blend_traits(layer) | look_traits(layer) | turn_traits(layer, parents) |
           material_traits(layer);
}

/* `list` is the layer's field that points at the elements. */
static Traits element_traits(const ringfx_layer_desc *layer, const void *list,
                             const void *element) {
    if (list == &layer->spawn.bursts) {
        const ringfx_burst *burst = element;
        return when(counts(burst), COUNTS) | when(burst->interval > 0, REPEATS);
    }
    if (list == &layer->forces) {
        const ringfx_force_desc *force = element;
        return HAS(FIRST_FORCE + force->type) |
               when(force->strength != 0 || force->pull != 0 || force->strength_max != 0 ||
                        force->pull_max != 0,
                    PUSHES) |
               when(force->type != RINGFX_FORCE_WIND || force->radius > 0, CENTRED);
    }
    if (list != &layer->children)
        return 0;
    const ringfx_trigger on = ((const ringfx_child *)element)->on;
    return when(on != RINGFX_ON_COLLISION || layer->collision.enabled, FIRES) |
           when(on == RINGFX_ON_INTERVAL, ON_INTERVAL);
}

static uint32_t length_of(const ringfx_property *list, const char *owner) {
    return *(const uint32_t *)(owner + list->count_offset);
}

static bool is_set(const ringfx_property *property, const char *owner) {
    const void *field = owner + property->offset;
    switch (property->type) {
    case RINGFX_PROPERTY_BOOL:
        return *(const bool *)field;
    case RINGFX_PROPERTY_FLOAT:
        return !all_zero(field, 1);
    case RINGFX_PROPERTY_UINT:
    case RINGFX_PROPERTY_ENUM:
        return *(const uint32_t *)field != 0;
    case RINGFX_PROPERTY_VEC2:
    case RINGFX_PROPERTY_RANGE:
        return !all_zero(field, 2);
    case RINGFX_PROPERTY_VEC3:
        return !all_zero(field, 3);
    case RINGFX_PROPERTY_VEC4:
        return !all_zero(field, 4);
    case RINGFX_PROPERTY_COLOR:
        return !all_zero(field, 8);
    case RINGFX_PROPERTY_CURVE:
        return ((const ringfx_curve *)field)->key_count > 0;
    case RINGFX_PROPERTY_GRADIENT:
        return ((const ringfx_gradient *)field)->key_count > 0;
    case RINGFX_PROPERTY_NAME:
    case RINGFX_PROPERTY_SOURCE:
    case RINGFX_PROPERTY_PATH:
        return *(const char *const *)field != NULL;
    case RINGFX_PROPERTY_TEXTURE:
    case RINGFX_PROPERTY_MESH:
    case RINGFX_PROPERTY_FIELD:
        return *(const uint64_t *)field != 0;
    case RINGFX_PROPERTY_PALETTE:
    case RINGFX_PROPERTY_LIST:
        return length_of(property, owner) > 0;
    case RINGFX_PROPERTY_GROUP:
        break;
    }
    return ringfx_first_set(property->group, field) != NULL;
}

const ringfx_property *ringfx_first_set(const ringfx_property_group *group, const void *owner) {
    for (uint32_t i = 0; i < group->property_count; i++)
        if (is_set(&group->properties[i], owner))
            return &group->properties[i];
    return NULL;
}

static bool is_listed(const char *keys, const char *key) {
    const size_t size = strlen(key);
    for (; *keys; keys = strchr(keys, ' ') + 1)
        if (strncmp(keys, key, size) == 0 && keys[size] == ' ')
            return true;
    return false;
}

static const char *warning_for(const char *key, Traits traits) {
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (!(rows[i].needs & traits) && is_listed(rows[i].keys, key))
            return rows[i].warning;
    return NULL;
}

/* Tells whether it has warned. */
static bool warn_if_idle(const Place *place, const char *key, Traits traits) {
    const char *warning = warning_for(key, traits);
    if (warning)
        ringfx_warn(place, warning);
    return warning != NULL;
}

const char *ringfx_idle_warning(const ringfx_layer_desc *layer, Parents parents, const char *path,
                                const void *list, const void *element) {
    const Traits traits =
        layer_traits(layer, parents) | (list ? element_traits(layer, list, element) : 0);
    for (size_t size = strcspn(path, ".");; size += 1 + strcspn(path + size + 1, ".")) {
        const char *warning =
            warning_for(ringfx_phrase_format("%.*s", (int)size, path).text, traits);
        if (warning || !path[size])
            return warning;
    }
}

/* An object within a layer. Its path is spelt as in the rows. */
typedef struct Object {
    const ringfx_property_group *group;
    const char *fields, *path;
    Traits traits;
} Object;

static void visit(const Place *place, const ringfx_layer_desc *layer, Object object) {
    for (uint32_t i = 0; i < object.group->property_count; i++) {
        const ringfx_property *property = &object.group->properties[i];
        if (!is_set(property, object.fields))
            continue;
        const bool list = property->type == RINGFX_PROPERTY_LIST;
        const ringfx_phrase path = ringfx_phrase_format(
            "%s%s%s%s", object.path, *object.path ? "." : "", property->name, list ? "[]" : "");
        const Place *at = KEY(place, property->name);
        const char *field = object.fields + property->offset;
        if (!list && !warn_if_idle(at, path.text, object.traits) && property->group)
            visit(at, layer, (Object){property->group, field, path.text, object.traits});
        for (uint32_t k = 0; list && k < length_of(property, object.fields); k++) {
            const char *element = *(const char *const *)field + k * property->group->size;
            const Traits traits = object.traits | element_traits(layer, field, element);
            if (!warn_if_idle(ELEMENT(at, k), path.text, traits))
                visit(ELEMENT(at, k), layer, (Object){property->group, element, path.text, traits});
        }
    }
}

void ringfx_warn_of_idle_keys(const Place *place, const ringfx_layer_desc *layer, Parents parents) {
    if (layer->disabled)
        return;
    if (!emits(&layer->spawn) && !parents.any)
        ringfx_warn(place,
                    "has no rate, bursts, per_distance or parent, so it has particles only if "
                    "the host calls ringfx_emitter_burst or ringfx_emitter_spawn");
    const ringfx_property_group *group = ringfx_effect_properties()->properties->group;
    visit(place, layer, (Object){group, (const char *)layer, "", layer_traits(layer, parents)});
}
