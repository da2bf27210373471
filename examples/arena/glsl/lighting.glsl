// The arena's light and fog. The scene's shader calls these two functions, and so does ringfx.
struct Light {
    vec4 sphere, color;
};

layout(std140, binding = 3) uniform Frame {
    mat4 to_shadow;
    vec4 eye, to_sun;
};
layout(std140, binding = 4) uniform ParticleLights {
    uint light_count;
    Light lights[8];
};
layout(binding = 15) uniform sampler2DShadow shadow_map;
layout(binding = 16) uniform sampler2D transmittance;

float facing(vec3 normal, vec3 to_light, bool scatters) {
    float cosine = dot(normal, to_light);
    return scatters ? 0.5 + 0.4 * cosine : max(cosine, 0.0);
}

vec3 ringfx_light(vec3 position, vec3 normal, bool scatters) {
    vec3 place = 0.5 * (to_shadow * vec4(position + 0.04 * normal, 1)).xyz + 0.5;
    float sun = textureLod(shadow_map, place, 0.0);
    // The map has no depths of smoke, so smoke itself takes only a part of its shade.
    sun *= mix(textureLod(transmittance, place.xy, 0.0).r, 1.0, scatters ? 0.7 : 0.0);
    sun = all(lessThan(abs(place.xy - 0.5), vec2(0.5))) ? sun : 1.0;
    vec3 light = vec3(0.1, 0.13, 0.22) * (0.8 + 0.3 * normal.y) +
                 vec3(0.9, 0.68, 0.5) * sun * facing(normal, to_sun.xyz, scatters);
    // The lights past the count are all zeros.
    for (int i = 0; i < lights.length(); i++) {
        vec3 offset = lights[i].sphere.xyz - position;
        float range = max(length(offset), 1e-3),
              left = max(1.0 - range / max(lights[i].sphere.w, 1e-3), 0.0);
        light += lights[i].color.rgb * (left * left * facing(normal, offset / range, scatters));
    }
    return min(light, 16.0);
}

vec4 ringfx_fog(vec3 position) {
    float left = exp(-0.07 * max(distance(position, eye.xyz) - 12.0, 0.0));
    return vec4(vec3(0.045, 0.055, 0.1) * (1.0 - left), left);
}
