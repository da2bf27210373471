// One buffer of words for all that exists only while a feature is in use.

#ifndef ARENA_ACCESS
#define ARENA_ACCESS readonly
#endif

layout(std430, binding = BINDING_ARENA) ARENA_ACCESS restrict buffer ArenaBlock {
    uint arena[];
};

float arena_float(uint at) {
    return uintBitsToFloat(arena[at]);
}

vec3 arena_vec3(uint at) {
    return uintBitsToFloat(uvec3(arena[at], arena[at + 1u], arena[at + 2u]));
}

// Four half floats in two words.
vec4 arena_halves(uint at) {
    return vec4(unpackHalf2x16(arena[at]), unpackHalf2x16(arena[at + 1u]));
}
