// A trail is a ring of points in the arena, each a position and the particle's age there. The
// newest is its head, which moves with the particle. It outlives its particle, so it keeps what
// drawing needs.
#include "pool/arena.glsl"
#include "pool/particle.glsl"

uint trail_at(uint trail) {
    return where.trails_at + trail * TRAIL_WORDS;
}

// `back` counts from the newest point.
uint trail_point_at(uint at, uint count, uint back) {
    return at + TRAIL_HEADER_WORDS + (count - 1u - back) % TRAIL_POINTS * 4u;
}

// Enough of a particle to reach its layer and emitter.
Particle trail_owner(uint at) {
    return Particle(vec3(0), vec3(0), arena_float(at + TRAIL_AGE), arena_word(at + TRAIL_SEED),
                    arena_word(at + TRAIL_OWNER), 0u);
}
