/* What a layer's description asks of the kinds of birth and motion that few layers use. All take a
 * layer with its defaults. */
#ifndef RINGFX_PARTICLES_DESCRIBE_STEERING_H
#define RINGFX_PARTICLES_DESCRIBE_STEERING_H

#include <ringfx/effect.h>

static inline bool is_round(ringfx_shape_type type) {
    return type == RINGFX_SHAPE_SPHERE || type == RINGFX_SHAPE_HEMISPHERE ||
           type == RINGFX_SHAPE_DISC || type == RINGFX_SHAPE_RING || type == RINGFX_SHAPE_CONE ||
           type == RINGFX_SHAPE_CYLINDER || type == RINGFX_SHAPE_TORUS;
}

static inline bool has_rate_curve(const ringfx_layer_desc *desc) {
    return desc->spawn.rate_over_duration.key_count && desc->spawn.rate > 0 && desc->duration > 0;
}

static inline bool all_zero(const float *values, size_t count) {
    while (count > 0 && values[count - 1] == 0)
        count--;
    return count == 0;
}

static inline bool is_zero_vector(const float vector[3]) {
    return all_zero(vector, 3);
}

static inline bool orbits(const ringfx_orbit *orbit) {
    return orbit->degrees.min != 0 || orbit->degrees.max != 0 || orbit->radial.min != 0 ||
           orbit->radial.max != 0;
}

static inline bool has_curves(const ringfx_axis_curves *axes) {
    return axes->x.key_count || axes->y.key_count || axes->z.key_count;
}

/* By an orbit or a velocity over life, which leave the stored velocity alone. */
static inline bool is_carried(const ringfx_layer_desc *desc) {
    return orbits(&desc->orbit) || has_curves(&desc->velocity_over_life);
}

static inline bool has_arc(const ringfx_shape *shape) {
    return is_round(shape->type) && shape->arc_degrees > 0 && shape->arc_degrees < 360;
}

#endif
