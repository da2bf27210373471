// A particle's true motion is how it moves through the world, whatever the cause. For most layers
// that is the velocity. Those with TRUE_MOTION keep two words a slot: the direction, which outlasts a
// stop, and as halves the speed and that of ringfx_update's last change of position.
#include "pool/particle.glsl"

const uint NO_DIRECTION = 0x80008000u; // which packSnorm2x16 never gives

uint motion_at(Particle particle) {
    return where.motions_at + 2u * particle.slot;
}

// A direction is a point of an octahedron whose lower half is folded out.
vec2 folded(vec2 point) {
    return (1.0 - abs(point.yx)) * mix(vec2(1), vec2(-1), lessThan(point, vec2(0)));
}

uint pack_direction(vec3 v) {
    v /= dot(abs(v), vec3(1));
    return packSnorm2x16(v.z < 0.0 ? folded(v.xy) : v.xy);
}

vec3 unpack_direction(uint word) {
    vec2 point = unpackSnorm2x16(word);
    float z = 1.0 - abs(point.x) - abs(point.y);
    return word == NO_DIRECTION ? vec3(0) : normalize(vec3(z < 0.0 ? folded(point) : point, z));
}

// At rest it is too short to matter, but still has the last direction.
vec3 true_motion(Particle particle) {
#if WITH_TRUE_MOTION
    if (uses(particle, LAYER_TRUE_MOTION)) {
        uint at = motion_at(particle);
        return unpack_direction(arena_word(at)) * max(unpackHalf2x16(arena_word(at + 1u)).x, SLOWEST);
    }
#endif
    return particle.velocity;
}
