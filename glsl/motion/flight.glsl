// Free flight through one substep, with all that acts on the particle held constant.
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

Flight flight_of(Particle particle, float dt) {
    Flight flight = Flight(HOT_LAYER(particle).gravity, HOT_LAYER(particle).drag, 1.0, vec3(0));
    // Sampling halfway keeps an orbit from gaining energy.
    vec3 halfway = particle.position + 0.5 * dt * particle.velocity;
    flight.acceleration += HOT_LAYER(particle).wind * this_step.wind;
#if WITH_FORCES
    flight.acceleration += layer_forces(particle, halfway, dt);
#endif
#if WITH_NOISE
    if (uses(particle, LAYER_NOISE))
        flight.flow = noise_flow(particle, halfway);
#endif
#if WITH_SPEED_CURVE
    float place = curve_place((particle.age + 0.5 * dt) / max(lifetime_of(particle), 1e-30));
    flight.speed = CURVE(particle, scalar_curves, place).y;
#endif
    return flight;
}

// Updates the velocity and returns the displacement.
vec3 fly(Flight flight, inout vec3 velocity, float dt) {
    return coast(velocity, flight.acceleration, flight.drag, dt) * flight.speed + flight.flow * dt;
}
