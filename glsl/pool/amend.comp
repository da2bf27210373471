// Changes to the whole pool between steps: moving the origin, and removing a layer's particles.
#define PARTICLE_ACCESS
#define POOL_ACCESS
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
    }
}
