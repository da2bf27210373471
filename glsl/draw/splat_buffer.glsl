// Light from tiny additive particles, in fixed point. It is kept in tiles, each a header and then
// four words a pixel: red, green, blue, and a bit for each of them that overflowed.
#include "draw/view.glsl"

#ifndef SPLAT_ACCESS
#define SPLAT_ACCESS
#endif

layout(std430, binding = BINDING_PASS) SPLAT_ACCESS restrict buffer SplatBlock {
    uvec4 splats[];
};

const int LARGEST_SPLAT = 4; // pixels across
const float SPLAT_ONE = 65536.0;
const uint TILE_ROWS = 1u + SPLAT_TILE * SPLAT_TILE;

// Of two depths from 0 to 1, the nearer gives the greater.
uint nearness(float depth) {
    uint bits = floatBitsToUint(abs(depth));
    return view.nearer > 0.0 ? bits : ~bits;
}

// The header's first word is set once the tile has been drawn into. Its second is the nearness of
// the nearest thing that could hide a splat that starts there.
uint tile_header(uvec2 pixel) {
    return (pixel.y / SPLAT_TILE * view.tile_columns + pixel.x / SPLAT_TILE) * TILE_ROWS;
}

uint splat_row(uvec2 pixel) {
    return tile_header(pixel) + 1u + pixel.y % SPLAT_TILE * SPLAT_TILE + pixel.x % SPLAT_TILE;
}
