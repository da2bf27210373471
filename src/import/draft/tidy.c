#include "draft/tidy.h"

#include "draft/place.h"

#define SHORTEST_PERIOD 0.001F

static bool is_near(float a, float b) {
    return fabsf(a - b) <= 1e-3F * fmaxf(fabsf(a), fabsf(b));
}

static vec3s degrees_of(mat4s rotation) {
    const vec3s x = axis_of(rotation, 0), y = axis_of(rotation, 1), z = axis_of(rotation, 2);
    const float level = hypotf(z.x, z.z);
    const vec3s angles = level > 1e-3F
                             ? xyz(atan2f(-z.y, level), atan2f(z.x, z.z), atan2f(x.y, y.y))
                             : xyz(atan2f(-z.y, 0), atan2f(-x.z, x.x), 0);
    return xyz(roundf(100 * glm_deg(angles.x)) / 100, roundf(100 * glm_deg(angles.y)) / 100,
               roundf(100 * glm_deg(angles.z)) / 100);
}

/* Moves the scale into the shape's own measures, as far as they can hold it. */
static vec3s fold_scale(ringfx_shape *shape, vec3s scale) {
    const ringfx_shape_type type = shape->type;
    if (type == RINGFX_SHAPE_BOX || type == RINGFX_SHAPE_LINE) {
        store(glms_vec3_mul(vector_of(shape->size), scale), shape->size);
        shape->length *= scale.x;
        return xyz(1, 1, 1);
    }
    const float common = scale.x > 0 ? scale.x : glms_vec3_max(scale);
    if (type == RINGFX_SHAPE_MESH && common > 0)
        return scale;
    shape->radius *= common;
    shape->inner_radius *= common;
    shape->length *= common;
    if (common <= 0)
        return xyz(1, 1, 1);
    scale = glms_vec3_divs(scale, common);
    if (type == RINGFX_SHAPE_DISC || type == RINGFX_SHAPE_RING)
        scale.y = 1;
    return is_near(scale.y, 1) && is_near(scale.z, 1) ? xyz(1, 1, 1) : scale;
}

/* Whether the shape looks the same without its rotation. A box may swap its widths for that. */
static bool drops_rotation(ringfx_shape *shape, mat4s rotation, vec3s scale) {
    const ringfx_shape_type type = shape->type;
    if (type == RINGFX_SHAPE_BOX) {
        const vec3s size = glms_vec3_abs(turn(rotation, vector_of(shape->size)));
        for (int i = 0; i < 3; i++)
            if (glms_vec3_max(glms_vec3_abs(axis_of(rotation, i))) < 0.99999F)
                return false;
        store(size, shape->size);
        return true;
    }
    if (type == RINGFX_SHAPE_LINE || type == RINGFX_SHAPE_MESH || shape->arc_degrees > 0 ||
        shape->order == RINGFX_SHAPE_ORDER_EVEN || scale.x != scale.z)
        return false;
    const bool two_ways = type != RINGFX_SHAPE_HEMISPHERE && type != RINGFX_SHAPE_CYLINDER;
    const float up = axis_of(rotation, 1).y;
    return (two_ways ? fabsf(up) : up) > 0.99999F ||
           ((type == RINGFX_SHAPE_SPHERE || type == RINGFX_SHAPE_POINT) && scale.y == scale.x);
}

static void tidy_shape(Layer *layer) {
    ringfx_shape *shape = &layer->desc.shape;
    const mat4s frame = layer->shape_frame, rotation = rotation_in(frame);
    store(axis_of(frame, 3), layer->desc.offset);
    if (shape->arc_degrees >= 360)
        shape->arc_degrees = 0;
    if (shape->type == RINGFX_SHAPE_POINT)
        return;
    vec3s scale = fold_scale(shape, scales_in(frame));
    if (shape->type == RINGFX_SHAPE_RING && shape->inner_radius <= 0)
        shape->type = RINGFX_SHAPE_DISC;
    if (shape->arc_degrees > 0 || shape->type == RINGFX_SHAPE_MESH)
        scale.z *= glms_vec3_dot(axis_of(frame, 2), axis_of(rotation, 2)) < 0 ? -1 : 1;
    store(scale, shape->scale);
    if (!drops_rotation(shape, rotation, scale))
        store(degrees_of(rotation), shape->rotation_degrees);
}

static void set_axes(Job *job, Ramp ramp, ringfx_axis_curves *curves) {
    ringfx_curve *each[] = {&curves->x, &curves->y, &curves->z};
    const vec3s peaks =
        glms_vec3(glms_vec4_maxv(ramp_most(ramp), glms_vec4_negate(ramp_least(ramp))));
    for (int i = 0; i < 3; i++)
        if (peaks.raw[i] > 1e-4F * glms_vec3_max(peaks))
            *each[i] = ramp_curve(job, ramp_channel(job, ramp, i));
}

static void tidy_motion(Layer *layer) {
    ringfx_layer_desc *desc = &layer->desc;
    ringfx_velocity *velocity = &desc->velocity;
    if (!has_amount(velocity->speed))
        *velocity = (ringfx_velocity){.outward = velocity->outward, .inherit = velocity->inherit};
    if (velocity->spread_degrees == 0 && velocity->fan_depth_degrees == 0)
        store(xyz(0, 0, 0), velocity->fan_normal);
    if (is_nothing(vector_of(velocity->fan_normal))) {
        velocity->fan_depth_degrees = 0;
        if (velocity->spread_degrees >= 180)
            store(xyz(0, 0, 0), velocity->direction);
    }
    if (!has_amount(desc->orbit.degrees))
        store(xyz(0, 0, 0), desc->orbit.axis);
    if (!has_amount(desc->orbit.degrees) && !has_amount(desc->orbit.radial))
        desc->orbit = (ringfx_orbit){0};
    if (desc->noise.strength == 0)
        desc->noise = (ringfx_noise){0};
    set_axes(layer->job, layer->flow, &desc->velocity_over_life);
    set_axes(layer->job, layer->push, &desc->force_over_life);
}

static void tidy_timing(Layer *layer) {
    ringfx_layer_desc *desc = &layer->desc;
    desc->lifetime.min = fmaxf(desc->lifetime.min, 0);
    desc->lifetime.max = fmaxf(desc->lifetime.max, SHORTEST_PERIOD);
    if (desc->spawn.rate == 0)
        desc->spawn.rate_over_duration = (ringfx_curve){0};
    bool steady = !desc->spawn.rate_over_duration.key_count && !desc->spawn.burst_count;
    bool ends = desc->spawn.rate == 0 && desc->spawn.per_distance == 0;
    if (desc->duration > 0)
        desc->duration = fmaxf(desc->duration, SHORTEST_PERIOD);
    for (ringfx_burst *burst = layer->bursts; burst < layer->bursts + desc->spawn.burst_count;
         burst++) {
        if (burst->cycles == 1)
            burst->interval = 0;
        burst->cycles = burst->interval > 0 ? burst->cycles : 0;
        burst->interval = burst->interval > 0 ? fmaxf(burst->interval, SHORTEST_PERIOD) : 0;
        ends &= burst->interval == 0;
    }
    if (desc->loop ? steady : ends) {
        desc->duration = 0;
        desc->loop = false;
    }
    for (uint32_t i = 0; i < desc->child_count; i++)
        if (layer->children[i].on == RINGFX_ON_INTERVAL)
            layer->children[i].interval = fmaxf(layer->children[i].interval, SHORTEST_PERIOD);
}

static void tidy_size(ringfx_layer_desc *desc) {
    float *axes = desc->size_by_axis;
    const float width = axes[0] > 0 ? axes[0] : fmaxf(axes[1], desc->mesh.id ? axes[2] : 0);
    desc->size = range_times(desc->size, width);
    desc->size.max = fmaxf(desc->size.max, 1e-6F);
    store(width > 0 ? glms_vec3_divs(vector_of(axes), width) : xyz(1, 1, 1), axes);
    if (!desc->mesh.id && axes[0] > 0 && axes[1] > 0) {
        desc->aspect = axes[1];
        store(xyz(1, 1, 1), axes);
    }
}

/* What is left is what a strand, a light or a child can still use. */
static void hide_body(ringfx_layer_desc *desc) {
    const ringfx_layer_desc none = {0};
    desc->texture = none.texture;
    desc->flipbook = none.flipbook;
    desc->aspect = desc->stretch = desc->pivot[0] = desc->pivot[1] = 0;
    store(xyz(0, 0, 0), desc->size_by_axis);
    store(xyz(0, 0, 0), desc->axis);
    desc->facing = none.facing;
    desc->rotation_degrees = desc->spin_degrees = none.spin_degrees;
    desc->rotation_by_axis_degrees = desc->spin_by_axis_degrees = none.spin_by_axis_degrees;
    desc->size_by_axis_over_life = none.size_by_axis_over_life;
    desc->spin_over_life = none.spin_over_life;
    if (desc->strand.type && desc->strand.width == 0)
        return;
    desc->size = none.size;
    desc->size_over_life = desc->size_over_life_max = none.size_over_life;
    if (desc->strand.type)
        return;
    desc->blend = none.blend;
    desc->order = none.order;
    desc->uv = none.uv;
    desc->softness = desc->near_fade = desc->alpha_cutoff = desc->flip[0] = desc->flip[1] = 0;
    desc->lit = false;
}

static void tidy_look(ringfx_layer_desc *desc) {
    const ringfx_axis_ranges *turns = &desc->rotation_by_axis_degrees,
                             *spins = &desc->spin_by_axis_degrees;
    tidy_size(desc);
    if (!(desc->by_speed.speed.max > 1.005F * desc->by_speed.speed.min + 1e-6F) ||
        desc->by_speed.speed.max > 1e9F)
        desc->by_speed = (ringfx_by_speed){0};
    if (desc->mesh.id || (desc->texture.id && desc->sprite != RINGFX_SPRITE_NONE))
        desc->sprite = RINGFX_SPRITE_DISC;
    if (desc->sprite == RINGFX_SPRITE_NONE)
        hide_body(desc);
    if (desc->mesh.id)
        desc->stretch = desc->near_fade = 0;
    if (!desc->texture.id) {
        desc->pixelated = false;
        desc->flipbook = (ringfx_flipbook){0};
        desc->uv = (ringfx_uv){0};
    }
    if (desc->blend == RINGFX_BLEND_OPAQUE || desc->blend == RINGFX_BLEND_CUTOUT) {
        desc->softness = desc->near_fade = 0;
        desc->order = (ringfx_order){0};
    }
    desc->one_sided &=
        desc->sprite != RINGFX_SPRITE_NONE &&
        (desc->mesh.id || desc->facing >= RINGFX_FACING_PLANE || has_amount(turns->x) ||
         has_amount(turns->y) || has_amount(spins->x) || has_amount(spins->y));
}

static bool is_child(const Draft *draft, const Layer *layer) {
    for (uint32_t i = 0; i < draft->layer_count; i++)
        for (uint32_t k = 0; k < draft->layers[i]->desc.child_count; k++)
            if (draft->layers[i]->children[k].layer == layer->desc.name)
                return true;
    return false;
}

static bool does_nothing(const Draft *draft, const Layer *layer) {
    const ringfx_layer_desc *desc = &layer->desc;
    const bool born =
        desc->spawn.rate > 0 || desc->spawn.per_distance > 0 || desc->spawn.burst_count;
    const bool shows =
        desc->sprite != RINGFX_SPRITE_NONE || desc->strand.type || desc->light.radius > 0;
    return !is_child(draft, layer) && !desc->child_count && !(born && shows);
}

void tidy(Draft *draft) {
    Layer *kept[RINGFX_MAX_EFFECT_LAYERS];
    uint32_t count = 0;
    bool any_plays = false;
    for (uint32_t i = 0; i < draft->layer_count; i++) {
        Layer *layer = draft->layers[i];
        if (draft->desc->scale > 0)
            enlarge(layer, draft->desc->scale);
        tidy_shape(layer);
        tidy_motion(layer);
        tidy_timing(layer);
        tidy_look(&layer->desc);
        if (does_nothing(draft, layer))
            continue;
        any_plays |= !layer->hidden && !is_child(draft, layer);
        kept[count++] = layer;
    }
    /* A script may feed them, or give them their look. */
    if (count == 0) {
        warn(draft, "as the file has them, none of its emitters shows anything");
        return;
    }
    draft->layer_count = count;
    for (uint32_t i = 0; i < count; i++) {
        kept[i]->desc.disabled = kept[i]->hidden && any_plays;
        draft->layers[i] = kept[i];
    }
}
