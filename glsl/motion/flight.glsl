// Free flight through one substep, with all that acts on the particle held constant.
#include "common/curves.glsl"
#include "common/step.glsl"
#include "motion/coast.glsl"
#include "motion/force.glsl"
#include "motion/noise.glsl"

struct Flight {
    vec3 acceleration;
    float drag;
    float speed; // multiplies the displacement
    vec3 flow;   // carries the particle without changing its velocity
};

float speed_at(Particle particle, float age) {
#if WITH_SPEED_CURVE
    if (uses(particle, LAYER_SPEED_CURVE)) {
        particle.age = age;
        float place = life_place(particle);
        return CURVE(particle, scalar_curves, place).y;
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
                           HOT_LAYER(particle).drag, speed_at(particle, age), vec3(0));
    // Sampling halfway keeps an orbit from gaining energy, and makes the error one of second order.
    vec3 halfway =
        particle.position + 0.5 * dt * (particle.velocity * flight.speed + flow_so_far(particle));
#if WITH_WORLD_FORCES
    flight.acceleration += world_forces(particle, halfway, dt, left);
#endif
#if WITH_FORCES
    if (uses(particle, LAYER_FORCES))
        flight.acceleration += layer_forces(particle, halfway, dt, left);
#endif
#if WITH_NOISE
    if (uses(particle, LAYER_NOISE))
        flight.flow = noise_flow(particle, halfway, age);
#endif
    return flight;
}

// Updates the velocity and returns the displacement.
vec3 fly(Flight flight, inout vec3 velocity, float dt) {
    return coast(velocity, flight.acceleration, flight.drag, dt) * flight.speed + flight.flow * dt;
}
