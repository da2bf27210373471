// Shapes that are turned, scaled, hollow, cut to an arc or filled in even order; the rarer shapes;
// and fans. A birth's `place` is its index in its burst and the size of that, or in a flow its
// number and 0.
#include "spawn/shape.glsl"

// Steps by these fractions of 2^32 cover a line, a square or a cube evenly, however many are taken.
// They are the inverse powers of the roots of x^2 = x + 1, x^3 = x + 1 and x^4 = x + 1 (Roberts,
// "The unreasonable effectiveness of quasirandom sequences").
const uint LINE_STEP = 0x9e3779b9u;
const uvec2 SQUARE_STEP = uvec2(0xc13fa9a9u, 0x91e10da6u);
const uvec3 CUBE_STEP = uvec3(0xd1b54a33u, 0xabc98389u, 0x8cb92ba7u);

bool is_arranged(Particle particle, uint how) {
    return (LAYER(particle).steering.arrangement & how) != 0u;
}

vec3 after_steps(uint count, uvec3 stride) {
    return vec3((count * stride + 0x80000000u) >> 8) / 16777216.0;
}

// From end to end, or if the ends meet, to one space short of that.
float along_line(uvec2 place, bool closed) {
    if (place.y == 0u)
        return after_steps(place.x, uvec3(LINE_STEP)).x;
    return closed         ? float(place.x) / float(place.y)
           : place.y > 1u ? float(place.x) / float(place.y - 1u)
                          : 0.5;
}

// The first two alone are even over a square. A burst has one in each of as many slices along X.
vec3 within_cube(uvec2 place, bool is_flat) {
    if (place.y == 0u)
        return after_steps(place.x, is_flat ? uvec3(SQUARE_STEP, LINE_STEP) : CUBE_STEP);
    return vec3((float(place.x) + 0.5) / float(place.y),
                after_steps(place.x, is_flat ? uvec3(LINE_STEP, SQUARE_STEP) : SQUARE_STEP.xyy).xy);
}

// Replaces those of a shape's random numbers that even order decides.
vec4 even_numbers(Particle particle, uvec2 place, vec4 u) {
    uint shape = LAYER(particle).shape;
    bool surface = has_option(particle, OPTION_SURFACE);
    if (shape == SHAPE_LINE)
        return vec4(along_line(place, false), u.yzw);
    if (shape == SHAPE_DISC || shape == SHAPE_RING || shape == SHAPE_CONE || shape > SHAPE_MESH)
        return vec4(u.x, along_line(place, is_arranged(particle, ARRANGE_WHOLE_SHAPE)), u.zw);
    // The last number picks a face or a triangle.
    if (shape == SHAPE_MESH || (shape == SHAPE_BOX && surface))
        return vec4(after_steps(place.x, CUBE_STEP), within_cube(place, true).x);
    return vec4(within_cube(place, surface || shape == SHAPE_POINT), u.w);
}

// Lines run from the base, and lean more the nearer they are to its rim.
ShapePoint cylinder_point(vec3 size, float flare, vec3 across, float along) {
    vec3 line = direction_or(across * sin(flare) + vec3(0, cos(flare), 0), vec3(0, 1, 0));
    return still_point(across * size.x + line * (along * size.y), line);
}

// It is even in each cross-section of the tube.
ShapePoint torus_point(vec3 size, vec3 around, float depth, float turn) {
    vec3 outward = around * cos(TAU * turn) + vec3(0, sin(TAU * turn), 0);
    return still_point(0.5 * (around * (size.x + size.z) + outward * (depth * (size.x - size.z))),
                       outward);
}

ShapePoint hollow_point(Particle particle, vec4 u) {
    uint shape = LAYER(particle).shape;
    float hollow = LAYER(particle).steering.hollow, depth = sqrt(mix(hollow * hollow, 1.0, u.x));
    vec3 size = LAYER(particle).shape_size, around = vec3(cos(TAU * u.y), 0, sin(TAU * u.y));
    if (shape == SHAPE_CYLINDER)
        return cylinder_point(size, LAYER(particle).steering.flare, around * depth, u.z);
    if (shape == SHAPE_TORUS)
        return torus_point(size, around, depth, u.z);
    if (shape == SHAPE_SPHERE || shape == SHAPE_HEMISPHERE)
        u.z = mix(hollow * hollow * hollow, 1.0, u.z);
    return shape_point(particle, u);
}

ShapePoint arranged_point(Particle particle, uvec2 place) {
    bool shaped = uses(particle, LAYER_SHAPED);
    vec4 u = shape_numbers(particle);
    if (is_arranged(particle, ARRANGE_EVEN))
        u = even_numbers(particle, place, u);
    u.y *= LAYER(particle).steering.arc;
    ShapePoint point = hollow_point(particle, u);
    if (!shaped)
        return point;
    // A mesh's outward is a normal, which leans away from the axes that are stretched.
    vec3 scale = LAYER(particle).steering.shape_scale;
    vec3 lean = LAYER(particle).shape != SHAPE_MESH
                    ? scale
                    : abs(scale.yzx * scale.zxy) * mix(vec3(1), vec3(-1), lessThan(scale, vec3(0)));
    vec4 rotation = LAYER(particle).steering.shape_rotation;
    return ShapePoint(rotate(rotation, point.position * scale),
                      rotate(rotation, direction_or(point.outward * lean, point.outward)),
                      rotate(rotation, point.velocity * scale));
}

// A whole fan starts in its middle.
vec3 fan_direction(Particle particle, uvec2 place) {
    bool whole = is_arranged(particle, ARRANGE_WHOLE_FAN);
    float share = is_arranged(particle, ARRANGE_EVEN) ? along_line(place, whole)
                                                      : random(particle.seed, RANDOM_DIRECTION);
    float angle = LAYER(particle).steering.fan_angle * (2.0 * share - float(!whole));
    float depth = LAYER(particle).steering.fan_depth *
                  (2.0 * random(particle.seed, RANDOM_DIRECTION + 1u) - 1.0);
    vec3 middle = LAYER(particle).steering.fan_middle, side = LAYER(particle).steering.fan_side;
    return (cos(angle) * middle + sin(angle) * side) * cos(depth) +
           cross(middle, side) * sin(depth);
}
