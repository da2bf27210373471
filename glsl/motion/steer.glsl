// What carries a particle in its emitter's frame and leaves its velocity alone: an orbit, and a
// velocity over life.
#include "common/tables.glsl"
#include "motion/follow.glsl"

#define WITH_CARRYING (WITH_ORBIT != 0 || WITH_PUSHED != 0)

// A table of the layer's over its life, as a vector of the world.
vec3 emitter_vector(Particle particle, uint table, Pose pose, float age) {
    particle.age = age;
    return rotate(pose.rotation, table_at(particle, table, life_fraction(particle), vec4(0)).xyz) *
           pose.scale;
}

// The mean velocity of going along the orbit for dt from this position. That is a chord, so the
// particle ends on its circle however long the time. With no time it is the tangent.
vec3 orbit_flow(Particle particle, Pose pose, vec3 position, float dt) {
    pose.position += rotate(pose.rotation, LAYER(particle).steering.orbit_center) * pose.scale;
    vec3 away = position - pose.position;
    float radius = length(away);
    float radial =
        pose.scale * (LAYER(particle).steering.radial_min +
                      LAYER(particle).steering.radial_span * RANDOM(particle, RANDOM_RADIAL));
    // What is left of a fall to the centre is rounding.
    bool arrived = radial < 0.0 && radius <= 2e-7 * length(pose.position) + 1e-9;
    radial = arrived ? 0.0 : max(radial, -radius / max(dt, 1e-9));
    vec3 flow = away * (radial / radius);
    if (radius < 1e-15)
        flow = radial * rotate(pose.rotation, cap_direction(2.0, RANDOM(particle, RANDOM_ESCAPE),
                                                            RANDOM(particle, RANDOM_ESCAPE + 1u)));
    float turn = LAYER(particle).steering.turn_min +
                 LAYER(particle).steering.turn_span * RANDOM(particle, RANDOM_TURN);
    // A GPU's sine of a small angle has few right digits.
    float angle = 0.5 * turn * dt, squared = angle * angle;
    float sinc =
        squared < 0.04 ? 1.0 - squared * (1.0 / 6.0 - squared / 120.0) : sin(angle) / angle;
    float sine = sinc * angle;
    float cosine = squared < 0.04 ? sqrt(1.0 - sine * sine) : cos(angle);
    vec3 axis = rotate(pose.rotation, LAYER(particle).steering.orbit_axis);
    vec3 side = cross(axis, away + flow * dt);
    return flow + (turn * sinc / (sine * sine + cosine * cosine)) *
                      (cosine * side + sine * cross(axis, side));
}

// Over dt from the particle's age, during which other causes move it at `motion`. Taking half of
// their way first makes the error one of second order.
vec3 carrying_flow(Particle particle, Pose pose, vec3 motion, float dt) {
    vec3 flow = vec3(0);
#if WITH_PUSHED
    flow = emitter_vector(particle, TABLE_VELOCITY, pose, particle.age + 0.5 * dt);
#endif
#if WITH_ORBIT
    flow += orbit_flow(particle, pose, particle.position + 0.5 * dt * (motion + flow), dt);
#endif
    return flow;
}

// At this instant, which is `left` before the end of the step.
vec3 carrying_now(Particle particle, float left) {
#if WITH_CARRYING
    if (uses(particle, LAYER_ORBIT | LAYER_PUSHED))
        return carrying_flow(particle, frame_at(particle, left), vec3(0), 0.0);
#endif
    return vec3(0);
}
