// The view's fog, or the host's in its place.
#include "draw/view.glsl"

#if HOST_LIGHT || HOST_FOG
vec2 shaded_pixel;

vec2 ringfx_window_position() {
    return shaded_pixel;
}
#define SHADE_AT(pixel) shaded_pixel = pixel
#else
#define SHADE_AT(pixel)
#endif

#if HOST_FOG
vec4 ringfx_fog(vec3 position);
#endif

// The light that it adds, and the share of a particle's own that it leaves.
vec4 fog_at(vec3 position) {
#if HOST_FOG
    vec4 fog = view.shows == OUTPUT_COLOR ? ringfx_fog(to_world(position)) : vec4(0, 0, 0, 1);
    return vec4(fog.rgb, clamp(fog.a, 0.0, 1.0));
#else
    float range = view.perspective != 0.0 ? length(position) : depth_of(position);
    float left = exp(-view.fog_density * max(range - view.fog_start, 0.0));
    return vec4(view.fog_color * (1.0 - left), left);
#endif
}
