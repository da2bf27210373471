// Adds the light of the splats in front to the target.
#define TILE_ACCESS readonly
#include "draw/tiles.glsl"

layout(location = 0) flat in uvec3 block;
layout(location = 0) out vec4 target;

void main() {
    target = vec4(light_in(block, ivec2(gl_FragCoord.xy)), 0);
}
