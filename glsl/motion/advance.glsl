// Ages and moves one particle. Simulating and spawning both end with this.
#include "common/sums.glsl"
#include "motion/collide.glsl"
#include "motion/moment.glsl"
#include "motion/triggers.glsl"
#include "strands/trail_points.glsl"

// What has no closed form is integrated in substeps. A long step makes them longer, not more.
const uvec2 SUBSTEPPED = LAYER_SPEED_CURVE | LAYER_NOISE | LAYER_FORCES | LAYER_COLLISION |
                         (WITH_DAMPED != 0 || WITH_CARRYING ? LAYER_DAMPED | LAYER_ORBIT | LAYER_PUSHED : uvec2(0));
const float LONGEST_SUBSTEP = 1.0 / 50.0;
const float MAX_SUBSTEPS = 64.0;

// The path of one that dies long before the end of the step no longer matters.
float substeps_for(Particle particle, float dt, float left) {
    if (dt <= LONGEST_SUBSTEP || left > LAYER(particle).aftermath)
        return 1.0;
    bool forced = (LAYER(particle).force_mask & this_step.force_masks) != 0u;
    return uses(particle, SUBSTEPPED) || forced ? min(ceil(dt / LONGEST_SUBSTEP), MAX_SUBSTEPS) : 1.0;
}

// travel() flies until end_age, which is `left` before the end of the step, and gives the last flow.
#if WITH_COLLISION
// One loop goes over the legs of all substeps. Nested ones would take many more registers.
vec3 travel(inout Particle particle, float dt, float end_age, float left) {
    float to_come = substeps_for(particle, dt, left), substep = dt / to_come;
    Course course;
    course.dt = 0.0;
    do {
#if WITH_SHELVES
        // Or each address and random number that comes of these would be held through the loop.
        particle.slot += IN_PLACE(particle);
        particle.seed += IN_PLACE(particle);
        particle.owner += IN_PLACE(particle);
#endif
        if (course.dt == 0.0) {
            to_come--;
            course = set_course(particle, substep, left + to_come * substep);
        }
        fly_leg(particle, course, substep, end_age - to_come * substep, left + to_come * substep);
    } while (particle.age >= 0.0 && to_come + course.dt > 0.0);
    limit_speed(particle);
    return flow_now(particle, course.flight, left);
}
#else
vec3 fly_leg(inout Particle particle, float dt, float end_age, float left) {
    Leg leg = Leg(flight_of(particle, dt, left), dt, end_age, left);
    fire_intervals(particle, leg);
    lay_trail(particle, leg);
    particle.position =
        fair_sum(particle.position, fly(particle, leg.flight, particle.velocity, dt), particle.age, dt);
    particle.age = end_age;
    vec3 flow = flow_now(particle, leg.flight, left);
    keep_motion(particle, flow);
    return flow;
}

vec3 travel(inout Particle particle, float dt, float end_age, float left) {
#if WITH_WORLD_FORCES
    float to_come = substeps_for(particle, dt, left), substep = dt / to_come;
    vec3 flow;
    do {
        float later = --to_come * substep;
        flow = fly_leg(particle, substep, max(end_age - later, particle.age), left + later);
    } while (to_come > 0.0);
    return flow;
#else
    return fly_leg(particle, dt, end_age, left);
#endif
}
#endif

// False if it died, or was DEAD already. With dt of 0, not a bit of it changes.
bool advance(inout Particle particle, float dt) {
    // The slack keeps the rounding of a sum of steps from adding a frame to a life.
    float lifetime = lifetime_of(particle);
    bool expires = particle.age + dt >= lifetime - min(1e-5 * lifetime, 0.02 * dt);
    float span = particle.age < 0.0 ? 0.0 : expires ? max(lifetime - particle.age, 0.0) : dt;
    // A kill shortens the life to nothing. A flag would take registers that the flight lacks.
    if (!custom_update(particle, span, dt))
        span = lifetime = 0.0;
    float left = max(dt - span, 0.0);
    float end_age = span > 0.0 ? (expires ? lifetime : fair_sum(particle.age, dt)) : particle.age;
    vec3 flow;
    // Coasting for no time changes nothing, and needs no branch. Without a flight, the flow is only
    // for a death, which then is a hook's doing.
    if (WITH_WORLD_FORCES == 0 || span > 0.0)
        flow = travel(particle, span, end_age, left);
    else
        flow = flow_so_far(particle) + (CUSTOM != 0 ? carrying_now(particle, left) : vec3(0));
    bool ends = particle.age >= lifetime;
#if WITH_CHILDREN || WITH_EVENTS || WITH_TRAIL
    if (ends && particle.age >= 0.0 && uses(particle, LAYER_CHILDREN | LAYER_EVENTS | LAYER_TRAIL)) {
        lay_corner(particle, true);
        fire(particle, ON_DEATH, ON_DEATH,
             Moment(particle.position, motion_of(particle, flow), vec3(0), left));
    }
#endif
    return all(bvec4(!ends, particle.age >= 0.0, finite(particle.position), finite(particle.velocity)));
}
