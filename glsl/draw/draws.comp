// One invocation a bucket: finds its run of the list and writes the arguments of its draw.
#define POOL_ACCESS
#include "common/dispatch.glsl"
#include "draw/view.glsl"
#include "pool/pool.glsl"
#include "pool/list.glsl"

layout(location = LOCATION_DEPTH_RANGE) uniform vec2 depth_range; // near and far
layout(location = LOCATION_VERTEX_COUNTS) uniform uint mesh_vertex_counts[BUCKETS]; // 0 for quads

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
    for (uint stride = 1u << findMSB(pool.listed | 1u); stride > 0u; stride /= 2u) {
        for (int end = 0; end < 2; end++) {
            uint next = run[end] + stride;
            if (next <= pool.listed && keys[next - 1u] < bounds[end])
                run[end] = next;
        }
    }
    return uvec2(run.x, max(run.x, run.y));
#else
    return uvec2(0, bucket == BUCKET_BLENDED ? pool.listed : 0u);
#endif
}

void main() {
    uint bucket = invocation_index();
    if (bucket >= BUCKETS)
        return;
    uvec2 run = run_of(bucket);
    uint count = run.y - run.x, vertices = mesh_vertex_counts[bucket];
    uvec2 size = vertices != 0u ? uvec2(vertices, count)
                                : INSTANCED != 0 ? uvec2(4, count) : uvec2(6u * count, 1);
    pool.draws[bucket] = uvec4(size, 0, run.x);
}
