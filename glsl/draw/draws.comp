// One invocation a draw: finds its run of the list and writes its arguments.
#define POOL_ACCESS
#include "common/dispatch.glsl"
#include "draw/tally.glsl"
#include "pool/list.glsl" // bound to the sort's keys

layout(location = LOCATION_DEPTH_RANGE) uniform vec2 depth_range; // near and far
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

uvec2 run_of(uint bucket) {
#if SORTING
    uvec2 bounds = uvec2(bucket, bucket + 1u), run = uvec2(0);
    if (bucket == BUCKET_BLENDED && view.by_depth != 0u)
        bounds = uvec2(border_key(depth_range.y), border_key(depth_range.x));
    for (uint stride = 1u << findMSB(pool.tally.listed | 1u); stride > 0u; stride /= 2u) {
        for (int end = 0; end < 2; end++) {
            uint next = run[end] + stride;
            if (next <= pool.tally.listed && items[next - 1u] < bounds[end])
                run[end] = next;
        }
    }
    return uvec2(run.x, max(run.x, run.y));
#else
    return uvec2(0, bucket == BUCKET_BLENDED ? pool.tally.listed : 0u);
#endif
}

float mean_opacity() {
    uvec4 tiles = tallied_tiles();
    if (view.slicing == 0u || tiles.z == 0u)
        return 0.0;
    vec2 size = vec2(tiles.zw - tiles.xy) * float(TILE_SIDE);
    return float(pool.tally.opacity) / COVER_UNITS * view.viewport.z * view.viewport.w /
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
    return mean_opacity() >= DEEP && !has_tiny_quads() && (fits || view.halving != 0u);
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
    uint vertices = mesh_vertex_counts[bucket];
    uint each = bucket == BUCKET_BLENDED && has_tiny_quads() ? 3u : INSTANCED != 0 ? 4u : 6u;
    uvec2 size = vertices != 0u   ? uvec2(vertices, count)
                 : INSTANCED != 0 ? uvec2(each, count)
                                  : uvec2(each * count, 1);
    return uvec4(size, 0, start);
}

uvec4 draw_of(uint row) {
    if (row < BUCKETS) {
        uvec2 run = run_of(row);
        bool replaced = row == BUCKET_BLENDED && view.halving == 0u && is_deep();
        return arguments(row, replaced ? 0u : run.y - run.x, run.x);
    }
    if (SORTING == 0 || !(is_deep() || (view.halving != 0u && pool.tally.tiles.z != 0u)))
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
    if (row < DRAWS)
        pool.draws[row] = draw_of(row);
    if (row == 0u)
        pool.tally.lone_triangles = uint(has_tiny_quads());
}
