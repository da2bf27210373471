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

// The share of a particle's own colour that the fog leaves.
float visibility(vec3 position) {
    float range = view.perspective != 0.0 ? length(position) : depth_of(position);
    return exp(-view.fog_density * max(range - view.fog_start, 0.0));
}

vec4 fogged(vec4 premultiplied, float share_left) {
    return vec4(mix(view.fog_color * premultiplied.a, premultiplied.rgb, share_left),
                premultiplied.a);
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
// and highest values are left to the solid buckets, NONE and the ends of a depth range.
uint depth_rank(float depth) {
    const float finest = 1.0 / 256.0;
    const uint middle = 1u << 25;
    uint magnitude = (floatBitsToUint(abs(depth) + finest) - floatBitsToUint(finest)) >> 3;
    magnitude = min(magnitude, middle - 4u);
    return depth < 0.0 ? middle + magnitude : middle - magnitude;
}

const float FURTHEST_RANKED = 1.6e7;
const uint LAYER_ORDER_BITS = 6u;
