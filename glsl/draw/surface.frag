// Shades quads, strands and meshes: sprite or texture, light, fog, and the fade into the scene.
#define VARYING in
#define TILE_ACCESS readonly
#include "common/storable.glsl"
#include "draw/light.glsl"
#include "draw/material.glsl"
#include "draw/scene_depth.glsl"
#include "draw/strata.glsl"
#include "draw/surface.glsl"
#if WITH_TILES && !SOLID
#include "draw/tiles.glsl"
#endif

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

Skin find_skin() {
    Skin skin = Skin(uint(abs(surface_point.z)), 0u, NO_FRAMES, 0.0);
#if WITH_TEXTURE
    skin.frames = Frames(surface_frames.xy, surface_frames.z, surface_factors.z);
#endif
#if WITH_SMOKE
    skin.seed = surface_item.x;
    skin.life = surface_life;
#endif
    return skin;
}

// In the target, whatever the resolution.
vec2 target_pixel() {
    return gl_FragCoord.xy * (stratum == STRATUM_BETWEEN ? 2.0 : 1.0);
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
    Frames map = Frames(surface_normals.xx, surface_normals.y, 0.0);
    if (map.cells.x != NONE)
        local = 2.0 * image_at(map, sprite_filter(map, spot.steps), spot.point).xyz - 1.0;
#endif
    return direction_or(frame * local, frame[2]);
}
#endif

#if WITH_SOFT && !SOLID
float soft_fade() {
    if (surface_factors.x == 0.0 || view.depth_samples == 0u)
        return 1.0;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = stratum == STRATUM_BETWEEN ? halved_scene_depth(pixel) : scene_depth_at(pixel, 0);
    // The far plane is not a surface, and may be at infinity.
    if (depth == far_depth())
        return 1.0;
    vec2 scene = unprojected(target_pixel(), depth).zw;
    return clamp((scene.x / scene.y - surface_position.z) * view.forward / surface_factors.x, 0.0, 1.0);
}
#endif

#if WITH_TILES && !SOLID
bool is_pixel_in_stratum(vec2 pixel) {
    pixel = clamp(pixel - view.viewport.xy, vec2(0), view.viewport.zw - 0.5);
    return is_in_stratum(uvec2(pixel) / TILE_SIDE, surface_item.z);
}

// Upsampling blurs the border of a tile at half resolution, so the other draws blur theirs alike.
float share_in_stratum() {
    vec2 first = 2.0 * floor(0.5 * gl_FragCoord.xy - 0.5) + 1.0, part = 0.5 * (gl_FragCoord.xy - first);
    vec2 within = mod(first - view.viewport.xy, float(TILE_SIDE));
    if (stratum == STRATUM_BETWEEN || max(within.x, within.y) < float(TILE_SIDE - 2u))
        return float(is_pixel_in_stratum(target_pixel()));
    float share = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1), weights = mix(1.0 - part, part, corner);
        share += weights.x * weights.y * float(is_pixel_in_stratum(first + 2.0 * corner));
    }
    return share;
}

vec3 gap_light() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int count = stratum == STRATUM_BETWEEN ? 4 : 1;
    vec3 light = vec3(0);
    for (int i = 0; i < count; i++)
        light += light_in(surface_frames, count == 1 ? pixel : 2 * pixel + ivec2(i & 1, i >> 1));
    return light / float(count);
}
#endif

// What that many of a colour come to, one over another.
vec4 repeated(vec4 color, float copies) {
    float alpha = clamp(color.a, 0.0, 0.9999);
    float gain = alpha > 1e-3 ? (1.0 - pow(1.0 - alpha, copies)) / alpha : copies;
    return vec4(color.rgb * gain, min(color.a * gain, 1.0));
}

void main() {
    // Derivatives are undefined after a discard.
    Spot spot = find_spot();
#if WITH_LIT
    mat3 frame = tangent_frame(spot);
#endif
    float share = 1.0;
#if WITH_TILES && !SOLID
    if (surface_item.z != 0u)
        share = share_in_stratum();
    if (share == 0.0 || surface_point.z > float(SPRITE_LIGHT)) {
        target = vec4(share > 0.0 ? share * gap_light() : vec3(0), 0);
        return;
    }
#endif
    Skin skin = find_skin();
    Material material = material_at(skin, sprite_filter(skin.frames, spot.steps), spot.point);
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
    if (view.fog_density > 0.0) {
        vec4 position = unprojected(target_pixel(), gl_FragCoord.z);
        color = fogged(color, visibility(position.xyz / position.w));
    }
#if WITH_SOFT && !SOLID
    color *= soft_fade();
#endif
#if PLAIN
    float copies = surface_point.w;
#else
    float copies = uintBitsToFloat(surface_item.y);
#endif
    if (SOLID == 0 && view.budget > 0.0)
        color = abs(copies - 1.0) < 1e-5 ? color : repeated(color, copies);
    bool beyond = surface_point.z < 0.0 && max(spot.point.x, spot.point.y) >= 1.0;
    color = storable(beyond ? vec4(0) : color * share, view.float_bits);
    target = view.shows_overdraw != 0u ? vec4(1, 0, 0, 0) : color;
}
