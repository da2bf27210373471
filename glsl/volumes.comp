// The world's force volumes, as a change of velocity before the step.
#define PARTICLE_ACCESS
#include "force.glsl"
#include "load_particle.glsl"
#include "step.glsl"
#include "walk.glsl"

void main() {
    uint slot = walked_slot();
    Particle particle = load_particle(slot);
    if (particle.age < 0.0)
        return;
    vec3 acceleration = vec3(0);
    for (uint i = 0u; i < scene.force_count; i++) {
        Force force = scene.forces[i];
        if ((force.mask & LAYER(particle).force_mask) != 0u)
            acceleration += force.share * force_acceleration(force, particle.position);
    }
    vec3 change = acceleration * (this_step.dt * HOT_EMITTER(particle).time_scale);
    if (change != vec3(0))
        velocities[slot].xyz = floatBitsToUint(particle.velocity + change);
}
