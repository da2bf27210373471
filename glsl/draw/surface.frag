// Shades quads, strands and meshes: sprite or texture, light, fog, and the fade into the scene.
#define VARYING in
#define TILE_ACCESS readonly
#include "common/storable.glsl"
#include "draw/fog.glsl"
#include "draw/light.glsl"
#include "draw/material.glsl"
#include "draw/scene_depth.glsl"
#include "draw/strata.glsl"
#include "draw/surface.glsl"
// GL guarantees a program eight storage blocks, and the vertex shader has seven. With materials the
// last is the layers'.
#if WITH_MATERIAL
#define LIGHT_WORD tile_word
#endif
#if WITH_TILES && !SOLID
#include "draw/tiles.glsl"
#endif
#if WITH_MATERIAL
#include "draw/style/material.glsl"
#endif
#if WITH_MATERIAL && WITH_LIT
#include "draw/style/distort.glsl"
#endif
#if WITH_PIXEL_HOOK
#include "draw/style/pixel_hook.glsl"
#endif

#if WITH_MATERIAL && !SOLID
layout(location = 0, index = 0) out vec4 target;
layout(location = 0, index = 1) out vec4 hidden; // of each channel behind
#else
layout(location = 0) out vec4 target;
#endif

Spot find_spot() {
    vec2 point = surface_point.xy;
#if WITH_TRAIL || WITH_RIBBON
    point.y /= max(surface_point.w, 1e-12);
#endif
    return Spot(point, mat2(dFdx(point), dFdy(point)), bvec2(false));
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

#if WITH_LIT && (MESHES || WITH_TRIANGLES)
// A mesh has no tangents, so they come from its UVs. Either side of a triangle may show, and
// gl_FrontFacing would depend on the host's winding and on mirrors.
mat3 tangent_frame(Spot spot) {
    mat2x3 moves = mat2x3(dFdx(surface_position), dFdy(surface_position));
#if !MESHES
    if (surface_style.y != BODY_MESH)
        return mat3(surface_right, surface_up, surface_normal);
#endif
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
// In the tangent frame. `spot` is in the image, and `point` in the quad.
vec3 local_normal(Spot spot, vec2 point, vec2 bumps, mat3 frame) {
    // A strand has no right, and is round like a tube.
    point.x = frame[0] == vec3(0) ? 0.0 : point.x;
    vec3 local = vec3(point + bumps, sqrt(max(1.0 - dot(point, point), 1e-4)));
#if WITH_TEXTURE
    Frames map = Frames(surface_normals.xx, surface_normals.y, 0.0);
    if (map.cells.x != NONE)
        local = 2.0 * image_at(map, filter_at(map, spot), spot.point).xyz - 1.0;
#endif
    return local;
}
#endif

#if WITH_SOFT && !SOLID
// How far the scene lies behind the fragment.
float scene_gap() {
    const float endless = 1e30;
    if (view.depth_samples == 0u)
        return endless;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = stratum == STRATUM_BETWEEN ? halved_scene_depth(pixel) : scene_depth_at(pixel, 0);
    // The far plane is not a surface, and may be at infinity.
    if (depth == far_depth())
        return endless;
    vec2 scene = unprojected(target_pixel(), depth).zw;
    return (scene.x / scene.y - surface_position.z) * view.forward;
}

float soft_fade() {
    return surface_factors.x == 0.0 ? 1.0 : clamp(scene_gap() / surface_factors.x, 0.0, 1.0);
}
#endif

#if WITH_TILES && !SOLID
bool is_pixel_in_stratum(vec2 pixel) {
    pixel = clamp(pixel - view.viewport.xy, vec2(0), view.viewport.zw - 0.5);
    return is_in_stratum(uvec2(pixel) / TILE_SIDE, surface_item.z);
}

// Upsampling blurs the border of a tile at half resolution, so the other draws blur theirs alike.
float share_in_stratum() {
    vec2 first = 2.0 * floor(0.5 * gl_FragCoord.xy - 0.5) + 1.0,
         part = 0.5 * (gl_FragCoord.xy - first);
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

uint spread_bits(uint bits) {
    return bits & 1u | (bits & 2u) << 1 | (bits & 4u) << 2;
}

// A solid fades by leaving pixels out, in an ordered pattern of 8 x 8. It is from 0 to below 1.
float screen_door() {
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    return float(bitfieldReverse(spread_bits(pixel.x ^ pixel.y) | spread_bits(pixel.y) << 1) >>
                 26) /
           64.0;
}

#if MOTION_VECTORS
// What covers a pixel lends it its motion. Whatever blends changes it in ways that no motion
// explains.
vec4 motion_and_mask(vec4 color, bool multiplies) {
    float cover = multiplies ? 0.0 : color.a, light = min(max(color.r, max(color.g, color.b)), 1.0);
    return vec4(surface_motion * cover, SOLID != 0 ? 0.0 : max(color.a, light), cover);
}
#endif

// Where blending has one source, as in slices, a layer that multiplies can only darken in grey.
void put_out(vec4 color, bool multiplies) {
#if MOTION_VECTORS
    if (view.shows == OUTPUT_MOTION) {
        color = motion_and_mask(color, multiplies);
        multiplies = false;
    }
#endif
    color = storable(color, view.float_bits);
    color = view.shows_overdraw != 0u ? vec4(1, 0, 0, 0) : color;
#if WITH_MATERIAL && !SOLID
    multiplies = multiplies && view.shows_overdraw == 0u;
    hidden = vec4(color.a - (multiplies ? color.rgb : vec3(0)), color.a);
    if (multiplies)
        color = vec4(0, 0, 0,
                     stratum == STRATUM_BETWEEN ? clamp(dot(hidden.rgb, vec3(1.0 / 3.0)), 0.0, 1.0)
                                                : 0.0);
#endif
    target = color;
}

void main() {
    // Derivatives are undefined after a discard.
    Spot spot = find_spot(), in_image = spot;
#if WITH_LIT
    mat3 frame = tangent_frame(spot);
#endif
    SHADE_AT(target_pixel());
    float share = 1.0;
#if WITH_TILES && !SOLID && !WITH_PIXEL_HOOK
    if (surface_item.z != 0u)
        share = share_in_stratum();
    if (share == 0.0 || surface_point.z > float(SPRITE_LIGHT)) {
        target = vec4(share > 0.0 ? share * gap_light() : vec3(0), 0);
#if WITH_MATERIAL
        hidden = vec4(0);
#endif
        return;
    }
#endif
    uint blend = BLEND_ALPHA; // only those of layers with MATERIAL differ here
#if WITH_MATERIAL
    if (has_material()) {
        blend = HOT_LAYER(fragment_owner()).blend;
        in_image = image_spot(spot);
    }
#endif
    Skin skin = find_skin();
    Material material = material_at(skin, filter_at(skin.frames, in_image), in_image.point);
#if WITH_MATERIAL
    Finish finish = Finish(1.0, 0.0);
    if (has_material())
        finish = apply_material(spot, material.color);
    float alpha = surface_wear.z * material.color.a;
#endif
    vec4 color = surface_color * material.color;
#if WITH_PIXEL_HOOK
    color = hooked(color, alpha, spot.point, scene_gap());
#endif
#if SOLID
#if WITH_MATERIAL
    if (finish.kept < 0.5)
        discard;
    alpha = 1.0;
#endif
    if (color.a < surface_factors.y || uintBitsToFloat(surface_item.y) <= screen_door())
        discard;
    color = vec4(color.rgb / max(color.a, 1e-6), 1);
#endif
#if WITH_LIT
    vec3 local = vec3(0);
    if (surface_normals.z != 0u || blend == BLEND_DISTORT)
        local = local_normal(in_image, spot.point, material.bumps, frame);
    if (surface_normals.z != 0u)
        color.rgb *=
            light_at(surface_position, direction_or(frame * local, frame[2]), material.scatters);
#endif
#if WITH_MATERIAL
    color.rgb =
        finish.glow > 0.0 ? mix(color.rgb, surface_edge.rgb * alpha, finish.glow) : color.rgb;
#endif
    if (HOST_FOG != 0 || view.fog_density > 0.0) {
        vec4 position = unprojected(target_pixel(), gl_FragCoord.z);
        vec4 fog = fog_at(position.xyz / position.w);
        // The scene behind these has its fog already.
        color = blend >= BLEND_MULTIPLY ? color * fog.a
                                        : vec4(color.rgb * fog.a + fog.rgb * color.a, color.a);
    }
#if WITH_SOFT && !SOLID
    color *= soft_fade();
#endif
#if WITH_MATERIAL && WITH_LIT && !SOLID
    if (blend == BLEND_DISTORT)
        color = distorted(frame[1] == vec3(0) ? frame[2] : frame * vec3(local.xy, 0), color.a);
#endif
#if PLAIN
    float copies = surface_point.w;
#else
    float copies = uintBitsToFloat(surface_item.y);
#endif
    if (SOLID == 0 && view.budget > 0.0)
        color = abs(copies - 1.0) < 1e-5 ? color : repeated(color, copies);
    bool beyond = surface_point.z < 0.0 && max(spot.point.x, spot.point.y) >= 1.0;
    put_out(beyond ? vec4(0) : color * share, blend == BLEND_MULTIPLY);
}
