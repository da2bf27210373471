// Rasterises a tiny additive quad in a compute shader, which saves setting up two triangles. It
// takes the same samples as GL would, so nothing changes as a particle grows past the limit.
//
// Splats between the same two things that cover their tile share a block, which is then drawn in
// its place among those. So their order is exact. One that finds no block is drawn as a quad.
#include "draw/fog.glsl"
#include "draw/material.glsl"
#include "draw/quad.glsl"
#include "draw/scene_depth.glsl"
#include "draw/tally.glsl"
#include "draw/tiles.glsl"

const float BRIGHTEST_SPLAT = 4096.0;

// A block behind smoke is taken to be no brighter than this.
const float BRIGHTEST_BLOCK = 256.0;
const uint BLOCK_PROBES = 16u;

struct Splat {
    bool fits;   // if not, the quad has to be drawn as triangles
    uint block;  // NONE if there is nothing to add
    vec3 center; // in the window
    mat2 from_sprite;
    vec3 color;
    ivec2 first, end;
    bool may_be_hidden;
};

vec3 to_window(vec3 position) {
    vec4 window = view.to_window * vec4(position, 1);
    return window.xyz / window.w;
}

void add_light(uint block, uint pixel, uvec3 light) {
    uint at = block_at(block) + 3u * pixel;
    uvec3 before = uvec3(atomicAdd(tiles[at], light.r), atomicAdd(tiles[at + 1u], light.g),
                         atomicAdd(tiles[at + 2u], light.b));
    uvec3 wrapped = uvec3(lessThan(before + light, before)) << uvec3(0, 1, 2);
    if (wrapped != uvec3(0))
        atomicOr(tiles[overflow_word(block, pixel)], (wrapped.r | wrapped.g | wrapped.b)
                                                         << pixel % 8u * 4u);
}

// The share of a pixel's samples that the splat covers and the scene does not hide. Most splats are
// in front of their whole tile, and read no depth.
float coverage(Splat splat, mat2 to_sprite, ivec2 pixel, vec2 point) {
    float covered = 0.0;
    for (uint nth = 0u; nth < view.sample_count; nth++) {
        vec2 place = abs(point + to_sprite * view.sample_offsets[nth].xy);
        bool shows = max(place.x, place.y) <= 1.0;
        if (splat.may_be_hidden) {
            float scene = scene_depth_at(pixel + ivec2(view.viewport.xy), int(nth));
            shows = shows && nearness(splat.center.z) >= nearness(scene);
        }
        covered += float(shows);
    }
    return covered / float(view.sample_count);
}

Skin skin_of(Particle particle) {
    Skin skin = Skin(HOT_LAYER(particle).sprite, particle.seed, NO_FRAMES, 0.0);
#if WITH_TEXTURE
    if (uses(particle, LAYER_TEXTURE)) {
        Cells cells = LOOK(particle, texture_cells);
        float place = flipbook_place(particle, cells);
        uvec3 frames = frames_at(cells, place);
        skin.frames = Frames(frames.xy, frames.z, frame_blend_at(particle, place));
    }
#endif
    return skin;
}

void rasterize(Particle particle, Splat splat) {
    mat2 to_sprite = inverse(splat.from_sprite);
    Skin skin = skin_of(particle);
    Filter how = sprite_filter(skin.frames, to_sprite);
#if WITH_TEXTURE
    Shortcut shortcut = shortcut_for(skin.frames, how);
#endif
    // Rounding at random lets any number of very dim particles add up to the right light.
    float dither = random(particle.seed, RANDOM_DITHER);
    ivec2 pixel = splat.first, corner = splat.first & ~int(TILE_SIDE - 1u);
    bool simple = view.sample_count == 1u && !splat.may_be_hidden;
    do {
        vec2 point = to_sprite * (vec2(pixel) + 0.5 - splat.center.xy);
        float covered = float(max(abs(point.x), abs(point.y)) <= 1.0);
        if (!simple)
            covered = coverage(splat, to_sprite, pixel, point);
        if (covered > 0.0) {
            vec3 light = splat.color * covered;
#if WITH_TEXTURE
            if (shortcut.serves)
                light *= sample_by(shortcut, how, 0.5 * point + 0.5).rgb;
            else
#endif
                light *= material_at(skin, how, point).color.rgb;
            add_light(splat.block, uint(pixel.y - corner.y) * BLOCK_SIDE + uint(pixel.x - corner.x),
                      uvec3(clamp(light, 0.0, 65504.0) * SPLAT_ONE + dither));
        }
        pixel = pixel.x + 1 < splat.end.x ? pixel + ivec2(1, 0) : ivec2(splat.first.x, pixel.y + 1);
    } while (pixel.y < splat.end.y);
}

#if SORTING
// The gap blocks are a hash table, so claiming one waits for nobody. The first to come lists it.
uint claim_gap_block(uint tile, uint gap, uint order) {
    uint owner = 1u + tile * MOST_CUTS + gap, probe = 0u, block, found;
    // A bound that is no constant keeps compilers from unrolling this.
    do {
        block = hash(owner * BLOCK_PROBES + probe) % view.gap_items;
        found = tiles[block];
        if (found == 0u)
            found = atomicCompSwap(tiles[block], 0u, owner);
    } while (found != 0u && found != owner && ++probe < min(view.gap_items, BLOCK_PROBES));
    if (found == 0u) {
        items[block] = order;
        if (view.halving == 0u)
            widen_tally(uvec4(tile_at(tile), tile_at(tile) + 2u));
        RAISE(pool.tally.brightest, floatBitsToUint(BRIGHTEST_BLOCK));
    }
    return found == 0u || found == owner ? block : NONE;
}

// For a splat that is not in front of all that covers its tile.
uint gap_block(uint tile, uint order) {
    uint count = tiles[marks_at(tile) + MARK_CUTS], gap = 0u;
    for (uint stride = 1u << findMSB(count | 1u); stride > 0u; stride /= 2u) {
        uint next = min(gap + stride, count);
        gap = tiles[cuts_at(tile) + max(next, 1u) - 1u] < order ? next : gap;
    }
    uint in_front = tiles[cuts_at(tile) + min(gap, MOST_CUTS - 1u)];
    bool fits = gap < count && in_front != order && order > tiles[marks_at(tile) + MARK_SOLID];
    return fits ? claim_gap_block(tile, gap, in_front - 1u) : NONE;
}
#endif

// NONE if there is none.
uint block_for(uint tile, uint order) {
#if SORTING
    if (order <= tiles[marks_at(tile) + MARK_COVER])
        return gap_block(tile, order);
#endif
    tiles[view.first_tile_block + tile] = 1u;
    return view.first_tile_block + tile;
}

Splat splat_of(Particle particle, Quad quad, vec3 color, bool visible) {
    Splat splat;
    splat.center = to_window(quad.center);
    splat.from_sprite = mat2(to_window(quad.center + quad.right).xy - splat.center.xy,
                             to_window(quad.center + quad.up).xy - splat.center.xy);
    splat.color = color;
#if HOST_FOG
    SHADE_AT(clamp(splat.center.xy, vec2(0.5), view.viewport.zw - 0.5) + view.viewport.xy);
    if (visible && view.splatting != 0u && uses(particle, LAYER_SPLATS))
#endif
        splat.color *= fog_at(quad.center).a;
#if MOTION_VECTORS
    // Only the reactive mask, for which an image's blue would not do.
    if (view.shows == OUTPUT_MOTION) {
        splat.color = vec3(0, 0, min(max(color.r, max(color.g, color.b)), 1.0));
        visible = visible && !uses(particle, LAYER_TEXTURE);
    }
#endif
    vec2 reach = abs(splat.from_sprite[0]) + abs(splat.from_sprite[1]);
    bool allowed = all(bvec3(visible, view.splatting != 0u, uses(particle, LAYER_SPLATS)));
    splat.fits = all(bvec4(allowed, max(reach.x, reach.y) <= 0.5 * float(LARGEST_SPLAT),
                           splat.color == clamp(splat.color, 0.0, BRIGHTEST_SPLAT),
                           abs(splat.center.z - 0.5) < 0.5));

    reach += view.sample_reach;
    splat.first = max(ivec2(ceil(splat.center.xy - reach - 0.5)), 0);
    splat.end = min(ivec2(ceil(splat.center.xy + reach - 0.5)), ivec2(view.viewport.zw));
    splat.end = min(splat.end, splat.first + LARGEST_SPLAT + 1);
    splat.block = NONE;
    splat.may_be_hidden = false;
    if (splat.fits && all(lessThan(splat.first, splat.end))) {
        uint tile = tile_number(uvec2(splat.first) / TILE_SIDE);
        splat.block = block_for(tile, order_of(particle, depth_of(quad.center)));
        splat.fits = splat.block != NONE;
        splat.may_be_hidden = nearness(splat.center.z) < tiles[marks_at(tile) + MARK_SCENE];
    }
    return splat;
}
