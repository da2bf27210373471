// One invocation a bucket: finds its run of the list and writes the arguments of its draw.
#define POOL_ACCESS
#include "dispatch.glsl"
#include "pool.glsl"
#include "view.glsl"
#if SORTING
#include "keys.glsl"
#endif

layout(location = 0) uniform vec2 depth_range; // near and far
layout(location = 1) uniform uint mesh_vertex_counts[BUCKETS]; // 0 for quads

uvec2 run_of(uint bucket) {
#if SORTING
    uvec2 bounds = uvec2(bucket, bucket + 1u), run = uvec2(0);
    if (bucket == BUCKET_BLENDED && view.by_depth != 0u) {
        // Depths past what a key can tell apart all count as the nearest or the furthest.
        uint far_rank = depth_range.y > 1e7 ? 1u : depth_rank(depth_range.y) + 1u;
        bounds = uvec2(far_rank, depth_rank(depth_range.x) + 1u) << LAYER_ORDER_BITS;
    }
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
