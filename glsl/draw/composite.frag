// Adds the splats' light to the target. A channel that overflowed gives the largest half float.
#define SPLAT_ACCESS readonly
#include "draw/splat_buffer.glsl"

layout(location = 0) out vec4 target;

void main() {
    uvec4 light = splats[splat_row(uvec2(gl_FragCoord.xy - view.viewport.xy))];
    bvec3 overflowed = notEqual(light.aaa & uvec3(1, 2, 4), uvec3(0));
    target = vec4(min(mix(vec3(light.rgb) / SPLAT_ONE, vec3(SPLAT_ONE), overflowed), 65504.0), 0);
}
