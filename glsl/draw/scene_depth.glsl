// The host's depth texture, by the target's pixels.
#include "draw/view.glsl"

layout(binding = UNIT_DEPTH) uniform sampler2D scene_depth;
layout(binding = UNIT_DEPTH_SAMPLES) uniform sampler2DMS scene_depth_samples;

float far_depth() {
    return 0.5 - 0.5 * view.nearer;
}

// How many of the target's samples have a depth of their own.
int scene_samples() {
    return view.depth_samples == 2u ? int(view.sample_count) : 1;
}

float scene_depth_at(ivec2 pixel, int nth_sample) {
    if (view.depth_samples == 2u)
        return texelFetch(scene_depth_samples, pixel, nth_sample).x;
    return texelFetch(scene_depth, pixel, 0).x;
}

// For a pixel of half resolution: the nearest or the furthest of its four, like the squares of a
// chess board. So on each side of an edge, every pixel has a neighbour with its own depth.
float halved_scene_depth(ivec2 pixel) {
    ivec2 first = max(ivec2(view.viewport.xy), 0), last = ivec2(view.viewport.xy + view.viewport.zw) - 1;
    vec2 range = vec2(1, 0);
    for (int i = 0; i < 4; i++) {
        float depth = scene_depth_at(clamp(2 * pixel + ivec2(i & 1, i >> 1), first, last), 0);
        range = vec2(min(range.x, depth), max(range.y, depth));
    }
    return ((pixel.x ^ pixel.y) & 1) == 0 ? range.x : range.y;
}
