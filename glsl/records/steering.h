/* The part of a layer's record for the kinds of birth and motion that few layers use. */
#ifndef RINGFX_RECORDS_STEERING_H
#define RINGFX_RECORDS_STEERING_H

#define STEERING_ROWS 11

/* Steering.arrangement */
#define ARRANGE_EVEN 0x1u
#define ARRANGE_FAN 0x2u
#define ARRANGE_WHOLE_SHAPE 0x4u /* it is round, and its ends meet */
#define ARRANGE_WHOLE_FAN 0x8u

/* Angles are in radians. */
struct Steering {
    vec4 shape_rotation;
    vec3 shape_scale;
    float arc; /* in turns from +X towards +Z, so negative by the right hand */
    vec3 fan_middle;
    float fan_angle;
    vec3 fan_side;
    uint arrangement;

    vec3 gravity_span;
    float speed_limit;
    vec3 orbit_axis;
    float hollow;
    vec3 orbit_center;
    uint unused;
    float turn_min, turn_span, radial_min, radial_span;
    float damping_min, damping_span;
    float flare, fan_depth;
    vec4 strength_spans, pull_spans; /* of the layer's forces */
};

#endif
