// Ages and moves one particle. Simulating and spawning both end with this.
#include "motion/collide.glsl"
#include "motion/custom.glsl"
#include "motion/flight.glsl"
#include "motion/triggers.glsl"

// What has no closed form is integrated in substeps. A long step makes them longer, not more.
const uvec2 STEPPED =
    LAYER_SPEED_CURVE | LAYER_NOISE | LAYER_FORCES | LAYER_COLLISION | LAYER_CHILDREN;
const float LONGEST_SUBSTEP = 1.0 / 50.0;
const float MAX_SUBSTEPS = 64.0;

#if WITH_SPEED_CURVE || WITH_NOISE || WITH_FORCES || WITH_COLLISION || WITH_CHILDREN
// Flies until end_age, which is `left` before the end of the step. False if it was killed.
bool travel(inout Particle particle, float dt, float end_age, float left, inout Moment end) {
    float count =
        uses(particle, STEPPED) ? clamp(ceil(dt / LONGEST_SUBSTEP), 1.0, MAX_SUBSTEPS) : 1.0;
    float substep = dt / count;
    bool alive = true;
    for (float to_come = count - 1.0; to_come >= 0.0 && alive; to_come--) {
        Particle before = particle;
        Flight flight = flight_of(particle, substep);
        float left_after = left + to_come * substep;
#if WITH_COLLISION
        if (uses(particle, LAYER_COLLISION))
            alive = fly_among_colliders(particle, flight, substep, left_after, end);
        else
#endif
            particle.position += fly(flight, particle.velocity, substep);
        if (alive)
            particle.age = max(end_age - to_come * substep, before.age);
#if WITH_CHILDREN
        fire_intervals(before, particle, alive ? left_after : end.left);
#endif
    }
    return alive;
}
#else
bool travel(inout Particle particle, float dt, float end_age, float left, inout Moment end) {
    particle.position += fly(flight_of(particle, dt), particle.velocity, dt);
    particle.age = end_age;
    return true;
}
#endif

// False if it died. With dt of 0, not a bit of it changes.
bool advance(inout Particle particle, float dt) {
    // The slack keeps the rounding of a sum of steps from adding a frame to a life.
    float lifetime = lifetime_of(particle);
    bool expires = particle.age + dt >= lifetime - min(1e-5 * lifetime, 0.02 * dt);
    float span = expires ? max(lifetime - particle.age, 0.0) : dt;
    float left = max(dt - span, 0.0);

    bool alive = custom_update(particle, span);
    Moment end = Moment(particle.position, particle.velocity, vec3(0), dt);
    if (alive && span > 0.0)
        alive = travel(particle, span, expires ? lifetime : particle.age + dt, left, end);
    if (alive && expires) {
        end = Moment(particle.position, particle.velocity, vec3(0), left);
        alive = false;
    }
#if WITH_CHILDREN || WITH_EVENTS
    if (!alive)
        fire(particle, ON_DEATH, end);
#endif
    return alive && finite(particle.position) && finite(particle.velocity);
}
