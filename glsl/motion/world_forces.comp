// The world's forces, as a change of velocity before the step. Layers that collide take
// them in collide.glsl.
#define PARTICLE_ACCESS
#include "common/step.glsl"
#include "motion/force.glsl"
#include "pool/particle.glsl"
#include "pool/walk.glsl"

void main() {
    uint slot = walked_slot();
    Particle particle = load_particle(slot);
    if (particle.age < 0.0 || uses(particle, LAYER_COLLISION))
        return;
    vec3 acceleration = world_forces(particle.position, LAYER(particle).force_mask);
    vec3 change = acceleration * (this_step.dt * HOT_EMITTER(particle).time_scale);
    if (change != vec3(0))
        velocities[slot].xyz = floatBitsToUint(particle.velocity + change);
}
