// The constants of one view. Drawing works in view space.
#include "common/math.glsl"

layout(std140, binding = UNIFORMS_PASS) uniform ViewBlock {
    View view;
};

vec3 to_view(vec3 position) {
    return (view.from_world * vec4(position, 1)).xyz;
}

vec3 direction_to_view(vec3 direction) {
    return mat3(view.from_world) * direction;
}

vec3 direction_to_world(vec3 direction) {
    return direction * mat3(view.from_world) / (view.scale * view.scale);
}

vec3 to_world(vec3 position) {
    return direction_to_world(position - view.from_world[3].xyz);
}

float depth_of(vec3 position) {
    return position.z * view.forward;
}

vec3 to_camera(vec3 position) {
    return direction_or(-position * view.perspective, vec3(0, 0, -view.forward));
}

vec3 towards_camera(vec3 normal, vec3 position) {
    return dot(normal, to_camera(position)) < 0.0 ? -normal : normal;
}

// The width of a pixel there.
float pixel_size(vec3 position) {
    return max((view.projection * vec4(position, 1)).w, 0.0) / view.pixels_per_unit;
}

// Whether any of a parallelogram, grown by a radius, can be in the frustum. False for NaN.
bool in_frustum(vec3 center, vec3 right, vec3 up, float radius) {
    bool inside = true;
    for (int i = 0; i < 6; i++) {
        vec3 normal = view.planes[i].xyz;
        float reach = abs(dot(normal, right)) + abs(dot(normal, up)) + radius;
        inside = inside && dot(normal, center) + view.planes[i].w + reach >= 0.0;
    }
    return inside;
}

// 26 bits that fall as the depth rises: a sign, 5 bits of exponent and 20 of mantissa. The lowest
// values are left to the solid buckets, and the highest to layers in order of age and to
// APART_KEYS.
uint depth_rank(float depth) {
    const float finest = 1.0 / 256.0;
    const uint middle = 1u << 25;
    uint magnitude = (floatBitsToUint(abs(depth) + finest) - floatBitsToUint(finest)) >> 3;
    return depth < 0.0 ? middle + min(magnitude, middle - (5u << 20))
                       : middle - min(magnitude, middle - 4u);
}

const float FURTHEST_RANKED = 1.6e7;
const uint LAYER_ORDER_BITS = 6u;
const uint APART_DROPS = 10u; // the bits of an order that a key from APART_KEYS up has no room for

uint tile_number(uvec2 tile) {
    return tile.y * view.tile_columns + tile.x;
}

uvec2 tile_at(uint number) {
    return uvec2(number % view.tile_columns, number / view.tile_columns);
}

uint marks_at(uint cell) {
    return view.marks_at + cell * MARK_WORDS;
}

// In clip space, where no depth hides it.
vec4 at_pixel(vec2 pixel) {
    return vec4((2.0 * pixel / view.viewport.zw - 1.0) * vec2(1, view.window_up), view.nearest_z,
                1);
}

vec4 block_corner(uint tile, uvec2 corner) {
    return at_pixel(min(vec2(tile_at(tile) * TILE_SIDE + corner * BLOCK_SIDE), view.viewport.zw));
}

// From a pixel of the target and a depth, to homogeneous view space: the far plane may be at
// infinity.
vec4 unprojected(vec2 pixel, float depth) {
    return view.from_window * vec4(pixel - view.viewport.xy, depth, 1);
}

// From pixels of the viewport to those of the slices' buffer.
vec4 in_slices(vec4 box) {
    return (box + view.viewport.xyxy) * (view.halving != 0u ? 0.5 : 1.0);
}

vec4 halved(vec4 clip) {
    return vec4(clip.xy * view.half_fit.xy + clip.w * view.half_fit.zw, clip.zw);
}
