// Rasterises a tiny additive quad in a compute shader, which saves setting up two triangles. It
// samples the same pixel centres as GL would, so nothing changes as a particle grows past the limit.
#include "quad.glsl"
#include "splat_buffer.glsl"
#include "sprite.glsl"

layout(binding = UNIT_DEPTH) uniform sampler2D scene_depth;

const float LARGEST_SPLAT = 4.0;     // pixels across
const float BRIGHTEST_SPLAT = 4096.0;

vec3 to_window(vec3 position) {
    vec4 window = view.to_window * vec4(position, 1);
    return window.xyz / window.w;
}

void add_light(uvec2 pixel, uvec3 light) {
    uint row = splat_row(pixel), header = tile_header(pixel);
    uvec3 before = uvec3(atomicAdd(splats[row].r, light.r), atomicAdd(splats[row].g, light.g),
                         atomicAdd(splats[row].b, light.b));
    uvec3 wrapped = uvec3(lessThan(before + light, before));
    if (wrapped != uvec3(0))
        atomicOr(splats[row].a, wrapped.r | wrapped.g << 1 | wrapped.b << 2);
    // Writing the header every time would have all processors fight over its cache line.
    if (splats[header].x == 0u)
        splats[header].x = 1u;
}

bool passes_depth(uvec2 pixel, float depth) {
    if (view.tests_depth == 0u)
        return true;
    float scene = texelFetch(scene_depth, ivec2(pixel) + ivec2(view.viewport.xy), 0).x;
    return (depth - scene) * view.nearer >= 0.0;
}

// False if the quad has to be drawn as triangles.
bool splat(Particle particle, uint slot, Quad quad) {
    vec3 center = to_window(quad.center);
    vec2 right = to_window(quad.center + quad.right).xy - center.xy;
    vec2 up = to_window(quad.center + quad.up).xy - center.xy;
    vec2 reach = abs(right) + abs(up);
    vec3 color = premultiply(particle, color_of(particle, slot)).rgb * (quad.fade * visibility(quad.center));
    if (!(uses(particle, LAYER_SPLATS) && max(reach.x, reach.y) <= 0.5 * LARGEST_SPLAT &&
          color == clamp(color, 0.0, BRIGHTEST_SPLAT) && center.z > 0.0 && center.z < 1.0))
        return false;

    mat2 to_sprite = inverse(mat2(right, up));
    uint sprite = HOT_LAYER(particle).sprite;
    // Rounding at random lets any number of very dim particles add up to the right light.
    float dither = random(particle.seed, RANDOM_DITHER);
    ivec2 first = max(ivec2(ceil(center.xy - reach - 0.5)), 0);
    ivec2 end = min(ivec2(ceil(center.xy + reach - 0.5)), ivec2(view.viewport.zw));
    ivec2 pixel = ivec2(first.x, first.x < end.x ? first.y : end.y);
    while (pixel.y < end.y) {
        vec2 point = to_sprite * (vec2(pixel) + 0.5 - center.xy);
        if (all(lessThanEqual(abs(point), vec2(1))) && passes_depth(uvec2(pixel), center.z))
            add_light(uvec2(pixel), uvec3(color * builtin_sprite(sprite, point) * SPLAT_ONE + dither));
        pixel = pixel.x + 1 < end.x ? pixel + ivec2(1, 0) : ivec2(first.x, pixel.y + 1);
    }
    return true;
}
