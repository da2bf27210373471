// Diffuse light from the view's ambient, sun and point lights.
#include "draw/view.glsl"

// Light scatters through smoke, and so reaches round to its far side.
float diffuse(vec3 normal, vec3 to_light, bool scatters) {
    float cosine = dot(normal, to_light), wrapped = max(0.4 + 0.6 * cosine, 0.0);
    return scatters ? wrapped * wrapped : max(cosine, 0.0);
}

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
