#include "particles/effects/layer_record.h"

#include "particles/describe/effect_check.h"
#include "particles/effects/steering_record.h"
#include "particles/effects/style_record.h"
#include "particles/scene/scene.h"

static uint32_t options_of(const ringfx_layer_desc *desc, Features features) {
    return (features & WITH(HALF) ? OPTION_HALF : 0) |
           (features & WITH(HALVABLE) ? OPTION_HALF_IF_ASKED : 0) |
           (desc->shape.surface ? OPTION_SURFACE : 0) | (desc->collision.kill ? OPTION_KILL : 0) |
           (desc->events.collision ? OPTION_COLLISION_EVENTS : 0) |
           (desc->events.death ? OPTION_DEATH_EVENTS : 0) |
           (desc->ends_with_emitter ? OPTION_ENDS : 0) |
           (desc->strand.type == RINGFX_STRAND_BEAM ? OPTION_BEAM : 0) |
           (desc->strand.type == RINGFX_STRAND_BLADE ? OPTION_BLADE : 0) |
           (is_driven(desc, RINGFX_DRIVE_SPEED) ? OPTION_DRIVEN_SPEED : 0) |
           (is_driven(desc, RINGFX_DRIVE_LIFETIME) ? OPTION_DRIVEN_LIFETIME : 0) |
           (desc->strand.carried ? OPTION_CARRIED_TRAIL : 0) |
           (desc->flipbook.blend ? OPTION_BLEND_FRAMES : 0) |
           (desc->flipbook.random_start ? OPTION_RANDOM_START : 0);
}

static void set_life(const Layer *layer, LayerRecord *record) {
    set_range(layer->lifetime, 1, &record->lifetime_min, &record->lifetime_span);
    record->lifetime_min += overtime_of(layer);
    record->reach = (float)layer->timing.reach;
    record->aftermath = (float)layer->aftermath;
    record->noise_lead = noise_phase(layer->lead);
}

static void set_birth(const ringfx_layer_desc *desc, LayerRecord *record) {
    const ringfx_shape *shape = &desc->shape;
    const ringfx_velocity *velocity = &desc->velocity;
    const vec3 round_size = {shape->radius, shape->length,
                             shape->type == RINGFX_SHAPE_RING || shape->type == RINGFX_SHAPE_TORUS
                                 ? shape->inner_radius
                                 : 0};
    copy3(desc->offset, record->offset);
    record->shape = shape->type;
    copy3(shape->type == RINGFX_SHAPE_BOX ? shape->size : round_size, record->shape_size);
    record->inherit_velocity = velocity->inherit;
    ringfx_direction_or_up(velocity->direction, record->direction);
    record->spread = (float)(1 - cos(velocity->spread_degrees * GLM_PI / 180));
    set_range(velocity->speed, 1, &record->speed_min, &record->speed_span);
    set_range(velocity->outward, 1, &record->outward_min, &record->outward_span);
}

/* Whole lattice periods in one NOISE_PERIOD. A negative count wraps, as the shader's sums do. */
static uint32_t noise_periods(float swirls) {
    return (uint32_t)llround(swirls * (NOISE_PERIOD / NOISE_CELLS));
}

static void set_motion(const ringfx_layer_desc *desc, const Layer *layer, LayerRecord *record) {
    copy3(desc->gravity, record->gravity);
    record->drag = desc->drag + desc->wind;
    record->wind = desc->wind;
    record->noise_strength = desc->noise.strength;
    record->noise_cells = MAX(noise_periods(desc->noise.frequency), 1);
    record->noise_scroll = noise_periods(desc->noise.scroll);
    record->force_mask = desc->force_mask;
    record->force_count = desc->force_count;
    for (uint32_t i = 0; i < desc->force_count; i++)
        record->forces[i] = ringfx_force_record(&desc->forces[i], layer->uses[USE_FIELDS + i]);

    record->bounce = desc->collision.bounce;
    record->friction = desc->collision.friction;
    record->collision_radius = desc->collision.radius;
    record->collision_mask = desc->collision.mask;

    const ringfx_flock *flock = &desc->flock;
    record->flock_radius = flock->radius;
    record->flock_scale = 1;
    record->separation = flock->separation;
    record->alignment = flock->alignment;
    record->cohesion = flock->cohesion;
    record->flock_speed_min = flock->speed.min;
    record->flock_speed_max = flock->speed.max;
    record->max_per_cell = flock->max_per_cell;
}

static void set_children(const ringfx_effect_desc *desc, const Effect *effect, uint32_t index,
                         LayerRecord *record) {
    record->child_count = desc->layers[index].child_count;
    for (uint32_t i = 0; i < record->child_count; i++) {
        const ringfx_child *rule = &desc->layers[index].children[i];
        const Layer *child = &effect->layers[ringfx_find_layer(desc, rule->layer)];
        record->children[i] = (ChildRule){.on = rule->count ? rule->on : NONE,
                                          .layer = child->row,
                                          .count = rule->count,
                                          .rank = child->rank,
                                          .interval = rule->interval,
                                          .inherit_velocity = rule->inherit_velocity,
                                          .inherit_color = rule->inherit_color,
                                          .kind = child->kind,
                                          .index = (uint32_t)(child - effect->layers)};
    }
}

/* An opaque built-in sprite keeps its outline; an opaque texture fills its quad. */
static float cutoff_of(const ringfx_layer_desc *desc) {
    if (desc->blend != RINGFX_BLEND_OPAQUE)
        return desc->alpha_cutoff;
    return desc->texture.id || desc->mesh.id ? -1 : 1e-6F;
}

static void set_look(const ringfx_layer_desc *desc, LayerRecord *record) {
    set_range(desc->size, 1, &record->size_min, &record->size_span);
    set_range(desc->rotation_degrees, glm_rad(1), &record->rotation_min, &record->rotation_span);
    set_range(desc->spin_degrees, glm_rad(1), &record->spin_min, &record->spin_span);
    for (size_t i = 0; i < 4; i++) {
        record->color_min[i] = desc->color.min[i];
        record->color_span[i] = desc->color.max[i] - desc->color.min[i];
    }
    record->aspect = desc->aspect;
    record->stretch = desc->stretch;
    record->blend = desc->blend;
    record->sprite = desc->mesh.id ? SPRITE_SQUARE : desc->sprite;
    record->facing = desc->facing;
    record->alpha_cutoff = cutoff_of(desc);
    ringfx_direction_or_up(desc->axis, record->axis);
    record->softness = desc->softness;
    record->near_fade = desc->near_fade;
    record->min_pixels = desc->min_pixels;
    /* A still frame is one that no life is long enough to leave. */
    record->frame_rate = desc->flipbook.still ? 1e-30F : desc->flipbook.fps;
    record->view_mask = desc->view_mask;
    record->strand_duration = desc->strand.duration;
    record->strand_interval = trail_interval(&desc->strand);
    record->strand_width = desc->strand.width;
    copy3(desc->strand.end, record->strand_end);
    record->jitter = desc->strand.jitter;
    record->jitter_waves = desc->strand.jitter_waves;
    record->jitter_speed = desc->strand.jitter_speed;
    record->light_radius = desc->light.radius;
    record->light_intensity = desc->light.intensity;
}

static Cells frames_of(const Resources *resources, const Layer *layer, Use use) {
    Cells cells = cells_of(resources, layer->uses[use]);
    cells.count = layer->frames ? MIN(cells.count, layer->frames) : cells.count;
    return cells;
}

void ringfx_layer_places(const Resources *resources, const Layer *layer, LayerRecord *record) {
    const Mesh shape = mesh_of(resources, layer->uses[USE_SHAPE_MESH]);
    record->shape_vertices = shape.vertices_at;
    record->shape_triangles = shape_triangles(shape);
    record->mesh_vertices = mesh_of(resources, layer->uses[USE_MESH]).vertices_at;
    record->tables_at = layer->tables.at;
    record->texture_cells = frames_of(resources, layer, USE_TEXTURE);
    record->normal_cells = frames_of(resources, layer, USE_NORMAL_MAP);
    record->strand_cells = frames_of(resources, layer, USE_STRAND_TEXTURE);
    for (size_t i = 0; i < STYLE_IMAGES; i++)
        record->style.images[i] = cells_of(resources, layer->uses[USE_STYLE_IMAGES + i]);
}

void ringfx_layer_record(const Resources *resources, const ringfx_effect_desc *desc,
                         const Effect *effect, uint32_t index, LayerRecord *record) {
    const ringfx_layer_desc *given = &desc->layers[index];
    const Layer *layer = &effect->layers[index];
    *record = (LayerRecord){
        .features = (uint32_t)layer->features,
        .more_features = (uint32_t)(layer->features >> 32),
        .options = options_of(given, layer->features),
        .rank = layer->rank,
        .index = index,
        .bucket = bucket_of(layer),
        .kind = layer->kind,
        .values_at = layer->values_at,
        .pixel_parameters_at = layer->values_at + VALUE_PARAMETERS + layer->custom.parameter_count,
        .shortest_life = given->lifetime.min / fmaxf(given->lifetime.max, 1e-30F),
        .mesh_radius = mesh_of(resources, layer->uses[USE_MESH]).radius,
    };
    ringfx_layer_places(resources, layer, record);
    if (layer->features & WITH(TRIMMED))
        memcpy(record->trims, image_of(resources, layer->uses[USE_TEXTURE])->trims.sides,
               sizeof record->trims);
    memcpy(record->tables, layer->tables.starts, sizeof record->tables);
    ringfx_style_record(resources, given, layer, &record->style);
    ringfx_steering_record(given, &record->steering);
    set_life(layer, record);
    set_birth(given, record);
    set_motion(given, layer, record);
    set_children(desc, effect, index, record);
    set_look(given, record);
    ringfx_bake_curves(given, record);
    record->options |=
        effect->layers[index].is_child || effect->layers[index].hands_over ? OPTION_TAKES_OVER : 0;
}
