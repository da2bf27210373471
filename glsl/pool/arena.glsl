// One buffer of words for all that exists only while a feature is in use.

#include "common/halves.glsl"

#ifdef ARENA_ACCESS
#define ARENA_WRITES 1
#else
#define ARENA_WRITES 0
#define ARENA_ACCESS readonly
#endif

layout(std430, binding = BINDING_ARENA) ARENA_ACCESS restrict buffer ArenaBlock {
    uint arena[];
};

// As in texels.glsl. The passes of flocks bind a buffer of their own in its place.
#if TEXEL_READS && !ARENA_WRITES && !defined(OTHER_ARENA)
layout(binding = UNIT_TEXELS + BINDING_ARENA) uniform usamplerBuffer arena_texels;
#define arena_word(at) texelFetch(arena_texels, int(at)).x
#else
#define arena_word(at) arena[at]
#endif

float arena_float(uint at) {
    return uintBitsToFloat(arena_word(at));
}

vec3 arena_vec3(uint at) {
    return uintBitsToFloat(uvec3(arena_word(at), arena_word(at + 1u), arena_word(at + 2u)));
}

vec4 arena_vec4(uint at) {
    return vec4(arena_vec3(at), arena_float(at + 3u));
}

vec4 arena_halves(uint at) {
    return from_halves(uvec2(arena_word(at), arena_word(at + 1u)));
}

#if ARENA_WRITES
void store_float(uint at, float value) {
    arena[at] = floatBitsToUint(value);
}

void store_vec3(uint at, vec3 value) {
    store_float(at, value.x);
    store_float(at + 1u, value.y);
    store_float(at + 2u, value.z);
}

void store_halves(uint at, vec4 value) {
    uvec2 words = to_halves(value);
    arena[at] = words.x;
    arena[at + 1u] = words.y;
}
#endif
