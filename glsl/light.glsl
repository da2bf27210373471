// Diffuse light from the view's ambient, sun and point lights.
#include "view.glsl"

vec3 light_at(vec3 position, vec3 normal) {
    vec3 light = view.ambient + view.sun_color * max(dot(normal, view.to_sun), 0.0);
    for (uint i = 0u; i < view.light_count; i++) {
        vec3 to_light = view.light_positions[i].xyz - position;
        float reach = max(1.0 - length(to_light) / view.light_positions[i].w, 0.0);
        light += view.light_colors[i].rgb * reach * reach * max(dot(normal, direction_or(to_light, normal)), 0.0);
    }
    return light;
}
