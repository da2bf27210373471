#include "particles/describe/features.h"

#include "particles/describe/glsl_names.h"
#include "particles/describe/steering.h"

#include <string.h>

typedef struct FeatureRow {
    const char *name;
    uint32_t levels[STAGES];
    uint32_t memory;
} FeatureRow;

#define FEATURE_ROW(name, motion, look, surface, memory) {#name, {motion, look, surface}, memory},
static const FeatureRow rows[] = {EACH_FEATURE(FEATURE_ROW)};

_Static_assert(FEATURE_COUNT <= 64, "a feature is a bit of Features");

const char *ringfx_feature_name(uint32_t index) {
    return rows[index].name;
}

uint32_t ringfx_level_for(Stage stage, Features features) {
    uint32_t level = 0;
    for (uint32_t i = 0; i < FEATURE_COUNT; i++)
        if (features >> i & 1 && rows[i].levels[stage] != NEVER)
            level = MAX(level, rows[i].levels[stage]);
    return level;
}

Features ringfx_level_features(Stage stage, uint32_t level) {
    Features features = 0;
    for (uint32_t i = 0; i < FEATURE_COUNT; i++)
        features |= (Features)(rows[i].levels[stage] <= level) << i;
    return features;
}

uint32_t ringfx_memory_for(Features features) {
    uint32_t memory = 0;
    for (uint32_t i = 0; i < FEATURE_COUNT; i++)
        memory |= features >> i & 1 ? rows[i].memory : 0;
    return memory;
}

static Features when(bool condition, Features feature) {
    return condition ? feature : 0;
}

static bool is_set(ringfx_range range) {
    return range.min != 0 || range.max != 0;
}

static bool counts_impacts(const ringfx_layer_desc *desc) {
    bool counts = false;
    for (uint32_t i = 0; i < desc->child_count; i++)
        counts |= desc->children[i].on == RINGFX_ON_COLLISION && desc->children[i].count;
    return counts && desc->collision.enabled && !desc->collision.kill;
}

static bool is_varied(const ringfx_layer_desc *desc) {
    bool varied = !is_zero_vector(desc->gravity_max) || desc->speed_over_life_max.key_count;
    for (uint32_t i = 0; i < desc->force_count; i++) {
        const ringfx_force_desc *force = &desc->forces[i];
        varied |= force->strength_max != 0 || force->pull_max != 0 ||
                  force->strength_over_life.key_count || force->pull_over_life.key_count;
    }
    return varied;
}

static Features steering_features(const ringfx_layer_desc *desc) {
    const bool shows_impacts =
        counts_impacts(desc) || (desc->collision.enabled && desc->events.collision);
    return when(desc->damping.max > 0 || desc->speed_limit > 0, WITH(DAMPED)) |
           when(orbits(&desc->orbit), WITH(ORBIT)) |
           when(has_curves(&desc->velocity_over_life) || has_curves(&desc->force_over_life),
                WITH(PUSHED)) |
           when(is_varied(desc), WITH(VARIED)) |
           when(desc->speed_over_life_max.key_count > 0, WITH(SPEED_CURVE)) |
           when(is_carried(desc) && shows_impacts, WITH(NOTES_TOUCH));
}

static Features arranging_features(const ringfx_layer_desc *desc) {
    const ringfx_shape *shape = &desc->shape;
    const bool even = shape->order == RINGFX_SHAPE_ORDER_EVEN;
    const bool scaled = !is_zero_vector(shape->scale) &&
                        (shape->scale[0] != 1 || shape->scale[1] != 1 || shape->scale[2] != 1);
    return when(even || scaled || !is_zero_vector(shape->rotation_degrees) || has_arc(shape) ||
                    shape->hollow > 0 || shape->type > RINGFX_SHAPE_MESH ||
                    !is_zero_vector(desc->velocity.fan_normal),
                WITH(SHAPED)) |
           when(is_driven(desc, RINGFX_DRIVE_SPEED) || is_driven(desc, RINGFX_DRIVE_LIFETIME),
                WITH(SHAPED)) |
           when(even || has_rate_curve(desc), WITH(NUMBERED)) |
           when(desc->facing == RINGFX_FACING_SHAPE, WITH(SHAPE));
}

static Features hook_features(const char *source) {
    static const struct {
        const char *function;
        Features features;
    } functions[] = {{"ringfx_index", WITH(HOOK_INDEX) | WITH(NUMBERED)},
                     {"ringfx_burst_size", WITH(HOOK_INDEX) | WITH(NUMBERED)},
                     {"ringfx_emitter_time", WITH(CLOCKED)},
                     {"ringfx_set_size", WITH(HOOK_LOOK)},
                     {"ringfx_set_rotation", WITH(HOOK_LOOK)},
                     {"ringfx_set_frame", WITH(HOOK_LOOK)},
                     {"ringfx_storage", WITH(HOOK_STORAGE)},
                     {"ringfx_set_storage", WITH(HOOK_STORAGE)}};
    Features features = 0;
    for (size_t i = 0; source && i < COUNT_OF(functions); i++)
        features |= when(strstr(source, functions[i].function), functions[i].features);
    return features;
}

static Features motion_features(const ringfx_layer_desc *desc) {
    return when(desc->shape.type != RINGFX_SHAPE_POINT || is_set(desc->velocity.outward),
                WITH(SHAPE)) |
           when(desc->space == RINGFX_SPACE_EMITTER, WITH(FOLLOWS)) |
           when(desc->speed_over_life.key_count > 0, WITH(SPEED_CURVE)) |
           when(desc->noise.strength != 0, WITH(NOISE)) |
           when(desc->noise.strength != 0 && desc->noise.scroll != 0, WITH(CLOCKED)) |
           when(counts_impacts(desc), WITH(COUNTS_IMPACTS)) |
           when(desc->force_count > 0, WITH(FORCES)) |
           when(desc->collision.enabled, WITH(COLLISION)) |
           when(desc->child_count > 0, WITH(CHILDREN)) |
           when(desc->events.collision || desc->events.death, WITH(EVENTS)) |
           when(desc->flock.radius > 0, WITH(FLOCK)) |
           ringfx_glsl_hooks(desc->glsl.source) * WITH(CUSTOM_SPAWN) |
           hook_features(desc->glsl.source) | steering_features(desc) | arranging_features(desc);
}

/* These two are what the motion's programs also need, for trails, children and hooks. */
static Features color_and_size_features(const ringfx_layer_desc *desc) {
    return when(desc->palette_count || is_set(desc->hue_degrees) ||
                    desc->by_speed.color.key_count || desc->color_over_life_max.key_count ||
                    desc->opacity_over_life_max.key_count,
                WITH(RECOLORED)) |
           when(desc->by_speed.size.key_count || desc->size_over_life_max.key_count, WITH(RESIZED));
}

static bool any_range(const ringfx_axis_ranges *ranges) {
    return is_set(ranges->x) || is_set(ranges->y) || is_set(ranges->z);
}

static bool is_posed(const ringfx_layer_desc *desc) {
    return !is_zero_vector(desc->size_by_axis) || has_curves(&desc->size_by_axis_over_life) ||
           desc->aspect_over_life.key_count || desc->pivot[0] != 0 || desc->pivot[1] != 0 ||
           any_range(&desc->rotation_by_axis_degrees) || any_range(&desc->spin_by_axis_degrees) ||
           desc->spin_over_life.key_count || desc->one_sided;
}

static bool scrolls(const ringfx_uv *uv) {
    return uv->scroll[0] != 0 || uv->scroll[1] != 0;
}

static Features style_features(const ringfx_layer_desc *desc) {
    const ringfx_uv *uv = &desc->uv;
    const Features drawn = when(desc->blend == RINGFX_BLEND_MULTIPLY, WITH(MULTIPLY)) |
                           when(desc->blend == RINGFX_BLEND_DISTORT, WITH(DISTORT)) |
                           when(desc->pixel_glsl.source, WITH(PIXEL_HOOK));
    const bool material = drawn || uv->tiles[0] != 0 || uv->tiles[1] != 0 || scrolls(uv) ||
                          uv->random_offset || desc->flip[0] > 0 || desc->flip[1] > 0 ||
                          desc->alpha_mask.id || desc->erosion.threshold_over_life.key_count ||
                          desc->color_by_brightness.key_count || desc->grazing_fade > 0 ||
                          desc->pixelated;
    return drawn | when(material, WITH(MATERIAL)) |
           when(is_driven(desc, RINGFX_DRIVE_SIZE) || is_driven(desc, RINGFX_DRIVE_COLOR),
                WITH(DRIVEN)) |
           when(is_posed(desc), WITH(POSED)) |
           when(desc->order.bias != 0 || desc->order.front != RINGFX_FRONT_NEAREST, WITH(ORDERED)) |
           when(is_joined(&desc->strand) && (scrolls(uv) || scrolls(&desc->erosion.uv)),
                WITH(CLOCKED));
}

static Features blended_features(const ringfx_layer_desc *desc) {
    if (desc->blend == RINGFX_BLEND_DISTORT || desc->pixel_glsl.source)
        return WITH(SORTED);
    const bool covers = desc->blend != RINGFX_BLEND_ADDITIVE;
    if (desc->resolution == RINGFX_RESOLUTION_HALF)
        return WITH(SORTED) | WITH(HALF);
    const bool halvable = desc->resolution == RINGFX_RESOLUTION_VIEW && covers &&
                          desc->blend != RINGFX_BLEND_MULTIPLY && !desc->mesh.id &&
                          desc->strand.type == RINGFX_STRAND_NONE;
    return when(covers, WITH(SORTED)) | (halvable ? WITH(HALVABLE) : WITH(WHOLE));
}

static Features look_features(const ringfx_layer_desc *desc) {
    const bool solid = desc->blend == RINGFX_BLEND_OPAQUE || desc->blend == RINGFX_BLEND_CUTOUT;
    const bool shows = desc->sprite != RINGFX_SPRITE_NONE || desc->mesh.id ||
                       desc->strand.type != RINGFX_STRAND_NONE;
    return when(desc->strand.type == RINGFX_STRAND_TRAIL || desc->strand.type == RINGFX_STRAND_BEAM,
                WITH(TRAIL)) |
           when(is_joined(&desc->strand), WITH(RIBBON)) |
           when(is_joined(&desc->strand) && desc->spawn.burst_count && desc->spawn.rate == 0 &&
                    desc->spawn.per_distance == 0,
                WITH(SEEDS_REPEAT)) |
           when(desc->size_over_life.key_count || desc->color_over_life.key_count ||
                    desc->opacity_over_life.key_count,
                WITH(CURVES)) |
           when(is_set(desc->rotation_degrees) || is_set(desc->spin_degrees), WITH(ROTATION)) |
           when(desc->facing != RINGFX_FACING_CAMERA || desc->aspect != 1, WITH(FACING)) |
           when(desc->facing >= RINGFX_FACING_EMITTER || desc->strand.type == RINGFX_STRAND_BLADE,
                WITH(BIRTH_FRAME)) |
           when(desc->near_fade > 0 || desc->min_pixels > 0, WITH(FADES)) |
           when(desc->softness > 0 || desc->grazing_fade > 0, WITH(SOFT)) |
           when(desc->lit, WITH(LIT)) |
           when(desc->texture.id || desc->normal_map.id || desc->strand.texture.id, WITH(TEXTURE)) |
           when(desc->sprite == RINGFX_SPRITE_SPARK || desc->sprite == RINGFX_SPRITE_RING,
                WITH(PATTERN)) |
           when(desc->sprite == RINGFX_SPRITE_SMOKE && !desc->texture.id, WITH(SMOKE)) |
           when(shows && !solid, blended_features(desc)) |
           when(desc->mesh.id && !solid, WITH(TRIANGLES)) | when(shows, style_features(desc)) |
           when(shows && solid, WITH(SOLID)) |
           when(shows && solid, desc->mesh.id ? WITH(MESH) : WITH(SOLID_QUADS));
}

/* A hook that sets positions needs the store to tell motion from a jump. */
static bool keeps_motion(const ringfx_layer_desc *desc, Features features, bool shown) {
    const char *source = desc->glsl.source ? desc->glsl.source : "";
    const bool faces = shown || desc->facing == RINGFX_FACING_VELOCITY ||
                       desc->by_speed.color.key_count || desc->by_speed.size.key_count;
    const bool places = features & WITH(CUSTOM_UPDATE) && strstr(source, "ringfx_set_position");
    const Features steers =
        WITH(SPEED_CURVE) | WITH(NOISE) | WITH(COLLISION) | WITH(FOLLOWS) | WITH(CUSTOM_UPDATE);
    return (faces && (features & steers || is_carried(desc))) || strstr(source, "ringfx_motion") ||
           (places && features & (WITH(CHILDREN) | WITH(EVENTS) | WITH(TRAIL)));
}

Features ringfx_layer_features(const ringfx_layer_desc *desc, const ringfx_tuning *tuning,
                               bool shows_motion) {
    Features features = WITH(PARTICLES) | motion_features(desc) | look_features(desc) |
                        color_and_size_features(desc);
    features |= when(keeps_motion(desc, features, shows_motion), WITH(TRUE_MOTION));
    const bool plain =
        !(features & (WITH(SMOKE) | WITH(LIT) | WITH(SOFT) | WITH(MATERIAL) | WITH(TRIANGLES))) &&
        !any_range(&desc->rotation_by_axis_degrees) && !any_range(&desc->spin_by_axis_degrees) &&
        desc->sprite != RINGFX_SPRITE_NONE;
    const bool faces_camera =
        desc->facing == RINGFX_FACING_CAMERA || desc->facing == RINGFX_FACING_VELOCITY;
    const bool stepped =
        features & (ANY_HOOK | ANY_STEERING) || ringfx_level_for(STAGE_MOTION, features) > 0;
    return features | when(stepped, WITH(STEPPED)) |
           when(desc->blend == RINGFX_BLEND_ADDITIVE && plain && faces_camera &&
                    !tuning->quads_only,
                WITH(SPLATS));
}
