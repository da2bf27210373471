// What some particles keep of their look, because it cannot be derived from seed and age.
#include "pool/particle.glsl"

// With BIRTH_FRAME, two words: a rotation as four signed fractions. That of a particle which
// follows its emitter is relative to the emitter. A blade has its span there: a packed direction
// and a length.
uint birth_frame_at(Particle particle) {
    return where.birth_frames_at + 2u * particle.slot;
}

vec4 birth_frame(Particle particle) {
    uint at = birth_frame_at(particle);
    vec4 rotation = vec4(unpackSnorm2x16(arena_word(at)), unpackSnorm2x16(arena_word(at + 1u)));
    return rotation == vec4(0) ? NO_ROTATION : normalize(rotation);
}

// With HOOK_LOOK, a float for each of these, or NONE until a hook has set it. The size is before
// the emitter's scale, and the rotation in radians.
const uint HOOK_SIZE = 0u, HOOK_ROTATION = 1u, HOOK_FRAME = 2u;

uint hook_look_at(Particle particle, uint which) {
    return where.hook_looks_at + HOOK_LOOK_WORDS * particle.slot + which;
}

float hook_look(Particle particle, uint which, float own) {
#if WITH_HOOK_LOOK
    if (uses(particle, LAYER_HOOK_LOOK)) {
        uint word = arena_word(hook_look_at(particle, which));
        return word == NONE ? own : uintBitsToFloat(word);
    }
#endif
    return own;
}
