// Rasterises a tiny additive quad in a compute shader, which saves setting up two triangles. It
// samples the same pixel centres as GL would, so nothing changes as a particle grows past the
// limit.
#include "draw/quad.glsl"
#include "draw/splat_buffer.glsl"
#include "draw/sprite.glsl"

layout(binding = UNIT_DEPTH) uniform sampler2D scene_depth;

const float BRIGHTEST_SPLAT = 4096.0;

vec3 to_window(vec3 position) {
    vec4 window = view.to_window * vec4(position, 1);
    return window.xyz / window.w;
}

// 1 for each channel that wrapped.
uvec3 add_light(ivec2 pixel, uvec3 light) {
    uint row = splat_row(uvec2(pixel));
    uvec3 before = uvec3(atomicAdd(splats[row].r, light.r), atomicAdd(splats[row].g, light.g),
                         atomicAdd(splats[row].b, light.b));
    return uvec3(lessThan(before + light, before));
}

// Each channel has a mask of the splat's pixels, as pixel_bit() numbers them.
void note_overflows(ivec2 first, uvec3 wrapped) {
    const uint side = uint(LARGEST_SPLAT);
    for (uint left = wrapped.r | wrapped.g | wrapped.b; left != 0u; left &= left - 1u) {
        uint bit = uint(findLSB(left));
        uvec3 flags = (wrapped >> bit & 1u) << uvec3(0, 1, 2);
        uint row = splat_row(uvec2(first) + uvec2(bit % side, bit / side));
        atomicOr(splats[row].a, flags.r | flags.g | flags.b);
    }
}

// A splat lies in at most 2 x 2 tiles.
void mark_tiles(uvec2 first, uvec2 last) {
    uvec2 across = last / SPLAT_TILE - first / SPLAT_TILE;
    uint corners = 1u | across.x << 1 | across.y << 2 | (across.x & across.y) << 3;
    for (; corners != 0u; corners &= corners - 1u) {
        uint corner = uint(findLSB(corners));
        splats[tile_header(first + SPLAT_TILE * uvec2(corner & 1u, corner >> 1))].x = 1u;
    }
}

ivec2 next_pixel(ivec2 pixel, ivec2 first, ivec2 end) {
    return pixel.x + 1 < end.x ? pixel + ivec2(1, 0) : ivec2(first.x, pixel.y + 1);
}

// Masks of a splat's pixels go row by row from its first.
uint pixel_bit(ivec2 pixel, ivec2 first) {
    return 1u << (LARGEST_SPLAT * (pixel.y - first.y) + pixel.x - first.x);
}

// Most splats are in front of their whole tile, and read no depth.
uint hidden_pixels(ivec2 first, ivec2 end, float depth) {
    bool in_front = nearness(depth) >= splats[tile_header(uvec2(first))].y;
    uint hidden = 0u;
    ivec2 pixel = in_front ? ivec2(0, end.y) : first;
    for (; pixel.y < end.y; pixel = next_pixel(pixel, first, end)) {
        float scene = texelFetch(scene_depth, pixel + ivec2(view.viewport.xy), 0).x;
        hidden |= nearness(depth) < nearness(scene) ? pixel_bit(pixel, first) : 0u;
    }
    return hidden;
}

// The loop holds only what each pixel needs: a software driver runs every branch of it.
void rasterize(Particle particle, vec3 center, mat2 from_sprite, vec3 color) {
    vec2 reach = abs(from_sprite[0]) + abs(from_sprite[1]);
    ivec2 first = max(ivec2(ceil(center.xy - reach - 0.5)), 0);
    ivec2 end = min(ivec2(ceil(center.xy + reach - 0.5)), ivec2(view.viewport.zw));
    end = min(end, first + LARGEST_SPLAT);
    if (any(greaterThanEqual(first, end)))
        return;

    mat2 to_sprite = inverse(from_sprite);
    uint sprite = HOT_LAYER(particle).sprite;
    // Rounding at random lets any number of very dim particles add up to the right light.
    float dither = random(particle.seed, RANDOM_DITHER);
    uint hidden = hidden_pixels(first, end, center.z);
    uvec3 wrapped = uvec3(0);
    ivec2 pixel = first;
    do {
        vec2 point = to_sprite * (vec2(pixel) + 0.5 - center.xy);
        uint bit = pixel_bit(pixel, first);
        if ((hidden & bit) == 0u && all(lessThanEqual(abs(point), vec2(1)))) {
            uvec3 light = uvec3(color * builtin_sprite(sprite, point) * SPLAT_ONE + dither);
            wrapped |= add_light(pixel, light) * bit;
        }
        pixel = next_pixel(pixel, first, end);
    } while (pixel.y < end.y);
    note_overflows(first, wrapped);
    mark_tiles(uvec2(first), uvec2(end - 1));
}

// False if the quad has to be drawn as triangles.
bool splat(Particle particle, Quad quad) {
    vec3 center = to_window(quad.center);
    vec2 right = to_window(quad.center + quad.right).xy - center.xy;
    vec2 up = to_window(quad.center + quad.up).xy - center.xy;
    vec2 reach = abs(right) + abs(up);
    vec3 color = premultiply(particle, color_of(particle)).rgb;
    color *= quad.fade * visibility(quad.center);
    bool fits = uses(particle, LAYER_SPLATS) &&
                max(reach.x, reach.y) <= 0.5 * float(LARGEST_SPLAT) &&
                color == clamp(color, 0.0, BRIGHTEST_SPLAT) && center.z > 0.0 && center.z < 1.0;
    if (fits)
        rasterize(particle, center, mat2(right, up), color);
    return fits;
}
