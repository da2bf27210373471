// Shades quads, strands and meshes: sprite or texture, light, fog, and the fade into the scene.
#define VARYING in
#include "atlas.glsl"
#include "light.glsl"
#include "sprite.glsl"
#include "surface.glsl"

layout(location = 0) out vec4 target;

#if WITH_TEXTURE
layout(binding = UNIT_ATLAS) uniform sampler2DArray atlas;

// `footprint` is a pixel's width as a share of the cell's. The coordinates are kept half a texel
// of the coarser mipmap inside the cell, so filtering cannot reach a neighbour.
vec4 sample_cell(uint address, uint level, float footprint) {
    float side = float(1u << level), lod = clamp(log2(footprint * side), 0.0, float(level));
    float margin = 0.5 * exp2(ceil(lod));
    vec2 within = clamp((0.5 * surface_point.xy + 0.5) * side, margin, side - margin);
    vec3 corner = vec3(atlas_texel(address));
    return textureLod(atlas, vec3((corner.xy + within) / float(1u << ATLAS_PAGE_BITS), corner.z), lod);
}
#endif

vec4 sprite_color(float footprint) {
#if WITH_TEXTURE
    if (surface_frames.x != NONE) {
        vec4 color = sample_cell(surface_frames.x, surface_frames.z, footprint);
        if (surface_factors.z > 0.0)
            color = mix(color, sample_cell(surface_frames.y, surface_frames.z, footprint), surface_factors.z);
        return color;
    }
#endif
    return builtin_sprite(surface_sprite.x, surface_point.xy, surface_sprite.y);
}

#if WITH_LIT
vec3 shading_normal(float footprint) {
    vec3 local = vec3(surface_point.xy, sqrt(max(1.0 - dot(surface_point.xy, surface_point.xy), 1e-4)));
#if WITH_TEXTURE
    if (surface_normals.x != NONE)
        local = 2.0 * sample_cell(surface_normals.x, surface_normals.y, footprint).xyz - 1.0;
#endif
    return direction_or(mat3(surface_right, surface_up, surface_normal) * local, surface_normal);
}
#endif

#if WITH_SOFT && !SOLID
layout(binding = UNIT_DEPTH) uniform sampler2D scene_depth;
layout(binding = UNIT_DEPTH_SAMPLES) uniform sampler2DMS scene_depth_samples;

float soft_fade() {
    if (surface_factors.x == 0.0 || view.depth_samples == 0u)
        return 1.0;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = view.depth_samples == 1u ? texelFetch(scene_depth, pixel, 0).x
                                           : texelFetch(scene_depth_samples, pixel, 0).x;
    // The far plane is not a surface, and may be at infinity.
    if (depth == 0.5 - 0.5 * view.nearer)
        return 1.0;
    vec4 window = vec4(gl_FragCoord.xy - view.viewport.xy, depth, 1);
    float scene = dot(view.window_z, window) / dot(view.window_w, window);
    return clamp((scene - surface_position.z) * view.forward / surface_factors.x, 0.0, 1.0);
}
#endif

void main() {
    float footprint = 0.5 * max(length(dFdx(surface_point.xy)), length(dFdy(surface_point.xy)));
    vec4 color = surface_color * sprite_color(footprint);
#if SOLID
    if (color.a < surface_factors.y)
        discard;
    color = vec4(color.rgb / max(color.a, 1e-6), 1);
#endif
#if WITH_LIT
    if (surface_normals.z != 0u)
        color.rgb *= light_at(surface_position, shading_normal(footprint));
#endif
    color.rgb = mix(view.fog_color * color.a, color.rgb, surface_point.z);
#if WITH_SOFT && !SOLID
    color *= soft_fade();
#endif
    target = color;
}
