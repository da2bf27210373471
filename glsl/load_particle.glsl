#include "particle.glsl"
#include "arena.glsl"

// Its age is negative if the slot is dead or NONE.
Particle load_particle(uint slot) {
    uint at = slot == NONE ? 0u : slot;
    vec4 position = POSITION(at);
    uvec4 velocity = VELOCITY(at);
    Particle particle = Particle(position.xyz, uintBitsToFloat(velocity.xyz),
                                 slot == NONE ? DEAD : position.w, velocity.w, POOL_WORD(at),
                                 vec4(1));
#if WITH_INHERITS_COLOR
    if (uses(particle, LAYER_INHERITS_COLOR))
        particle.inherited_color = arena_halves(where.inherited_colors_at + 2u * at);
#endif
    return particle;
}
