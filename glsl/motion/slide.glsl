// Sliding on the surfaces that a particle has met in one substep: a face, a crease or a corner.
#include "motion/flight.glsl"

// An impact is faster than what the forces on a resting particle give it in this time.
const float SETTLING_TIME = 1.5 / 60.0;

// The columns of a footing are the normals of those surfaces, newest first, or zero.
const mat3 IN_THE_AIR = mat3(0);

// For a direction that lies along a surface but for rounding.
const float ALONG = 1e-5;

vec3 without_inward(vec3 v, vec3 normal) {
    return v - min(dot(v, normal), 0.0) * normal;
}

vec3 longer_if_free(vec3 best, vec3 candidate, mat3 footing, float tolerance) {
    bool is_free = all(greaterThanEqual(candidate * footing, vec3(-tolerance)));
    return is_free && dot(candidate, candidate) > dot(best, best) ? candidate : best;
}

// The nearest vector to v that goes into no surface: the longest such of its projections on the
// faces and the creases.
vec3 held_by(vec3 v, mat3 footing) {
    float tolerance = ALONG * length(v);
    vec3 best = vec3(0);
    for (int i = 0; i < 3; i++) {
        vec3 crease = direction_or(cross(footing[i], footing[(i + 1) % 3]), vec3(0));
        best = longer_if_free(best, without_inward(v, footing[i]), footing, tolerance);
        best = longer_if_free(best, crease * dot(v, crease), footing, tolerance);
    }
    // A second projection takes out the rounding of the first, which is in proportion to v.
    return without_inward(best, footing[0]);
}

// Lets go of the older surfaces that a slide leaves. One that it would fall straight back on to
// keeps it in their crease.
vec3 settle(vec3 sliding, vec3 load, inout mat3 footing) {
    vec3 downhill = without_inward(load, footing[0]);
    for (int i = 1; i < 3; i++) {
        float leaving = dot(sliding, footing[i]);
        if (leaving <= ALONG * length(sliding))
            continue;
        vec3 crease = direction_or(cross(footing[0], footing[i]), vec3(0));
        if (leaving > -dot(downhill, footing[i]) * SETTLING_TIME)
            footing[i] = vec3(0);
        else
            sliding = crease * dot(sliding, crease);
    }
    return sliding;
}

// Takes and returns the velocity relative to the newest surface, which moves at `carried`, and
// turns the free flight into the slide. Friction is in proportion to all that the surfaces stop.
vec3 slide(inout Flight flight, inout mat3 footing, vec3 relative, vec3 carried, float friction,
           float dt) {
    relative -= max(dot(relative, footing[0]), 0.0) * footing[0];
    vec3 sliding = held_by(relative, footing);
    float speed = max(length(sliding) - friction * distance(relative, sliding), 0.0);
    vec3 towing = flight.drag * carried, load = flight.acceleration - towing;
    sliding = settle(speed * direction_or(sliding, vec3(0)), load, footing);

    vec3 acceleration = held_by(load, footing);
    float braking = friction * distance(load, acceleration);
    vec3 unbraked = sliding / max(dt, 1e-9) + acceleration;
    bool slips = length(unbraked) > braking + ALONG * length(load);
    flight.acceleration =
        towing + (slips ? acceleration - braking * direction_or(unbraked, vec3(0)) : vec3(0));
    flight.flow = held_by(flight.flow, footing);
    return slips ? sliding : vec3(0);
}
