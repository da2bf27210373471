// One group a tile: zeroes it if it was drawn into. The composite cannot, since scissor and stencil
// tests skip some of its pixels.
#include "dispatch.glsl"
#include "splat_buffer.glsl"

shared uint rows;

void main() {
    uint header = (gl_WorkGroupID.y * view.tile_columns + gl_WorkGroupID.x) * TILE_ROWS;
    if (gl_LocalInvocationID.x == 0u)
        rows = splats[header].x != 0u ? TILE_ROWS : 0u;
    barrier();
    for (uint row = gl_LocalInvocationID.x; row < rows; row += GROUP_SIZE)
        splats[header + row] = uvec4(0);
}
