/* Which parts of the shaders a layer needs. The rest are compiled out. */
#include "particles/glsl_names.h"
#include "particles/layer_record.h"

static uint32_t when(bool condition, uint32_t feature) {
    return condition ? feature : 0;
}

static bool is_set(ringfx_range range) {
    return range.min != 0 || range.max != 0;
}

static uint32_t motion_features(const ringfx_layer_desc *desc) {
    return when(desc->shape.type != RINGFX_SHAPE_POINT || is_set(desc->velocity.outward),
                LAYER_SHAPE) |
           when(desc->space == RINGFX_SPACE_EMITTER, LAYER_FOLLOWS) |
           when(desc->speed_over_life.key_count > 0, LAYER_SPEED_CURVE) |
           when(desc->noise.strength != 0, LAYER_NOISE) |
           when(desc->force_count > 0, LAYER_FORCES) |
           when(desc->collision.enabled, LAYER_COLLISION) |
           when(desc->child_count > 0, LAYER_CHILDREN) |
           when(desc->events.collision || desc->events.death, LAYER_EVENTS) |
           when(desc->flock.radius > 0, LAYER_FLOCK) |
           (desc->glsl.source ? ringfx_glsl_hooks(desc->glsl.source) * LAYER_CUSTOM_SPAWN : 0);
}

static uint32_t look_features(const ringfx_layer_desc *desc) {
    const bool solid = desc->blend == RINGFX_BLEND_OPAQUE || desc->blend == RINGFX_BLEND_CUTOUT;
    const bool shows = desc->sprite != RINGFX_SPRITE_NONE || desc->mesh.id ||
                       desc->strand.type != RINGFX_STRAND_NONE;
    return when(desc->strand.type == RINGFX_STRAND_TRAIL, LAYER_TRAIL) |
           when(desc->strand.type == RINGFX_STRAND_RIBBON, LAYER_RIBBON) |
           when(desc->size_over_life.key_count || desc->color_over_life.key_count ||
                    desc->opacity_over_life.key_count,
                LAYER_CURVES) |
           when(is_set(desc->rotation_degrees) || is_set(desc->spin_degrees), LAYER_ROTATION) |
           when(desc->facing != RINGFX_FACING_CAMERA || or_default(desc->aspect, 1) != 1,
                LAYER_FACING) |
           when(desc->near_fade > 0 || desc->min_pixels > 0, LAYER_FADES) |
           when(desc->softness > 0, LAYER_SOFT) | when(desc->lit, LAYER_LIT) |
           when(desc->texture.id || desc->normal_map.id || desc->strand.texture.id, LAYER_TEXTURE) |
           when(desc->sprite == RINGFX_SPRITE_SPARK || desc->sprite == RINGFX_SPRITE_RING,
                LAYER_PATTERN) |
           when(desc->sprite == RINGFX_SPRITE_SMOKE && !desc->texture.id, LAYER_SMOKE) |
           when(shows && !solid && desc->blend != RINGFX_BLEND_ADDITIVE, LAYER_SORTED) |
           when(shows && solid, LAYER_SOLID) | when(desc->mesh.id != 0, LAYER_MESH);
}

uint32_t ringfx_layer_features(const ringfx_layer_desc *desc, const ringfx_tuning *tuning) {
    const uint32_t features = motion_features(desc) | look_features(desc);
    const bool plain = !(features & (LAYER_SMOKE | LAYER_LIT | LAYER_SOFT)) && !desc->texture.id &&
                       desc->sprite != RINGFX_SPRITE_NONE;
    const bool faces_camera =
        desc->facing == RINGFX_FACING_CAMERA || desc->facing == RINGFX_FACING_VELOCITY;
    return features | when(desc->blend == RINGFX_BLEND_ADDITIVE && plain && faces_camera &&
                               !tuning->quads_only,
                           LAYER_SPLATS);
}
