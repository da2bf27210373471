// Changes to the whole pool between steps: moving the origin, removing a layer's particles, and
// following a layer that has become of another kind.
#define PARTICLE_ACCESS
#define POOL_ACCESS
#include "pool/blocks.glsl"
#include "pool/dead_list.glsl"
#include "pool/particle.glsl"
#include "pool/walk.glsl"

layout(location = LOCATION_ORIGIN) uniform vec3 origin;

void main() {
    uint slot = walked_slot();
    Particle particle = load_particle(slot);
    if (particle.age < 0.0)
        return;
    bool removed = HOT_LAYER(particle).index == NONE;
    positions[slot] = vec4(particle.position - origin, removed ? DEAD : particle.age);
    if (removed) {
        push_dead_slot(slot);
        atomicAdd(pool.counters.alive, NONE);
    } else {
        join_block(slot / BLOCK_SLOTS, HOT_LAYER(particle).kind);
    }
}
