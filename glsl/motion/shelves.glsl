// A program with collisions and rare motion or hooks, has too few registers. What it seldom reads
// lies in shared memory, where each invocation has a column. The index keeps the compiler from
// holding on to the value after all.
#include "pool/particle.glsl"

#define WITH_SHELVES (WITH_COLLISION != 0 && (WITH_RARE_MOTION || CUSTOM != 0))

#if WITH_SHELVES
const uint SHELF_ACCELERATION = 0u, SHELF_FLOW = 1u, SHELF_FOOTING = 2u; // and the next
const uint SHELF_CONTACT = 4u;                                           // and the next three
const uint SHELF_KICK = 8u, SHELF_DRIFT = 9u;                            // of a hook

// Not vectors, which a driver may pad beyond the 32 KiB that GL promises.
shared float shelves[CUSTOM != 0 ? 30 : 24][GROUP_SIZE];

void shelve(uint shelf, vec3 value) {
    for (uint i = 0u; i < 3u; i++)
        shelves[3u * shelf + i][gl_LocalInvocationIndex] = value[i];
}

vec3 shelved(Particle particle, uint shelf) {
    uint column = gl_LocalInvocationIndex + IN_PLACE(particle), row = 3u * shelf;
    return vec3(shelves[row][column], shelves[row + 1u][column], shelves[row + 2u][column]);
}
#endif
