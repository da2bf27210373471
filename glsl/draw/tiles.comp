// One group a block: zeroes the light that the last draw left. A draw cannot do that, since scissor
// and stencil tests skip pixels. The group of a tile's own block also gathers the tile's marks from
// all levels, puts its cuts in order, and notes the nearest of the scene's depths.
#define LIST_ACCESS writeonly
#include "common/dispatch.glsl"
#include "draw/scene_depth.glsl"
#include "draw/tally.glsl"
#include "draw/tiles.glsl"
#include "pool/list.glsl" // bound to the sort's keys

shared uint cuts[MOST_CUTS];

void gather_marks(uvec2 tile, uint word) {
    uint mark = 0u;
    for (uint level = 0u; level < MARK_LEVELS; level++)
        mark = max(mark, tiles[marks_at(cell_number(tile, level)) + word]);
    // A coarse cell can reach past the part of the screen that is drawn at half resolution.
    uvec4 bounds = tallied_tiles();
    bool outside = any(lessThan(tile, bounds.xy)) || any(greaterThanEqual(tile, bounds.zw));
    tiles[marks_at(tile_number(tile)) + word] = word >= MARK_HALF && outside ? 0u : mark;
}

// Gives how many there are, though only MOST_CUTS are kept.
uint gather_cuts(uvec2 tile) {
    uint count = 0u;
    for (uint level = 0u; level < MARK_LEVELS; level++) {
        uint cell = cell_number(tile, level), more = tiles[marks_at(cell) + MARK_CUTS];
        for (uint i = gl_LocalInvocationID.x; i < more && count + i < MOST_CUTS; i += GROUP_SIZE)
            cuts[count + i] = tiles[cuts_at(cell) + i];
        count += more;
    }
    return count;
}

// Of too many, only the furthest is known.
void order_cuts(uint cell, uint count) {
    bool too_many = count > MOST_CUTS;
    for (uint i = gl_LocalInvocationID.x; i < count && !too_many; i += GROUP_SIZE) {
        uint place = 0u, own = cuts[i];
        for (uint other = 0u; other < count; other++)
            place += uint(cuts[other] < own + uint(other < i));
        tiles[cuts_at(cell) + place] = own;
    }
    if (gl_LocalInvocationID.x == 0u) {
        tiles[marks_at(cell) + MARK_CUTS] = too_many ? 1u : count;
        if (too_many)
            tiles[cuts_at(cell)] = ~tiles[marks_at(cell) + MARK_COVER + 1u];
    }
}

uint nearest_of_lane(uvec2 tile) {
    uint found = 0u;
    for (uint i = gl_LocalInvocationID.x; i < BLOCK_PIXELS; i += GROUP_SIZE) {
        ivec2 pixel = ivec2(tile * TILE_SIDE + uvec2(i % BLOCK_SIDE, i / BLOCK_SIDE));
        pixel = min(pixel, ivec2(view.viewport.zw) - 1) + ivec2(view.viewport.xy);
        for (int nth = 0; nth < scene_samples(); nth++)
            found = max(found, nearness(scene_depth_at(pixel, nth)));
    }
    return found;
}

void main() {
    uint lane = gl_LocalInvocationID.x, nth = group_index();
    if (nth >= view.tile_count + view.gap_items)
        return;
    bool of_tile = nth < view.tile_count;
    uint block = of_tile ? view.first_tile_block + nth : nth - view.tile_count;
    uvec2 tile = tile_at(nth);
    bool drawn = view.splatting != 0u && tiles[block] != 0u;
    for (uint word = lane; drawn && word < BLOCK_WORDS; word += GROUP_SIZE)
        tiles[block_at(block) + word] = 0u;

    uint count = 0u;
    if (of_tile && view.marking != 0u) {
        for (uint word = 0u; lane == 0u && word < MARK_CUTS; word++)
            gather_marks(tile, word);
        count = gather_cuts(tile);
    }
    // Only a tile that was drawn into is likely to be again, and worth reading depth for.
    if (of_tile && view.tests_depth != 0u && (drawn || lane == 0u))
        atomicMax(tiles[marks_at(nth) + MARK_SCENE], drawn ? nearest_of_lane(tile) : NONE);
    barrier();
    if (count > 0u)
        order_cuts(nth, count);
    if (lane == 0u && drawn)
        tiles[block] = 0u;
    if (lane == 0u && !of_tile)
        items[block] = NONE;
}
