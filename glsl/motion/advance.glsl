// Ages and moves one particle. Simulating and spawning both end with this.
#include "motion/collide.glsl"
#include "motion/custom.glsl"
#include "motion/flight.glsl"
#include "motion/triggers.glsl"

// What has no closed form is integrated in substeps. A long step makes them longer, not more.
const uvec2 SUBSTEPPED =
    LAYER_SPEED_CURVE | LAYER_NOISE | LAYER_FORCES | LAYER_COLLISION | LAYER_CHILDREN;
const float LONGEST_SUBSTEP = 1.0 / 50.0;
const float MAX_SUBSTEPS = 64.0;

float substeps_for(Particle particle, float dt) {
    return uses(particle, SUBSTEPPED) ? clamp(ceil(dt / LONGEST_SUBSTEP), 1.0, MAX_SUBSTEPS) : 1.0;
}

// travel() flies until end_age, which is `left` before the end of the step.
#if WITH_COLLISION
// One loop goes over the legs of all substeps. Nested ones would take many more registers.
void travel(inout Particle particle, float dt, float end_age, float left) {
    float to_come = substeps_for(particle, dt), substep = dt / to_come;
    Course course;
    course.dt = 0.0;
    do {
        if (course.dt == 0.0) {
            to_come--;
            course = set_course(particle, substep);
        }
        fly_leg(particle, course, substep, end_age - to_come * substep, left + to_come * substep);
    } while (particle.age >= 0.0 && to_come + course.dt > 0.0);
}
#elif WITH_CHILDREN
void travel(inout Particle particle, float dt, float end_age, float left) {
    float count = substeps_for(particle, dt), substep = dt / count;
    for (float to_come = count - 1.0; to_come >= 0.0; to_come--) {
        Particle before = particle;
        particle.position += fly(flight_of(particle, substep), particle.velocity, substep);
        particle.age = max(end_age - to_come * substep, before.age);
        fire_intervals(before, particle, left + to_come * substep);
    }
}
#else
void travel(inout Particle particle, float dt, float end_age, float left) {
    particle.position += fly(flight_of(particle, dt), particle.velocity, dt);
    particle.age = end_age;
}
#endif

// False if it died, or was DEAD already. With dt of 0, not a bit of it changes.
bool advance(inout Particle particle, float dt) {
    // The slack keeps the rounding of a sum of steps from adding a frame to a life.
    float lifetime = lifetime_of(particle);
    bool expires = particle.age + dt >= lifetime - min(1e-5 * lifetime, 0.02 * dt);
    float span = particle.age < 0.0 ? 0.0 : expires ? max(lifetime - particle.age, 0.0) : dt;
    // A kill shortens the life to nothing. A flag would take registers that the flight lacks.
    if (!custom_update(particle, span))
        span = lifetime = 0.0;
    float left = max(dt - span, 0.0);
    float end_age = span > 0.0 ? (expires ? lifetime : particle.age + dt) : particle.age;
    // Coasting for no time changes nothing, and needs no branch.
    if (WITH_CHILDREN == 0 || span > 0.0)
        travel(particle, span, end_age, left);
    bool ends = particle.age >= lifetime;
#if WITH_CHILDREN || WITH_EVENTS
    if (ends && particle.age >= 0.0)
        fire(particle, ON_DEATH, ON_DEATH,
             Moment(particle.position, particle.velocity, vec3(0), left));
#endif
    return all(bvec4(!ends, particle.age >= 0.0, finite(particle.position), finite(particle.velocity)));
}
