// Damping takes speed away at a steady rate, as friction does, and the speed limit takes what is over
// it. A stretch of flight has up to two parts: until the particle stops or reaches the limit, and the
// rest. Each has a closed form if the flight is straight.
#include "motion/coast.glsl"

#if WITH_DAMPED
const float NEVER = 1e30; // seconds

float speed_limit_of(Particle particle) {
    return LAYER(particle).steering.speed_limit * EMITTER(particle).pose.scale;
}

vec3 limited(vec3 velocity, float limit) {
    float speed = length(velocity);
    return limit > 0.0 && speed > limit ? velocity * (limit / speed) : velocity;
}

// Under ds/dt = -braking - drag s.
float time_to_stop(float speed, float braking, float drag) {
    float undragged = speed / braking, x = drag * undragged;
    float share = x < 0.02 ? 1.0 - x * (0.5 - x / 3.0) : log(1.0 + x) / x;
    return braking > 1e-20 ? undragged * share : NEVER;
}

// If the velocity goes on changing as it does now.
float time_to_limit(vec3 velocity, vec3 change, float limit) {
    float gap = max(limit * limit - dot(velocity, velocity), 0.0), gain = dot(velocity, change);
    float squared = dot(change, change), root = sqrt(gain * gain + squared * gap);
    return gain > 0.0 ? gap / (gain + root) : (root - gain) / max(squared, 1e-30);
}

// At a fixed speed, the tangent of half the angle to the pull falls by e each speed / pull seconds.
vec3 turned_towards(vec3 heading, vec3 down, float decay) {
    float cosine = dot(heading, down);
    return direction_or((1.0 + cosine - decay * decay * (1.0 - cosine)) * down +
                            2.0 * decay * (heading - cosine * down),
                        down);
}

// As coast().
vec3 brake(Particle particle, inout vec3 velocity, vec3 acceleration, float drag, float dt) {
    float limit = speed_limit_of(particle);
    float damping = EMITTER(particle).pose.scale *
                    (LAYER(particle).steering.damping_min +
                     LAYER(particle).steering.damping_span * RANDOM(particle, RANDOM_DAMPING));
    // Or all that comes of it would be kept from one call to the next.
    acceleration += float(IN_PLACE(particle));
    velocity = limited(velocity, limit);
    float pull = length(acceleration);
    vec3 heading = direction_or(velocity, direction_or(acceleration, vec3(0)));
    vec3 change = acceleration - damping * heading;
    float stop = time_to_stop(length(velocity), -dot(change, heading), drag);
    float top = limit > 0.0 && pull - damping > drag * limit
                    ? time_to_limit(velocity, change - drag * velocity, limit)
                    : NEVER;
    float first = min(dt, min(stop, top)), rest = dt - first;
    vec3 halfway = direction_or(velocity + 0.5 * first * change, heading);
    vec3 displacement = coast(velocity, acceleration - damping * halfway, drag, first);

    if (rest > 0.0 && top < stop) {
        vec3 before = direction_or(velocity, heading);
        velocity = limit * turned_towards(before, acceleration / pull, exp(-pull * rest / limit));
        displacement += 0.5 * rest * (limit * before + velocity);
    } else if (rest > 0.0 && pull > damping) {
        displacement += coast(velocity, acceleration * (1.0 - damping / pull), drag, rest);
    } else if (stop <= dt && pull <= damping) {
        velocity = SLOWEST * heading;
    }
    velocity = limited(velocity, limit);
    return displacement;
}
#endif

void limit_speed(inout Particle particle) {
#if WITH_DAMPED
    if (uses(particle, LAYER_DAMPED))
        particle.velocity = limited(particle.velocity, speed_limit_of(particle));
#endif
}
