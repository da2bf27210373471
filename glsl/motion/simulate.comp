// Steps every living particle in place. The dead go on their block's dead list.
#define PARTICLE_ACCESS
#define POOL_ACCESS
#define ARENA_ACCESS
#include "motion/advance.glsl"
#include "motion/follow.glsl"
#include "pool/dead_list.glsl"
#include "pool/particle.glsl"
#include "pool/walk.glsl"

void main() {
    uint slot = walked_slot();
    Particle particle = load_particle(slot);
    if (particle.age < 0.0 || !runs_here(particle))
        return;

#if WITH_FOLLOWS
    if (follows_now(particle)) {
        particle.position = follow_point(particle, particle.position);
        particle.velocity = follow_vector(particle, particle.velocity);
    }
#endif
    bool cleared = (HOT_EMITTER(particle).flags & EMITTER_CLEARED) != 0u;
    bool alive = !cleared && advance(particle, this_step.dt * HOT_EMITTER(particle).time_scale);

    positions[slot] = vec4(particle.position, alive ? particle.age : DEAD);
    if (alive) {
        velocities[slot].xyz = floatBitsToUint(particle.velocity);
        custom_color(particle, slot);
    } else {
        push_dead_slot(slot);
    }
}
