// One invocation a draw: finds its run of the list and writes its arguments.
#define POOL_ACCESS
#include "common/dispatch.glsl"
#include "draw/tally.glsl"
#include "pool/list.glsl" // bound to the sort's keys

layout(location = LOCATION_DEPTH_RANGE) uniform vec2 depth_range; // near and far
layout(location = LOCATION_PART) uniform uint part;
layout(location = LOCATION_VERTEX_COUNTS) uniform uint mesh_vertex_counts[BUCKETS]; // 0 for quads

// Slices pay where the quads' opacities add up to this over the average pixel of their bounds.
const float DEEP = 3.0;
// The core of a cloud turns opaque once they add up to about this.
const float OPAQUE_CORE = 3.0;
const float LEAST_GROWTH = 1.5;

// The least key of what is nearer than a depth. Ranges that meet share this, so no particle is in
// both or neither. Keys cannot tell the very furthest apart, and a border among them is behind all.
uint border_key(float depth) {
    return (depth >= FURTHEST_RANKED ? 1u : depth_rank(depth) + 1u) << LAYER_ORDER_BITS;
}

// The order is drawn in parts. The inner ones hold all that multiplies or has a pixel hook. This is the
// least key of a part.
uint part_border(uint nth) {
    uint nearest = pool.tally.nearest_inner >> APART_DROPS, furthest = ~pool.tally.furthest_inner >> APART_DROPS;
    if (nth == 0u || nth > view.inner_parts + 1u || pool.tally.furthest_inner == 0u)
        return nth == 0u ? 0u : APART_KEYS;
    return furthest + (nearest + 1u - furthest) * (nth - 1u) / view.inner_parts << APART_DROPS;
}

bool is_inner() {
    return SORTING != 0 && part - 1u < view.inner_parts;
}

uvec2 blended_keys() {
    uint nearest = depth_range.x > -FURTHEST_RANKED ? border_key(depth_range.x) : APART_KEYS;
    return uvec2(max(border_key(depth_range.y), part_border(part)), min(nearest, part_border(part + 1u)));
}

uvec2 run_between(uvec2 bounds) {
    uvec2 run = uvec2(0);
    for (uint stride = 1u << findMSB(pool.tally.listed | 1u); stride > 0u; stride /= 2u) {
        for (int end = 0; end < 2; end++) {
            uint next = run[end] + stride;
            if (next <= pool.tally.listed && items[next - 1u] < bounds[end])
                run[end] = next;
        }
    }
    return uvec2(run.x, max(run.x, run.y));
}

// Past the buckets come the values of Style.apart. Distortion is drawn whole.
uvec2 run_of(uint row) {
#if SORTING
    uvec2 bounds = uvec2(row, row + 1u);
    if (row >= DRAW_APART) {
        bounds = row == DRAW_APART + APART_DISTORT ? uvec2(0, APART_KEYS) : blended_keys();
        bounds = (bounds >> APART_DROPS) + (APART_KEYS | row - DRAW_APART << APART_SHIFT);
    } else if (row == BUCKET_BLENDED && view.by_depth != 0u) {
        bounds = blended_keys();
    }
    return run_between(bounds);
#else
    return uvec2(0, row == BUCKET_BLENDED ? pool.tally.listed : 0u);
#endif
}

// Of the list, in the part that is drawn.
float share_drawn = 1.0;

float mean_opacity() {
    uvec4 tiles = tallied_tiles();
    if (view.slicing == 0u || tiles.z == 0u)
        return 0.0;
    vec2 size = vec2(tiles.zw - tiles.xy) * float(TILE_SIDE);
    return share_drawn * float(pool.tally.opacity) / COVER_UNITS * view.viewport.z * view.viewport.w /
           (size.x * size.y);
}

// Two triangles cost as much to set up as about this many pixels to fill.
bool has_tiny_quads() {
    const float pixels_a_quad = 16.0;
    float pixels = float(pool.tally.listed_cover) / COVER_UNITS * view.viewport.z * view.viewport.w;
    return view.lone_triangles != 0u && pixels < pixels_a_quad * float(pool.tally.listed);
}

// Masks save no set-up, so tiny quads gain nothing by slices. A target of fixed point clamps each
// particle, which the slices' buffer would not.
bool is_deep() {
    bool fits = view.float_bits != 0u ? most_light() < 60000.0 : most_light() <= 1.0001;
    return mean_opacity() >= DEEP && !has_tiny_quads() &&
           ((fits && !is_inner()) || view.halving != 0u);
}

// How many items lie in the slices before this one. The first ends about where a cloud's core turns
// opaque, and each later one ends further by the same factor. A mask is a pass over the screen, so a
// shallow cloud leaves the last slices empty.
uint before_slice(uint slice, uint count) {
    if (slice == 0u || slice == SLICES || !is_deep())
        return slice == 0u ? 0u : count;
    float first = clamp(OPAQUE_CORE / mean_opacity(), 1.0 / 256.0, 0.5);
    float growth = max(pow(first, -1.0 / float(SLICES - 1u)), LEAST_GROWTH);
    float share = first * pow(growth, float(slice - 1u));
    return share < 0.8 ? uint(float(count) * share) : count;
}

uvec4 arguments(uint bucket, uint count, uint start) {
    uint vertices = bucket < BUCKETS ? mesh_vertex_counts[bucket] : 0u;
    uint each = bucket == BUCKET_BLENDED && has_tiny_quads() ? 3u : INSTANCED != 0 ? 4u : 6u;
    uvec2 size = vertices != 0u   ? uvec2(vertices, count)
                 : INSTANCED != 0 ? uvec2(each, count)
                                  : uvec2(each * count, 1);
    return uvec4(size, 0, start);
}

uvec4 draw_of(uint row) {
    if (row < DRAW_SOLIDS_AGAIN) {
        uvec2 run = run_of(row);
        bool replaced = row == BUCKET_BLENDED && view.halving == 0u && is_deep();
        return arguments(row, replaced ? 0u : run.y - run.x, run.x);
    }
    if (SORTING == 0 || !(is_deep() || (view.halving != 0u && pool.tally.tiles.z != 0u && share_drawn > 0.0)))
        return uvec4(0);
    if (row == DRAW_SCREEN)
        return uvec4(4, 1, 0, 0);
    uint bucket = min(row - DRAW_SOLIDS_AGAIN, BUCKET_BLENDED);
    uvec2 run = run_of(bucket);
    uint count = run.y - run.x;
    if (row < DRAW_SLICES)
        return arguments(bucket, count, run.x);
    if (row >= DRAW_MASKS)
        return uvec4(before_slice(row - DRAW_MASKS, count) < count ? 4 : 0, 1, 0, 0);
    // A slice starts at its nearest item, and runs backwards.
    uint before = before_slice(row - DRAW_SLICES, count);
    return arguments(bucket, before_slice(row - DRAW_SLICES + 1u, count) - before, run.y - 1u - before);
}

void main() {
    uint row = invocation_index();
    if (SORTING != 0 && view.inner_parts != 0u) {
        uvec2 run = run_of(BUCKET_BLENDED);
        share_drawn = float(run.y - run.x) / float(max(pool.tally.listed, 1u));
    }
    if (row < DRAWS)
        pool.draws[row] = draw_of(row);
    if (row == 0u)
        pool.tally.lone_triangles = uint(has_tiny_quads());
}
