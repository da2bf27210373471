// One quad for each tile whose own block splats fell into.
#define TILE_ACCESS readonly
#include "draw/tiles.glsl"

layout(location = 0) flat out uvec3 block; // its first pixel, and its number

void main() {
    uint corner = 0x312210u >> (uint(gl_VertexID) % 6u * 4u);
    uint tile = uint(gl_VertexID) / 6u;
    block = uvec3(tile_at(tile) * TILE_SIDE, view.first_tile_block + tile);
    bool drawn = tiles[block.z] != 0u;
    gl_Position = block_corner(tile, drawn ? uvec2(corner, corner >> 1) & 1u : uvec2(0));
}
