#include "draft/place.h"

float mean_scale(mat4s transform) {
    const vec3s scales = scales_in(transform);
    const int axes = (scales.x > 0) + (scales.y > 0) + (scales.z > 0);
    return axes ? glms_vec3_hadd(scales) / (float)axes : 0;
}

static void scale_vector(float vector[3], float factor) {
    store(glms_vec3_scale(vector_of(vector), factor), vector);
}

/* Lengths by one factor, and what is counted by the second by the other. */
static void rescale_forces(Layer *layer, float length, float rate) {
    ringfx_layer_desc *desc = &layer->desc;
    const float speed = length * rate, acceleration = speed * rate;
    desc->drag *= rate;
    desc->damping = range_times(desc->damping, acceleration);
    desc->speed_limit *= speed;
    desc->noise.strength *= speed;
    desc->noise.frequency /= fmaxf(length, 1e-9F);
    desc->noise.scroll *= rate;
    desc->orbit.degrees = range_times(desc->orbit.degrees, rate);
    desc->orbit.radial = range_times(desc->orbit.radial, speed);
    desc->by_speed.speed = range_times(desc->by_speed.speed, speed);
    layer->flow = ramp_times(layer->job, layer->flow, splat(speed));
    layer->push = ramp_times(layer->job, layer->push, splat(acceleration));
    for (ringfx_force_desc *force = layer->forces; force < layer->forces + desc->force_count;
         force++) {
        force->strength *= acceleration;
        force->strength_max *= acceleration;
        force->radius *= length;
    }
}

static void move_point(mat4s transform, float point[3]) {
    store(glms_mat4_mulv3(transform, vector_of(point), 1), point);
}

/* An axis of rotation, or the normal of a plane: what lies between two vectors that go along. */
static void turn_axis(mat4s transform, float axis[3]) {
    const mat4s frame =
        rotation_in(frame_of(xyz(0, 0, 0), vector_of(axis), xyz(0, 0, 0), xyz(0, 0, 0)));
    const vec3s turned =
        glms_vec3_cross(turn(transform, axis_of(frame, 2)), turn(transform, axis_of(frame, 0)));
    store(unit_or(turned, axis_of(frame, 1)), axis);
}

static void turn_ramp(mat4s transform, float scale, Ramp *ramp) {
    for (RampKey *key = ramp->keys; key < ramp->keys + ramp->count; key++)
        key->value = glms_vec4(glms_vec3_divs(turn(transform, glms_vec3(key->value)), scale), 0);
}

static void place_velocity(ringfx_velocity *velocity, mat4s transform, bool scaled) {
    const vec3s before = unit_or(vector_of(velocity->direction), xyz(0, 1, 0)),
                after = turn(transform, before);
    const float scale = scaled ? mean_scale(transform) : 1;
    store(unit_or(after, before), velocity->direction);
    if (!is_nothing(vector_of(velocity->fan_normal)))
        turn_axis(transform, velocity->fan_normal);
    if (fabsf(glms_vec3_dot(vector_of(velocity->fan_normal), vector_of(velocity->direction))) >
        0.99F)
        store(xyz(0, 0, 0), velocity->fan_normal);
    velocity->speed = range_times(
        velocity->speed, scaled && velocity->spread_degrees < 60 ? glms_vec3_norm(after) : scale);
    velocity->outward = range_times(velocity->outward, scale);
}

void place(Layer *layer, mat4s transform, uint32_t scaled) {
    ringfx_layer_desc *desc = &layer->desc;
    const float scale = fmaxf(mean_scale(transform), 1e-9F);
    const bool spreads = has_amount(desc->velocity.outward) ||
                         (has_amount(desc->velocity.speed) && desc->velocity.spread_degrees > 0);
    if (scaled & SCALES_SPEED && spreads && glms_vec3_max(scales_in(transform)) > 1.02F * scale)
        approximate(layer, MOTION, "scale", "the velocities take one scale for all axes");
    layer->shape_frame = glms_mat4_mul(transform, layer->shape_frame);
    place_velocity(&desc->velocity, transform, scaled & SCALES_SPEED);
    rescale_forces(layer, scaled & SCALES_FORCES ? scale : 1, 1);
    turn_ramp(transform, scale, &layer->flow);
    turn_ramp(transform, scale, &layer->push);
    move_point(transform, desc->orbit.center);
    turn_axis(transform, desc->orbit.axis);
    for (ringfx_force_desc *force = layer->forces; force < layer->forces + desc->force_count;
         force++) {
        move_point(transform, force->position);
        if (force->type == RINGFX_FORCE_VORTEX)
            turn_axis(transform, force->direction);
    }
}

void enlarge(Layer *layer, float factor) {
    ringfx_layer_desc *desc = &layer->desc;
    place(layer, glms_scale_make(xyz(factor, factor, factor)), SCALES_ALL);
    scale_vector(desc->gravity, factor);
    scale_vector(desc->gravity_max, factor);
    desc->size = range_times(desc->size, factor);
    desc->spawn.per_distance /= factor;
    float *lengths[] = {&desc->strand.width, &desc->softness,     &desc->near_fade,
                        &desc->order.bias,   &desc->light.radius, &desc->collision.radius};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        *lengths[i] *= factor;
}

void retime(Layer *layer, float speed) {
    ringfx_layer_desc *desc = &layer->desc;
    rescale_forces(layer, 1, speed);
    scale_vector(desc->gravity, speed * speed);
    scale_vector(desc->gravity_max, speed * speed);
    ringfx_axis_ranges *spins = &desc->spin_by_axis_degrees;
    ringfx_range *rates[] = {&desc->velocity.speed,
                             &desc->velocity.outward,
                             &desc->spin_degrees,
                             &spins->x,
                             &spins->y,
                             &spins->z};
    for (size_t i = 0; i < COUNT_OF(rates); i++)
        *rates[i] = range_times(*rates[i], speed);
    desc->spawn.rate *= speed;
    desc->flipbook.fps *= speed;
    float *times[] = {&desc->delay,          &desc->duration,     &desc->prewarm,
                      &desc->lifetime.min,   &desc->lifetime.max, &desc->stretch,
                      &desc->strand.duration};
    for (size_t i = 0; i < COUNT_OF(times); i++)
        *times[i] /= speed;
    for (uint32_t i = 0; i < desc->spawn.burst_count; i++) {
        layer->bursts[i].time /= speed;
        layer->bursts[i].interval /= speed;
    }
}
