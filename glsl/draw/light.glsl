// Diffuse light from the view's ambient, sun and point lights, or the host's in their place.
#include "draw/view.glsl"

// Light scatters through smoke, and so reaches round to its far side.
float diffuse(vec3 normal, vec3 to_light, bool scatters) {
    float cosine = dot(normal, to_light), wrapped = max(0.4 + 0.6 * cosine, 0.0);
    return scatters ? wrapped * wrapped : max(cosine, 0.0);
}

#if HOST_LIGHT
vec3 ringfx_light(vec3 position, vec3 normal, bool scatters);

// The host's shadow map may be the target of another output.
vec3 light_at(vec3 position, vec3 normal, bool scatters) {
    return view.shows == OUTPUT_COLOR
               ? ringfx_light(to_world(position), normalize(direction_to_world(normal)), scatters)
               : vec3(1);
}
#else
vec3 light_at(vec3 position, vec3 normal, bool scatters) {
    vec3 light = view.ambient + view.sun_color * diffuse(normal, view.to_sun, scatters);
    for (uint i = 0u; i < view.light_count; i++) {
        vec3 to_light = view.light_positions[i].xyz - position;
        float reach = max(1.0 - length(to_light) / view.light_positions[i].w, 0.0);
        light += view.light_colors[i].rgb * reach * reach *
                 diffuse(normal, direction_or(to_light, normal), scatters);
    }
    return light;
}
#endif
