// One invocation a ticket. While the world has no forces, a coasting particle is advanced here from its
// birth to the end of the step, and takes a slot only if it is still alive then. Any other is placed
// with the time that it has left as its age, and listed for the program of its kind.
#define PARTICLE_ACCESS
#define POOL_ACCESS
#define ARENA_ACCESS
#define LIST_ACCESS writeonly
#define BIRTHS_ACCESS readonly
#include "common/dispatch.glsl"
#include "motion/advance.glsl"
#include "pool/dead_list.glsl"
#include "pool/list.glsl"
#include "spawn/birth.glsl"
#include "spawn/place.glsl"

void store_newborn(Particle particle, uvec2 color, uint slot) {
    positions[slot] = vec4(particle.position, particle.age);
    velocities[slot] = uvec4(floatBitsToUint(particle.velocity), particle.seed);
    pool_words[slot] = particle.owner;
    if (uses(particle, LAYER_INHERITS_COLOR)) {
        pool_words[where.inherited_colors_at + 2u * slot] = color.x;
        pool_words[where.inherited_colors_at + 2u * slot + 1u] = color.y;
    }
}

void main() {
    uint ticket = invocation_index();
    if (ticket < pool.blocks_to_list)
        list_block(ticket);
    if (ticket >= pool.tickets)
        return;

    Birth birth = birth_of(ticket);
    Particle particle = launch(birth);
    uint kind = HOT_LAYER(particle).kind, slot = NONE;
    bool alive = true, flies_here = kind + this_step.force_count == KIND_COASTING;
    if (flies_here)
        alive = advance(particle, birth.left);
    else
        particle.age = birth.left;

    if (alive) {
        uint block = block_for(kind, birth.number, birth.cut);
        slot = pop_dead_slot(block);
        join_block(block, kind);
        store_newborn(particle, birth.color, slot);
    } else {
        atomicAdd(pool.counters.alive, NONE);
    }
    if (pool.cuts != 0u)
        items[ticket] = slot;
    else if (!flies_here)
        items[pool.kinds[kind].first_newborn + birth.number] = slot;
}
