// Reading what the cull has added up for the view.
#include "draw/view.glsl"
#include "pool/pool.glsl"

const float LIGHT_UNITS = 16.0;

// The first tile that the slices need, and one past the last.
uvec4 tallied_tiles() {
    return uvec4(~pool.tally.tiles.xy, pool.tally.tiles.zw);
}

// No pixel of the slices can be brighter than this.
float most_light() {
    vec3 fog = view.fog_density > 0.0 ? view.fog_color : vec3(0);
    return max(uintBitsToFloat(pool.tally.brightest), max(fog.r, max(fog.g, fog.b))) +
           float(pool.tally.added_light) / LIGHT_UNITS;
}

#if POOL_WRITES
// Most items change nothing, so a read spares the atomic.
#define RAISE(word, value)                                                                         \
    if (word < (value))                                                                            \
    atomicMax(word, value)

// Rounding at random spares tiny items the atomic too. The sum stops well before it could wrap.
#define ADD_UP(word, amount, dither)                                                               \
    if ((amount) + (dither) >= 1.0 && word < 0x40000000u)                                          \
    atomicAdd(word, uint(min((amount) + (dither), 65536.0)))

void widen_tally(uvec4 tiles) {
    uvec4 wanted = uvec4(~tiles.xy, tiles.zw);
    if (any(greaterThan(wanted, pool.tally.tiles)))
        for (int i = 0; i < 4; i++)
            atomicMax(pool.tally.tiles[i], wanted[i]);
}
#endif
