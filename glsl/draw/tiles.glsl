// What a view keeps for the tiles of its pixels.
//
// A block holds the light of the splats that start in one tile, in fixed point: three words a pixel,
// and then four bits a pixel for the channels that overflowed. Each tile has a block for the splats in
// front of all that covers it. A few more, the gap blocks, are claimed by splats that lie between two
// things that cover, and are drawn as items of the sorted list.
//
// The buffer has a word for each block's owner; the cells of marks; their cuts; and the blocks. A
// cell of the first level is a tile, and each further level's are four times as wide, for things that
// span many tiles. Its cuts are the ranks of order of what covers it.
#include "draw/view.glsl"

#ifndef TILE_ACCESS
#define TILE_ACCESS
#endif

layout(std430, binding = BINDING_PASS) TILE_ACCESS restrict buffer TileBlock {
    uint tiles[];
};

#ifndef LIGHT_WORD
#define LIGHT_WORD(at) tiles[at]
#endif

const float SPLAT_ONE = 65536.0;
const uint BLOCK_PIXELS = BLOCK_SIDE * BLOCK_SIDE;

// Of two depths from 0 to 1, the nearer gives the greater.
uint nearness(float depth) {
    uint bits = floatBitsToUint(abs(depth));
    return view.nearer > 0.0 ? bits : ~bits;
}

uint cell_number(uvec2 tile, uint level) {
    uint coarse_cells = view.tile_count / 4u + view.tile_columns;
    return (level > 0u ? view.tile_count + (level - 1u) * coarse_cells : 0u) +
           tile_number(tile >> 2u * level);
}

uint cuts_at(uint cell) {
    return view.cuts_at + cell * MOST_CUTS;
}

uint block_at(uint block) {
    return view.blocks_at + block * BLOCK_WORDS;
}

uint overflow_word(uint block, uint pixel) {
    return block_at(block) + 3u * BLOCK_PIXELS + pixel / 8u;
}

// At a pixel of the target. `block` is its first pixel in the viewport, and its number. A channel
// that overflowed gives the largest half float.
vec3 light_in(uvec3 block, ivec2 place) {
    uvec2 within = min(uvec2(place - ivec2(view.viewport.xy)) - block.xy, BLOCK_SIDE - 1u);
    uint pixel = within.y * BLOCK_SIDE + within.x, at = block_at(block.z) + 3u * pixel;
    vec3 light = vec3(LIGHT_WORD(at), LIGHT_WORD(at + 1u), LIGHT_WORD(at + 2u)) / SPLAT_ONE;
    uint flags = LIGHT_WORD(overflow_word(block.z, pixel)) >> pixel % 8u * 4u;
    return min(mix(light, vec3(SPLAT_ONE), notEqual(flags & uvec3(1, 2, 4), uvec3(0))), 65504.0);
}
