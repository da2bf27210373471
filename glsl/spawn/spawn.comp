// One invocation a ticket. Each newborn is advanced from its own birth time to the end of the
// step, and takes a slot only if it is still alive then.
#define PARTICLE_ACCESS
#define POOL_ACCESS
#define ARENA_ACCESS
#include "common/dispatch.glsl"
#include "motion/advance.glsl"
#include "pool/dead_list.glsl"
#include "spawn/birth.glsl"
#include "strands/trail_list.glsl"

void main() {
    uint ticket = invocation_index();
    if (ticket >= pool.tickets)
        return;
    Birth birth = birth_of(ticket);
    Particle particle = birth.particle;
    if (!runs_here(particle))
        return;

    launch(particle, birth.rotation, birth.scale);
    custom_spawn(particle);
    vec3 born_at = particle.position;
    if (!advance(particle, birth.left)) {
        atomicAdd(pool.counters.alive, NONE);
        return;
    }

    uint slot = pop_dead_slot(ticket);
    positions[slot] = vec4(particle.position, particle.age);
    velocities[slot] = uvec4(floatBitsToUint(particle.velocity), particle.seed);
    pool_words[slot] = particle.owner;
    custom_color(particle, slot);
#if WITH_INHERITS_COLOR
    if (uses(particle, LAYER_INHERITS_COLOR))
        store_halves(where.inherited_colors_at + 2u * slot, particle.inherited_color);
#endif
#if WITH_TRAIL
    if (uses(particle, LAYER_TRAIL))
        start_trail(particle, slot, born_at);
#endif
}
