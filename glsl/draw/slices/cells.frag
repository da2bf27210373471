// One fragment a cell of the slices' buffer: notes that all of its pixels are opaque. A quad that lies
// in such cells alone is then not even set up.
#define VARYING in
#include "draw/slices/screen.glsl"

layout(binding = UNIT_SLICES) uniform sampler2D slices;

layout(location = 0) out vec4 closed;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * CELL_SIDE;
    ivec2 first = max(corner, screen_texels.xy), last = min(corner + CELL_SIDE - 1, screen_texels.zw);
    vec2 texel = 1.0 / vec2(textureSize(slices, 0));
    for (int y = first.y; y <= last.y; y += 2)
        for (int x = first.x; x <= last.x; x += 2)
            if (any(greaterThanEqual(textureGather(slices, vec2(x + 1, y + 1) * texel, 3),
                                     vec4(screen_least))))
                discard;
    closed = vec4(1);
}
