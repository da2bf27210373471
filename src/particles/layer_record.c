#include "particles/layer_record.h"

#include "particles/effect_check.h"
#include "particles/surroundings.h"

static void set_range(ringfx_range range, float unit, float *min, float *span) {
    *min = range.min * unit;
    *span = (range.max - range.min) * unit;
}

static uint32_t options_of(const ringfx_layer_desc *desc) {
    return (desc->shape.surface ? OPTION_SURFACE : 0) | (desc->collision.kill ? OPTION_KILL : 0) |
           (desc->events.collision ? OPTION_COLLISION_EVENTS : 0) |
           (desc->events.death ? OPTION_DEATH_EVENTS : 0) |
           (desc->flipbook.blend ? OPTION_BLEND_FRAMES : 0) |
           (desc->flipbook.random_start ? OPTION_RANDOM_START : 0);
}

static void set_birth(const ringfx_layer_desc *desc, Layer *record) {
    const ringfx_shape *shape = &desc->shape;
    const ringfx_velocity *velocity = &desc->velocity;
    const vec3 round_size = {shape->radius, shape->length,
                             shape->type == RINGFX_SHAPE_RING ? shape->inner_radius : 0};
    set_range(lifetime_range(desc), 1, &record->lifetime_min, &record->lifetime_span);
    copy3(desc->offset, record->offset);
    record->shape = shape->type;
    copy3(shape->type == RINGFX_SHAPE_BOX ? shape->size : round_size, record->shape_size);
    record->inherit_velocity = velocity->inherit;
    ringfx_direction_or_up(velocity->direction, record->direction);
    record->spread = (float)(1 - cos(velocity->spread_degrees * GLM_PI / 180));
    set_range(whole_range(velocity->speed, 0), 1, &record->speed_min, &record->speed_span);
    set_range(whole_range(velocity->outward, 0), 1, &record->outward_min, &record->outward_span);
}

/* Whole lattice periods in one NOISE_PERIOD. A negative count wraps, as the shader's sums do. */
static uint32_t noise_periods(float swirls) {
    return (uint32_t)llround(swirls * (NOISE_PERIOD / NOISE_CELLS));
}

static void set_motion(const ringfx_layer_desc *desc, const EffectLayer *layer, Layer *record) {
    copy3(desc->gravity, record->gravity);
    record->drag = desc->drag + desc->wind;
    record->wind = desc->wind;
    record->noise_strength = desc->noise.strength;
    record->noise_cells = MAX(noise_periods(or_default(desc->noise.frequency, 1)), 1);
    record->noise_scroll = noise_periods(desc->noise.scroll);
    record->force_mask = mask_or_all(desc->force_mask);
    record->force_count = desc->force_count;
    for (uint32_t i = 0; i < desc->force_count; i++)
        record->forces[i] = ringfx_force_record(&desc->forces[i], layer->uses[USE_FIELDS + i]);

    record->bounce = desc->collision.bounce;
    record->friction = desc->collision.friction;
    record->collision_radius = desc->collision.radius;
    record->collision_mask = mask_or_all(desc->collision.mask);

    const ringfx_flock *flock = &desc->flock;
    const ringfx_range speed = whole_range(flock->speed, 0);
    record->flock_radius = flock->radius;
    record->separation = flock->separation;
    record->alignment = flock->alignment;
    record->cohesion = flock->cohesion;
    record->flock_speed_min = speed.min;
    record->flock_speed_max = speed.max;
    record->max_per_cell = flock->max_per_cell ? flock->max_per_cell : 32;
}

static void set_children(const ringfx_effect_desc *desc, const Effect *effect, uint32_t index,
                         Layer *record) {
    record->child_count = desc->layers[index].child_count;
    for (uint32_t i = 0; i < record->child_count; i++) {
        const ringfx_child *rule = &desc->layers[index].children[i];
        const EffectLayer *child = &effect->layers[ringfx_find_layer(desc, rule->layer)];
        record->children[i] = (ChildRule){.on = rule->on,
                                          .layer = child->row,
                                          .count = MAX(rule->count, 1),
                                          .rank = child->rank,
                                          .interval = rule->interval,
                                          .inherit_velocity = rule->inherit_velocity,
                                          .inherit_color = rule->inherit_color};
    }
}

static bool is_zero(const float color[4]) {
    return color[0] == 0 && color[1] == 0 && color[2] == 0 && color[3] == 0;
}

static void set_color(const ringfx_color_range *color, Layer *record) {
    const bool single = is_zero(color->max);
    for (size_t i = 0; i < 4; i++) {
        record->color_min[i] = single && is_zero(color->min) ? 1 : color->min[i];
        record->color_span[i] = single ? 0 : color->max[i] - color->min[i];
    }
}

/* An opaque built-in sprite keeps its outline; an opaque texture fills its quad. */
static float cutoff_of(const ringfx_layer_desc *desc) {
    if (desc->blend != RINGFX_BLEND_OPAQUE)
        return or_default(desc->alpha_cutoff, 0.5F);
    return desc->texture.id || desc->mesh.id ? -1 : 1e-6F;
}

static void set_look(const ringfx_layer_desc *desc, Layer *record) {
    set_range(whole_range(desc->size, 0.1F), 1, &record->size_min, &record->size_span);
    set_range(whole_range(desc->rotation_degrees, 0), glm_rad(1), &record->rotation_min,
              &record->rotation_span);
    set_range(whole_range(desc->spin_degrees, 0), glm_rad(1), &record->spin_min,
              &record->spin_span);
    set_color(&desc->color, record);
    record->aspect = or_default(desc->aspect, 1);
    record->stretch = desc->stretch;
    record->blend = desc->blend;
    record->sprite = desc->mesh.id ? SPRITE_SQUARE : desc->sprite;
    record->facing = desc->facing;
    record->alpha_cutoff = cutoff_of(desc);
    ringfx_direction_or_up(desc->axis, record->axis);
    record->softness = desc->softness;
    record->near_fade = desc->near_fade;
    record->min_pixels = desc->min_pixels;
    record->frame_rate = desc->flipbook.fps;
    record->view_mask = mask_or_all(desc->view_mask);
    record->strand_duration = trail_duration(&desc->strand);
    record->strand_interval = trail_interval(&desc->strand);
    record->strand_width = desc->strand.width;
}

static Cells cells_at(const Resources *resources, uint32_t row) {
    return row == NO_ROW ? (Cells){0}
                         : resource_at(resources, RESOURCE_TEXTURE, row)->texture.cells;
}

static Mesh mesh_at(const Resources *resources, uint32_t row) {
    return row == NO_ROW ? (Mesh){0} : resource_at(resources, RESOURCE_MESH, row)->mesh;
}

void ringfx_layer_record(const Resources *resources, const ringfx_effect_desc *desc,
                         const Effect *effect, uint32_t index, Layer *record) {
    const ringfx_layer_desc *given = &desc->layers[index];
    const EffectLayer *layer = &effect->layers[index];
    const Mesh shape = mesh_at(resources, layer->uses[USE_SHAPE_MESH]);
    const Mesh drawn = mesh_at(resources, layer->uses[USE_MESH]);
    *record = (Layer){
        .features = layer->features,
        .options = options_of(given),
        .index = index,
        .bucket = bucket_of(layer),
        .shape_vertices = shape.vertices_at,
        .shape_triangles = shape.triangles,
        .mesh_vertices = drawn.vertices_at,
        .mesh_radius = drawn.radius,
        .texture_cells = cells_at(resources, layer->uses[USE_TEXTURE]),
        .normal_cells = cells_at(resources, layer->uses[USE_NORMAL_MAP]),
        .strand_cells = cells_at(resources, layer->uses[USE_STRAND_TEXTURE]),
    };
    set_birth(given, record);
    set_motion(given, layer, record);
    set_children(desc, effect, index, record);
    set_look(given, record);
    ringfx_layer_curves(given, record);
}
