// Light from tiny additive particles, in fixed point. It is kept in tiles, each a header and then
// four words a pixel: red, green, blue, and a bit for each of them that overflowed. Between draws
// it is all zero.
#include "view.glsl"

#ifndef SPLAT_ACCESS
#define SPLAT_ACCESS
#endif

layout(std430, binding = BINDING_PASS) SPLAT_ACCESS restrict buffer SplatBlock {
    uvec4 splats[];
};

const float SPLAT_ONE = 65536.0;
const uint TILE_ROWS = 1u + SPLAT_TILE * SPLAT_TILE;

// The header's first word is set once the tile has been drawn into.
uint tile_header(uvec2 pixel) {
    return (pixel.y / SPLAT_TILE * view.tile_columns + pixel.x / SPLAT_TILE) * TILE_ROWS;
}

uint splat_row(uvec2 pixel) {
    return tile_header(pixel) + 1u + pixel.y % SPLAT_TILE * SPLAT_TILE + pixel.x % SPLAT_TILE;
}
