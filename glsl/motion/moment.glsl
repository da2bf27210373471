// Where a particle is and how it truly moves, at any moment of a flight.
#include "motion/custom.glsl"
#include "motion/flight.glsl"
#include "motion/follow.glsl"
#include "pool/motion.glsl"

// But for what following its emitter adds.
vec3 motion_of(Particle particle, vec3 flow) {
    return particle.velocity * speed_at(particle, particle.age) + flow + custom_motion(particle);
}

// A stretch of one flight. The particle is at its start.
struct Leg {
    Flight flight;
    float seconds;
    float end_age, left; // at its end
};

// The closed form makes this exact for gravity and drag, however long the leg.
Moment moment_at(Particle particle, Leg leg, float age) {
    particle.position += custom_lag(particle, age);
    float seconds = clamp(age - particle.age, 0.0, leg.seconds);
    particle.age = age;
    particle.position += fly(particle, leg.flight, particle.velocity, seconds);
    float left = leg.left + max(leg.end_age - age, 0.0);
    return Moment(particle.position, motion_of(particle, flow_now(particle, leg.flight, left)), vec3(0), left);
}

#if WITH_TRUE_MOTION
void keep_motion(Particle particle, vec3 flow) {
    if (!uses(particle, LAYER_TRUE_MOTION))
        return;
    uint at = motion_at(particle);
    vec3 motion = motion_of(particle, flow) + carried_velocity(particle, particle.position);
    if (dot(motion, motion) > 1e-30)
        arena[at] = pack_direction(motion);
    arena[at + 1u] = arena[at + 1u] & 0xffff0000u | to_halves(vec4(length(motion), 0, 0, 0)).x;
}

void start_motion(Particle particle, float left) {
    if (!uses(particle, LAYER_TRUE_MOTION))
        return;
    arena[motion_at(particle)] = NO_DIRECTION;
    arena[motion_at(particle) + 1u] = 0u;
    keep_motion(particle, carrying_now(particle, left));
}

// A particle that is at rest, or paused, turns with its emitter all the same.
void turn_motion(Particle particle) {
    if (!uses(particle, LAYER_TRUE_MOTION))
        return;
    Pose from = EMITTER(particle).previous, to = EMITTER(particle).pose;
    uint at = motion_at(particle), word = arena[at];
    if (word != NO_DIRECTION && from.rotation != to.rotation)
        arena[at] = pack_direction(carry_vector(from, to, unpack_direction(word)));
    if (from.scale != to.scale)
        arena[at + 1u] = to_halves(unpackHalf2x16(arena[at + 1u]).xyxy * (to.scale / from.scale)).x;
}
#else
void keep_motion(Particle particle, vec3 flow) {}
void start_motion(Particle particle, float left) {}
void turn_motion(Particle particle) {}
#endif
