// The functions of docs/glsl.md. The layer's source comes at the end of the shader.
#include "draw/style/material.glsl"
#include "pool/values.glsl"

layout(location = LOCATION_PIXEL_PARAMETERS) uniform vec4 ringfx_parameters[PARAMETER_ROWS];

vec2 hooked_point;
float hooked_gap;

// The source's prelude defines the first, which calls the second for each parameter.
void ringfx_take_parameters();
vec4 ringfx_parameter(uint nth) {
    return parameter_or(uint(surface_emitter.w) + nth, ringfx_parameters[nth]);
}

vec2 ringfx_uv() {
    return 0.5 * hooked_point + 0.5;
}
float ringfx_age() {
    return surface_wear.w;
}
float ringfx_lifetime() {
    return lifetime_of(fragment_owner());
}
uint ringfx_seed() {
    return surface_item.x;
}
float ringfx_random(uint channel) {
    return random(surface_item.x, RANDOM_CUSTOM + channel);
}
vec3 ringfx_position() {
    return to_world(surface_position);
}
vec3 ringfx_emitter_position() {
    return surface_emitter.xyz;
}
vec3 ringfx_normal() {
    return direction_or(direction_to_world(surface_normal), vec3(0));
}
vec3 ringfx_to_camera() {
    return normalize(direction_to_world(to_camera(surface_position)));
}
float ringfx_scene_gap() {
    return hooked_gap / view.scale;
}

vec4 ringfx_image(uint index, vec2 uv) {
    Spot spot = Spot(2.0 * fract(uv) - 1.0, 2.0 * mat2(dFdx(uv), dFdy(uv)), bvec2(true));
    vec4 texel = style_image(IMAGE_OF_HOOK + min(index, STYLE_IMAGES - IMAGE_OF_HOOK - 1), spot);
    bool straightens = texel.a > 0.0 && HOT_LAYER(fragment_owner()).blend != BLEND_PREMULTIPLIED;
    return vec4(straightens ? texel.rgb / texel.a : texel.rgb, texel.a);
}

vec4 ringfx_pixel(vec4 color);

// The colour is premultiplied as for drawing, where an additive one has no alpha. So that comes
// apart.
vec4 hooked(vec4 color, inout float alpha, vec2 point, float gap) {
    uint blend = HOT_LAYER(fragment_owner()).blend;
    bool straight = blend != BLEND_PREMULTIPLIED;
    hooked_point = point;
    hooked_gap = gap;
    ringfx_take_parameters();
    color = ringfx_pixel(vec4(straight && alpha > 0.0 ? color.rgb / alpha : color.rgb, alpha));
    color = finite(color.rgb) && finite(color.aaa) ? max(color, 0.0) : vec4(0);
    alpha = min(color.a, 1.0) * surface_factors.y;
    return vec4(color.rgb * (straight ? alpha : surface_factors.y),
                blend == BLEND_ADDITIVE ? 0.0 : alpha);
}
