// Lays the slices over the target. From half resolution, each pixel mixes those of its four
// neighbours that have about its own depth, so smoke neither spills over an edge nor stops short.
#define VARYING in
#include "common/storable.glsl"
#include "draw/scene_depth.glsl"
#include "draw/slices/screen.glsl"

layout(binding = UNIT_SLICES) uniform sampler2D slices;
layout(binding = UNIT_SLICE_DEPTH) uniform sampler2D slice_depth;

layout(location = 0) out vec4 target;

// Depths within this share of each other count as one surface.
const float SAME_SURFACE = 0.02;

// How much the depth changes from pixel to pixel on this pixel's own surface. Beside an edge, the
// lesser side has that; on a thin post, the two sides disagree.
float surface_slope() {
    ivec2 pixel = ivec2(gl_FragCoord.xy), first = max(ivec2(view.viewport.xy), 0);
    ivec2 last = ivec2(view.viewport.xy + view.viewport.zw) - 1;
    float own = scene_depth_at(pixel, 0), slope = 0.0;
    for (int axis = 0; axis < 2; axis++) {
        ivec2 side = ivec2(axis == 0, axis == 1);
        float before = own - scene_depth_at(max(pixel - side, first), 0);
        float after = scene_depth_at(min(pixel + side, last), 0) - own;
        slope += sign(before) == sign(after) ? min(abs(before), abs(after)) : 0.0;
    }
    return slope;
}

// For each of the four: how far its depth is from this one, as a share of the further. They are up to
// three pixels away, so that much of the slope does not count.
vec4 depth_gaps(vec4 depths, float depth, float slope) {
    vec2 own = unprojected(gl_FragCoord.xy, depth).zw, rate = view.from_window[2].zw;
    vec4 change = depths - depth;
    change -= clamp(change, -3.0 * slope, 3.0 * slope);
    vec4 a = (own.x + change * rate.x) * own.y, b = (own.y + change * rate.y) * own.x;
    return abs(a - b) / max(max(abs(a), abs(b)), 1e-30);
}

vec4 upsampled() {
    vec2 place = clamp(0.5 * gl_FragCoord.xy - 0.5, vec2(screen_texels.xy), vec2(screen_texels.zw));
    vec2 texel = 1.0 / vec2(textureSize(slices, 0)), part = fract(place);
    if (view.tests_depth == 0u)
        return textureLod(slices, (place + 0.5) * texel, 0.0);

    // In the order of a gather.
    vec4 nearby = vec4(1.0 - part.x, part.xx, 1.0 - part.x) * vec4(part.yy, 1.0 - part.yy);
    vec4 depths = textureGather(slice_depth, (floor(place) + 1.0) * texel), weights = vec4(0);
    vec4 gaps = depth_gaps(depths, scene_depth_at(ivec2(gl_FragCoord.xy), 0), 0.0);
    if (scene_samples() == 1 && all(lessThanEqual(gaps, vec4(SAME_SURFACE))))
        return textureLod(slices, (place + 0.5) * texel, 0.0);

    float slope = surface_slope();
    for (int nth = 0; nth < scene_samples(); nth++) {
        gaps = depth_gaps(depths, scene_depth_at(ivec2(gl_FragCoord.xy), nth), slope);
        gaps = max(gaps - SAME_SURFACE, 0.0) / SAME_SURFACE;
        gaps *= gaps;
        vec4 own = nearby / (1.0 + gaps * gaps);
        weights += own / dot(own, vec4(1));
    }
    vec4 sum = vec4(0);
    for (int i = 0; i < 4; i++)
        if (weights[i] > 0.0)
            sum += weights[i] * texelFetch(slices, ivec2(place) + ivec2(6 >> i & 1, 3 >> i & 1), 0);
    return sum / float(scene_samples());
}

void main() {
    vec4 sum = view.halving != 0u ? upsampled() : texelFetch(slices, ivec2(gl_FragCoord.xy), 0);
    if (sum == vec4(0, 0, 0, 1))
        discard;
    // What was masked would have hidden the rest.
    target = storable(vec4(sum.rgb, sum.a < screen_least ? 1.0 : 1.0 - sum.a), view.float_bits);
}
