// One group a tile: zeroes what the last draw left in it, and notes the nearest of the scene's
// depths. The composite cannot do the zeroing, since scissor and stencil tests skip pixels.
#include "common/dispatch.glsl"
#include "draw/splat_buffer.glsl"

layout(binding = UNIT_DEPTH) uniform sampler2D scene_depth;

// A splat that starts in the tile may reach this far.
const uint REACH = SPLAT_TILE + uint(LARGEST_SPLAT) - 1u;

shared uint drawn_rows, nearest;

uint nearest_of_lane() {
    uint found = 0u, count = view.tests_depth != 0u && drawn_rows != 0u ? REACH * REACH : 0u;
    for (uint i = gl_LocalInvocationID.x; i < count; i += GROUP_SIZE) {
        ivec2 pixel = ivec2(gl_WorkGroupID.xy * SPLAT_TILE + uvec2(i % REACH, i / REACH));
        pixel = min(pixel, ivec2(view.viewport.zw) - 1) + ivec2(view.viewport.xy);
        found = max(found, nearness(texelFetch(scene_depth, pixel, 0).x));
    }
    return found;
}

void main() {
    uint header = tile_header(gl_WorkGroupID.xy * SPLAT_TILE), lane = gl_LocalInvocationID.x;
    if (lane == 0u) {
        drawn_rows = splats[header].x != 0u ? TILE_ROWS : 0u;
        // Only a tile that was drawn into is likely to be again, and worth reading depth for.
        nearest = view.tests_depth != 0u && drawn_rows == 0u ? NONE : 0u;
    }
    barrier();
    atomicMax(nearest, nearest_of_lane());
    for (uint row = 1u + lane; row < drawn_rows; row += GROUP_SIZE)
        splats[header + row] = uvec4(0);
    barrier();
    if (lane == 0u)
        splats[header].xy = uvec2(0, nearest);
}
