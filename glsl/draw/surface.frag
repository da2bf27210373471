// Shades quads, strands and meshes: sprite or texture, light, fog, and the fade into the scene.
#define VARYING in
#include "draw/atlas.glsl"
#include "draw/light.glsl"
#include "draw/smoke.glsl"
#include "draw/sprite.glsl"
#include "draw/surface.glsl"

layout(location = 0) out vec4 target;

// Where a fragment is in its sprite, and how far its two neighbours are from there.
struct Spot {
    vec2 point;
    mat2 steps;
};

Spot find_spot() {
    vec2 point = surface_point.xy;
#if WITH_TRAIL || WITH_RIBBON
    point.y /= max(surface_point.w, 1e-12);
#endif
    return Spot(point, mat2(dFdx(point), dFdy(point)));
}

#if WITH_TEXTURE
layout(binding = UNIT_ATLAS) uniform sampler2DArray atlas;

// The coordinates are kept half a texel of the coarser mipmap inside the cell, so filtering cannot
// reach a neighbour.
vec4 sample_cell(uint address, uint level, Spot spot) {
    float side = float(1u << level);
    float texels = 0.5 * side * max(length(spot.steps[0]), length(spot.steps[1]));
    float lod = min(log2(max(texels, 1.0)), float(level));
    float margin = 0.5 * exp2(ceil(lod));
    vec2 within = clamp((0.5 * spot.point + 0.5) * side, margin, side - margin);
    vec3 corner = vec3(atlas_texel(address));
    return textureLod(atlas, vec3((corner.xy + within) / float(1u << ATLAS_PAGE_BITS), corner.z),
                      lod);
}
#endif

struct Material {
    vec4 color;
    vec2 bumps;
    bool scatters;
};

Material material_at(Spot spot) {
#if WITH_TEXTURE
    if (surface_frames.x != NONE) {
        vec4 color = sample_cell(surface_frames.x, surface_frames.z, spot);
        if (surface_factors.z > 0.0)
            color = mix(color, sample_cell(surface_frames.y, surface_frames.z, spot),
                        surface_factors.z);
        return Material(color, vec2(0), false);
    }
#endif
#if WITH_SMOKE
    if (surface_sprite.x == SPRITE_SMOKE) {
        Puff puff = smoke_puff(spot.point, surface_sprite.y, surface_life);
        return Material(puff.color, puff.bumps, true);
    }
#endif
#if PLAIN
    uint sprite = uint(surface_point.z);
#else
    uint sprite = surface_sprite.x;
#endif
    return Material(vec4(builtin_sprite(sprite, spot.point)), vec2(0), false);
}

#if WITH_LIT && MESHES
// A mesh has no tangents, so they come from its UVs. Either side of a triangle may show, and
// gl_FrontFacing would depend on the host's winding and on mirrors.
mat3 tangent_frame(Spot spot) {
    mat2x3 moves = mat2x3(dFdx(surface_position), dFdy(surface_position));
    vec3 face = towards_camera(cross(moves[0], moves[1]), surface_position);
    vec3 normal =
        direction_or(dot(surface_normal, face) < 0.0 ? -surface_normal : surface_normal, vec3(0));
    if (surface_normals.x == NONE)
        return mat3(vec3(0), vec3(0), normal);
    mat2 steps = spot.steps * sign(determinant(spot.steps));
    vec3 right = moves * vec2(steps[1].y, -steps[0].y), up = moves * vec2(-steps[1].x, steps[0].x);
    return mat3(direction_or(right - normal * dot(right, normal), vec3(0)),
                direction_or(up - normal * dot(up, normal), vec3(0)), normal);
}
#elif WITH_LIT
mat3 tangent_frame(Spot spot) {
    return mat3(surface_right, surface_up, surface_normal);
}
#endif

#if WITH_LIT
vec3 shading_normal(Spot spot, vec2 bumps, mat3 frame) {
    // A strand has no right, and is round like a tube.
    vec2 point = vec2(frame[0] == vec3(0) ? 0.0 : spot.point.x, spot.point.y);
    vec3 local = vec3(point + bumps, sqrt(max(1.0 - dot(point, point), 1e-4)));
#if WITH_TEXTURE
    if (surface_normals.x != NONE)
        local = 2.0 * sample_cell(surface_normals.x, surface_normals.y, spot).xyz - 1.0;
#endif
    return direction_or(frame * local, frame[2]);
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
    // Derivatives are undefined after a discard.
    Spot spot = find_spot();
#if WITH_LIT
    mat3 frame = tangent_frame(spot);
#endif
    Material material = material_at(spot);
    vec4 color = surface_color * material.color;
#if SOLID
    if (color.a < surface_factors.y)
        discard;
    color = vec4(color.rgb / max(color.a, 1e-6), 1);
#endif
#if WITH_LIT
    if (surface_normals.z != 0u)
        color.rgb *= light_at(surface_position, shading_normal(spot, material.bumps, frame),
                              material.scatters);
#endif
#if !PLAIN
    color = fogged(color, surface_point.z);
#endif
#if WITH_SOFT && !SOLID
    color *= soft_fade();
#endif
    target = color;
}
