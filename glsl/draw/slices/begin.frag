// Empties the slices' buffer, and gives it the scene's depth.
#include "draw/scene_depth.glsl"

layout(location = 0) out vec4 target;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = far_depth();
    if (view.tests_depth != 0u)
        depth = view.halving != 0u ? halved_scene_depth(pixel) : scene_depth_at(pixel, 0);
    // A particle in the plane of a surface passes a test of 24 bits, and so must pass this one.
    gl_FragDepth = view.nearer > 0.0 ? depth : depth + exp2(-24.0);
    target = vec4(0, 0, 0, 1);
}
