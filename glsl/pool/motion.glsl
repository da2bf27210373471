// A particle's true motion is how it moves through the world, whatever the cause. For most layers
// that is the velocity. Those with TRUE_MOTION keep two words a slot: the direction, which outlasts
// a stop, and as halves the speed and that of ringfx_update's last change of position.
#include "pool/particle.glsl"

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
        return unpack_direction(arena_word(at)) *
               max(unpackHalf2x16(arena_word(at + 1u)).x, SLOWEST);
    }
#endif
    return particle.velocity;
}

// As it was that long before the end of the step; dead if it had not been born. One that the host
// has just asked for shows at once. Coasting has a closed form, of which this takes two terms.
Particle load_earlier(uint slot, float lag) {
    Particle particle = load_particle(slot);
    if (lag > 0.0 && particle.age > 0.0) {
        lag *= HOT_EMITTER(particle).time_scale;
        // Those before it are gone already, so it waits where it is born.
        lag = has_option(particle, OPTION_TAKES_OVER) ? min(lag, particle.age) : lag;
        vec3 pull = HOT_LAYER(particle).gravity -
                    min(HOT_LAYER(particle).drag, 1.0 / lag) * particle.velocity;
        particle.position -= lag * (true_motion(particle) -
                                    (uses(particle, LAYER_STEPPED) ? vec3(0) : 0.5 * lag * pull));
        particle.age -= lag;
    }
    return particle;
}
