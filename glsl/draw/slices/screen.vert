// A strip over the tiles that the slices need, at the nearest depth.
#define VARYING out
#include "draw/slices/screen.glsl"
#include "draw/tally.glsl"

layout(location = LOCATION_SCREEN_GRID) uniform uint grid;

// A pixel counts as opaque once all that is left can change it by less than this.
const float UNSEEN = 1.0 / 256.0;

void main() {
    uvec4 tiles = tallied_tiles();
    // Upsampling spreads a texel past its tile.
    vec4 box = vec4(tiles * TILE_SIDE) + (view.halving != 0u ? vec4(-2, -2, 2, 2) : vec4(0));
    box = clamp(box, vec4(0), view.viewport.zwzw);
    vec2 corner = vec2(uvec2(gl_VertexID, gl_VertexID >> 1) & 1u), outward = 2.0 * corner - 1.0;
    gl_Position = grid == GRID_CELLS ? vec4(outward, 0.5, 1) : at_pixel(mix(box.xy, box.zw, corner));
    if (grid == GRID_HALVED) {
        // Out to the whole texels, of which an odd corner has only a part.
        gl_Position.xy += outward * vec2(1, view.window_up) / view.viewport.zw;
        gl_Position = halved(gl_Position);
    }
    box = in_slices(box);
    screen_texels = ivec4(max(floor(box.xy), 0.0), ceil(box.zw) - 1.0);
    screen_least = UNSEEN / max(most_light(), 1.0);
}
