// The distort blend shows the host's copy of the scene, shifted.
#include "draw/scene_depth.glsl"
#include "draw/surface.glsl"

layout(binding = UNIT_SCENE_COLOR) uniform sampler2D scene_color;

// `direction` is in view space, and at most 1 long. The alpha scales the shift and the tint. The copy
// replaces the target almost wherever there is any, or the scene would show twice.
vec4 distorted(vec3 direction, float alpha) {
    vec4 here = view.to_window * vec4(surface_position, 1);
    vec4 there = view.to_window * vec4(surface_position + vec3(direction.xy, 0) * (surface_wear.y * alpha), 1);
    vec2 pixel = clamp(gl_FragCoord.xy + there.xy / there.w - here.xy / here.w, view.viewport.xy + 0.5,
                       view.viewport.xy + view.viewport.zw - 0.5);
    // What stands in front of the particle is not seen through it.
    if (view.depth_samples != 0u && (scene_depth_at(ivec2(pixel), 0) - gl_FragCoord.z) * view.nearer > 0.0)
        pixel = gl_FragCoord.xy;
    vec3 scene = textureLod(scene_color, pixel / vec2(textureSize(scene_color, 0)), 0.0).rgb;
    vec3 tint = mix(vec3(1), surface_color.rgb / max(surface_color.a, 1e-6), alpha);
    return vec4(scene * tint, 1) * min(64.0 * alpha, 1.0);
}
