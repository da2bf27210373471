// Gives each flocking particle its cell as a sort key.
#define LIST_ACCESS
#include "flock/grid.glsl"

void main() {
    uint slot = walked_slot();
    if (slot == NONE)
        return;
    Particle particle = load_particle(slot);
    bool flocks = particle.age >= 0.0 && uses(particle, LAYER_FLOCK);
    keys[invocation_index()] =
        flocks ? cell_key(particle, cell_of(particle, particle.position)) : NONE;
    items[invocation_index()] = slot;
}
