// One quad for each tile that splats fell into.
#define SPLAT_ACCESS readonly
#include "draw/splat_buffer.glsl"

void main() {
    uint tile = uint(gl_VertexID) / 6u, corner = 0x312210u >> (uint(gl_VertexID) % 6u * 4u);
    uvec2 place = uvec2(tile % view.tile_columns, tile / view.tile_columns);
    if (splats[tile * TILE_ROWS].x != 0u)
        place += uvec2(corner, corner >> 1) & 1u;
    vec2 pixel = min(vec2(place * SPLAT_TILE), view.viewport.zw);
    gl_Position = vec4((2.0 * pixel / view.viewport.zw - 1.0) * vec2(1, view.window_up), 0.5, 1);
}
