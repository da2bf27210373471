// The particle record, and the table rows of its layer and emitter.
#include "common/hash.glsl"
#include "common/math.glsl"
#include "pool/arena.glsl"
#include "pool/pool.glsl"

#ifndef PARTICLE_ACCESS
#define PARTICLE_ACCESS readonly
#endif

// Position and age, which is negative in a dead slot; velocity and seed. The seed's array is of
// integers because a float load may change the bits of a NaN.
layout(std430, binding = BINDING_POSITIONS) PARTICLE_ACCESS restrict buffer PositionBlock {
    vec4 positions[];
};
layout(std430, binding = BINDING_VELOCITIES) PARTICLE_ACCESS restrict buffer VelocityBlock {
    uvec4 velocities[];
};
layout(std430, binding = BINDING_LAYERS) readonly restrict buffer LayerBlock {
    LayerRecord layers[];
};
layout(std430, binding = BINDING_EMITTERS) readonly restrict buffer EmitterBlock {
    EmitterRecord emitters[];
};

const float DEAD = -1.0;
const float SLOWEST = 1e-12; // a speed that is as good as none, and still has a direction

// The channels of random() that a particle's seed feeds. Some take the next few too.
const uint RANDOM_SIZE = 0u, RANDOM_COLOR = 1u, RANDOM_ROTATION = 2u, RANDOM_SPIN = 3u,
           RANDOM_SPEED = 4u, RANDOM_OUTWARD = 5u, RANDOM_FRAME = 6u, RANDOM_DITHER = 7u,
           RANDOM_DIRECTION = 8u, RANDOM_SHAPE = 12u, RANDOM_TUMBLE = 20u, RANDOM_SHED = 24u,
           RANDOM_CUSTOM = 32u;
// Hooks have all channels from there up, so these count down from the end.
const uint RANDOM_MIX = NONE - 1u, RANDOM_PALETTE = NONE - 2u, RANDOM_HUE = NONE - 3u,
           RANDOM_LIFETIME = NONE - 4u, RANDOM_STYLE = NONE - 32u,
           RANDOM_STEERING = NONE - 64u; // and the next 27
const uint RANDOM_GRAVITY = RANDOM_STEERING, RANDOM_DAMPING = RANDOM_STEERING + 1u,
           RANDOM_TURN = RANDOM_STEERING + 2u, RANDOM_RADIAL = RANDOM_STEERING + 3u,
           RANDOM_ESCAPE = RANDOM_STEERING + 4u, RANDOM_STRENGTHS = RANDOM_STEERING + 8u,
           RANDOM_PULLS = RANDOM_STEERING + 12u;

struct Particle {
    vec3 position, velocity;
    float age;
    uint seed, owner, slot;
};

uint layer_row(uint owner) {
    return owner & ((1u << OWNER_LAYER_BITS) - 1u);
}

// AMD's compiler moves every load that it can out of loops, and keeps the value in a register. In
// the loops of stepped flight that is a layer's whole record. A term that is always 0, but depends
// on the age, keeps each load where it is written.
#if WITH_WORLD_FORCES
#define IN_PLACE(particle) uint(particle.age == 2.0 * DEAD)
#else
#define IN_PLACE(particle) 0u
#endif

// The programs with any of these are the shortest of registers, and go to more trouble to save
// them.
#define WITH_RARE_MOTION                                                                           \
    (WITH_DAMPED + WITH_ORBIT + WITH_PUSHED + WITH_VARIED + WITH_RECOLORED + WITH_RESIZED > 0)

// As random(), and worked out where it is written too.
#define RANDOM(particle, channel) random(particle.seed + IN_PLACE(particle), channel)

#define LAYER(particle) layers[layer_row(particle.owner) + IN_PLACE(particle)]
#define EMITTER(particle) emitters[(particle.owner >> OWNER_LAYER_BITS) + IN_PLACE(particle)]

// The same rows and words, by the way of reading that the tuning asks for. A program with collisions
// has scalar registers for few textures, and with rare motion as well, for none.
#if TEXEL_READS && !(WITH_COLLISION && WITH_RARE_MOTION)
#include "pool/texels.glsl"
#define HOT_LAYER(particle) hot_layer(layer_row(particle.owner) + IN_PLACE(particle))
#if WITH_COLLISION
#define HOT_EMITTER(particle) EMITTER(particle)
#else
#define HOT_EMITTER(particle) hot_emitter(particle.owner >> OWNER_LAYER_BITS)
#endif
#define CURVE_ROW(particle, curve, nth) layer_floats(layer_row(particle.owner), TEXEL_##curve + nth)
#define LOOK_ROW(particle, member, nth) FETCH(TYPE_##member, particle, WORD_##member + 4 * int(nth))
#define LOOK(particle, member) FETCH(TYPE_##member, particle, WORD_##member)
#define STYLE_ROW(particle, member, nth) LOOK_ROW(particle, style_##member, nth)
#define STYLE(particle, member) LOOK(particle, style_##member)
#define POSE(particle) hot_pose(particle.owner >> OWNER_LAYER_BITS)
#define POSITION(slot) uintBitsToFloat(texelFetch(position_texels, int(slot)))
#define VELOCITY(slot) texelFetch(velocity_texels, int(slot))
#define POOL_WORD(at) texelFetch(pool_texels, 4 * POOL_STATE_TEXELS + int(at)).x
#else
#define HOT_LAYER(particle) LAYER(particle)
#define HOT_EMITTER(particle) EMITTER(particle)
#define CURVE_ROW(particle, curve, nth) LAYER(particle).curve[nth]
#define LOOK_ROW(particle, member, nth) LAYER(particle).member[nth]
#define LOOK(particle, member) LAYER(particle).member
#define STYLE_ROW(particle, member, nth) LAYER(particle).style.member[nth]
#define STYLE(particle, member) LAYER(particle).style.member
#define POSE(particle) EMITTER(particle).pose
#define POSITION(slot) positions[slot]
#define VELOCITY(slot) velocities[slot]
#define POOL_WORD(at) pool_words[at]
#endif

// The features are constants, so a word that holds none of them is not read.
bool uses(Particle particle, uvec2 features) {
    return ((HOT_LAYER(particle).features & features.x) |
            (HOT_LAYER(particle).more_features & features.y)) != 0u;
}

bool has_option(Particle particle, uint option) {
    return (HOT_LAYER(particle).options & option) != 0u;
}

// A seed is already a hash, so its own bits serve the one value that every step needs.
float lifetime_of(Particle particle) {
    float share = float(particle.seed >> 8) / 16777216.0;
    return HOT_LAYER(particle).lifetime_min + HOT_LAYER(particle).lifetime_span * share;
}

float life_fraction(Particle particle) {
    return particle.age / max(lifetime_of(particle), 1e-30);
}

// Its age is negative if the slot is dead or NONE.
Particle load_particle(uint slot) {
    uint at = slot == NONE ? 0u : slot;
    vec4 position = POSITION(at);
    uvec4 velocity = VELOCITY(at);
    return Particle(position.xyz, uintBitsToFloat(velocity.xyz), slot == NONE ? DEAD : position.w,
                    velocity.w, POOL_WORD(at), at);
}

// In this step, with no children or events.
bool vanishes(Particle particle) {
    uint flags = HOT_EMITTER(particle).flags;
    if ((flags & EMITTER_ENDED) != 0u && has_option(particle, OPTION_ENDS))
        return true;
    return (flags & EMITTER_CLEARED) != 0u;
}

bool is_muted(Particle particle) {
    if ((HOT_EMITTER(particle).flags & EMITTER_MUTES) == 0u)
        return false;
    uint index = HOT_LAYER(particle).index;
    return (EMITTER(particle).layers[index / 32u % 2u] >> index % 32u & 1u) != 0u;
}
