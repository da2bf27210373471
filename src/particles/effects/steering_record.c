#include "particles/effects/steering_record.h"

#include "particles/describe/steering.h"

static void set_shape(const ringfx_shape *shape, Steering *steering) {
    static const size_t order[] = {2, 0, 1};
    glm_quat_identity(steering->shape_rotation);
    for (size_t i = 0; i < 3; i++) {
        const double half = shape->rotation_degrees[order[i]] * GLM_PI / 360;
        versor turn = {0, 0, 0, (float)cos(half)}, before;
        turn[order[i]] = (float)sin(half);
        glm_quat_copy(steering->shape_rotation, before);
        glm_quat_mul(turn, before, steering->shape_rotation);
    }
    copy3(is_zero_vector(shape->scale) ? (vec3){1, 1, 1} : shape->scale, steering->shape_scale);
    steering->hollow = shape->surface ? 1 : shape->hollow;
    steering->flare = glm_rad(shape->flare_degrees);
    const bool even = shape->order == RINGFX_SHAPE_ORDER_EVEN, round = is_round(shape->type);
    /* A whole shape in random order keeps the places that it has without any of these keys. */
    steering->arc = even && round ? -1 : 1;
    if (has_arc(shape))
        steering->arc = -shape->arc_degrees / 360;
    steering->arrangement |=
        (even ? ARRANGE_EVEN : 0) | (round && !has_arc(shape) ? ARRANGE_WHOLE_SHAPE : 0);
}

/* Its middle is the direction, laid into the plane. */
static void set_fan(const ringfx_velocity *velocity, Steering *steering) {
    if (is_zero_vector(velocity->fan_normal))
        return;
    vec3 normal, direction;
    ringfx_direction_or_up(velocity->fan_normal, normal);
    ringfx_direction_or_up(velocity->direction, direction);
    glm_vec3_cross(normal, direction, steering->fan_side);
    if (glm_vec3_norm(steering->fan_side) < 1e-4F)
        glm_vec3_cross(normal, fabsf(normal[0]) < 0.9F ? GLM_XUP : GLM_YUP, steering->fan_side);
    glm_vec3_normalize(steering->fan_side);
    glm_vec3_cross(steering->fan_side, normal, steering->fan_middle);
    steering->fan_depth = glm_rad(velocity->fan_depth_degrees);
    steering->fan_angle = glm_rad(velocity->spread_degrees);
    steering->arrangement |=
        ARRANGE_FAN | (velocity->spread_degrees >= 180 ? ARRANGE_WHOLE_FAN : 0);
}

static void set_motion(const ringfx_layer_desc *desc, Steering *steering) {
    for (size_t i = 0; i < 3 && !is_zero_vector(desc->gravity_max); i++)
        steering->gravity_span[i] = desc->gravity_max[i] - desc->gravity[i];
    steering->speed_limit = desc->speed_limit;
    set_range(desc->damping, 1, &steering->damping_min, &steering->damping_span);
    ringfx_direction_or_up(desc->orbit.axis, steering->orbit_axis);
    copy3(desc->orbit.center, steering->orbit_center);
    set_range(desc->orbit.degrees, glm_rad(1), &steering->turn_min, &steering->turn_span);
    set_range(desc->orbit.radial, 1, &steering->radial_min, &steering->radial_span);
    for (uint32_t i = 0; i < desc->force_count; i++) {
        const ringfx_force_desc *force = &desc->forces[i];
        steering->strength_spans[i] =
            force->strength_max != 0 ? force->strength_max - force->strength : 0;
        steering->pull_spans[i] = force->pull_max != 0 ? force->pull_max - force->pull : 0;
    }
}

void ringfx_steering_record(const ringfx_layer_desc *desc, Steering *steering) {
    set_shape(&desc->shape, steering);
    set_fan(&desc->velocity, steering);
    set_motion(desc, steering);
}
