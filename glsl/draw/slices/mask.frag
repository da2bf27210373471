// Gives opaque pixels the nearest depth, so that the early depth test spares them later slices.
#define VARYING in
#include "draw/slices/screen.glsl"

layout(binding = UNIT_SLICES) uniform sampler2D slices;

void main() {
    if (texelFetch(slices, ivec2(gl_FragCoord.xy), 0).a >= screen_least)
        discard;
}
