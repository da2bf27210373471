#include "arena.glsl"

const float LARGEST_HALF = 65504.0;

void store_float(uint at, float value) {
    arena[at] = floatBitsToUint(value);
}

void store_vec3(uint at, vec3 value) {
    store_float(at, value.x);
    store_float(at + 1u, value.y);
    store_float(at + 2u, value.z);
}

void store_halves(uint at, vec4 value) {
    value = clamp(value, -LARGEST_HALF, LARGEST_HALF);
    arena[at] = packHalf2x16(value.xy);
    arena[at + 1u] = packHalf2x16(value.zw);
}
