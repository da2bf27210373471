// Free flight through one substep, with all that acts on the particle held constant.
#include "common/curves.glsl"
#include "common/step.glsl"
#include "motion/brake.glsl"
#include "motion/force.glsl"
#include "motion/noise.glsl"
#include "motion/steer.glsl"

struct Flight {
    vec3 acceleration;
    float drag;
    float speed; // multiplies the displacement
    vec3 flow;   // carries the particle without changing its velocity
    float held;  // 1 if a surface has changed the flow; a bool would take scalar registers
};

float speed_at(Particle particle, float age) {
#if WITH_SPEED_CURVE
    if (uses(particle, LAYER_SPEED_CURVE)) {
        particle.age = age;
        float place = life_place(particle);
        float speed = CURVE(particle, scalar_curves, place).y;
#if WITH_VARIED
        if (uses(particle, LAYER_VARIED))
            speed = mix(speed, table_at(particle, TABLE_SCALARS_MAX, life_fraction(particle), vec4(speed)).y,
                        RANDOM(particle, RANDOM_MIX));
#endif
        return speed;
    }
#endif
    return 1.0;
}

vec3 flow_so_far(Particle particle) {
#if WITH_NOISE
    if (uses(particle, LAYER_NOISE))
        return last_flow(particle);
#endif
    return vec3(0);
}

// For a substep of dt that ends `left` before the step does.
Flight flight_of(Particle particle, float dt, float left) {
    float age = particle.age + 0.5 * dt;
    Flight flight = Flight(HOT_LAYER(particle).gravity + HOT_LAYER(particle).wind * this_step.wind,
                           HOT_LAYER(particle).drag, speed_at(particle, age), vec3(0), 0.0);
    // Sampling halfway keeps an orbit from gaining energy, and makes the error one of second order.
    vec3 halfway =
        particle.position + 0.5 * dt * (particle.velocity * flight.speed + flow_so_far(particle));
#if WITH_VARIED
    flight.acceleration += LAYER(particle).steering.gravity_span * RANDOM(particle, RANDOM_GRAVITY);
#endif
#if WITH_CARRYING
    if (uses(particle, LAYER_ORBIT | LAYER_PUSHED)) {
        Pose pose = frame_at(particle, left + 0.5 * dt);
#if WITH_PUSHED
        flight.acceleration += emitter_vector(particle, TABLE_FORCE, pose, age);
#endif
        flight.flow =
            carrying_flow(particle, pose, particle.velocity * flight.speed + flow_so_far(particle), dt);
        halfway += 0.5 * dt * flight.flow;
    }
#endif
#if WITH_NOTES_TOUCH
    if (uses(particle, LAYER_NOTES_TOUCH) && !uses(particle, LAYER_NOISE))
        keep_flow(particle, vec3(0));
#endif
#if WITH_WORLD_FORCES
    flight.acceleration += world_forces(particle, halfway, dt, left);
#endif
#if WITH_FORCES
    if (uses(particle, LAYER_FORCES))
        flight.acceleration += layer_forces(particle, halfway, dt, left);
#endif
#if WITH_NOISE
    if (uses(particle, LAYER_NOISE))
        flight.flow += noise_flow(particle, halfway, age);
#endif
    return flight;
}

// A flight has the mean of what carries the particle. This is the flow where it is now.
vec3 flow_now(Particle particle, Flight flight, float left) {
#if WITH_CARRYING
    if (uses(particle, LAYER_ORBIT | LAYER_PUSHED) && flight.held == 0.0)
        return flow_so_far(particle) + carrying_flow(particle, frame_at(particle, left), vec3(0), 0.0);
#endif
    return flight.flow;
}

// Updates the velocity and returns the displacement.
vec3 fly(Particle particle, Flight flight, inout vec3 velocity, float dt) {
#if WITH_DAMPED
    if (uses(particle, LAYER_DAMPED))
        return brake(particle, velocity, flight.acceleration, flight.drag, dt) * flight.speed +
               flight.flow * dt;
#endif
    return coast(velocity, flight.acceleration, flight.drag, dt) * flight.speed + flight.flow * dt;
}
