#version 450
in vec3 world_position, world_normal, albedo;
in vec4 clip, previous_clip;

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 motion; // as ringfx writes it

vec3 ringfx_light(vec3 position, vec3 normal, bool scatters);
vec4 ringfx_fog(vec3 position);

// Rings of flagstones.
float paving(vec2 place) {
    float ring = length(place) / 0.9, stones = 6.0 * floor(ring) + 1.0;
    vec2 cell = vec2(ring, (atan(place.y, place.x) / 6.2831853 + 0.5) * stones);
    vec2 to_joint = 0.5 - abs(fract(cell) - 0.5);
    float shade = fract(43758.5 * sin(dot(floor(cell), vec2(12.99, 78.23))));
    return ring > 9.0 ? 0.4
                      : (0.6 + 0.2 * shade) * (min(to_joint.x, to_joint.y) < 0.02 ? 0.4 : 1.0);
}

void main() {
    float pattern = world_position.y < 1e-3 ? paving(world_position.xz) : 1.0;
    vec3 lit = albedo * pattern * ringfx_light(world_position, normalize(world_normal), false);
    vec4 fog = ringfx_fog(world_position);
    color = vec4(lit * fog.a + fog.rgb, 1);
    motion = vec4(0.5 * (clip.xy / clip.w - previous_clip.xy / previous_clip.w), 0, 0);
}
