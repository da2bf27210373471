// The part of a vertex for layers with MATERIAL.
#include "common/look.glsl"
#include "common/tables.glsl"
#include "draw/style/channels.glsl"
#include "draw/surface.glsl"
#include "draw/view.glsl"

// The particles of a ribbon differ in age and seed, so it goes by its emitter's.
vec2 uv_offset(Particle particle, bool ribbon, vec2 scroll, uint options, uint channel) {
    uint clock = EMITTER(particle).clock, seed = ribbon ? EMITTER(particle).id_low : particle.seed;
    vec2 offset =
        ribbon ? fract(scroll * float(clock >> 16)) + scroll * (float(clock & 0xffffu) / 65536.0)
               : scroll * particle.age;
    if ((options & STYLE_RANDOM_OFFSET) != 0u)
        offset += random3(seed, channel).xy * vec2(uvec2(options, options >> 1) & STYLE_WRAPS_U);
    return fract(offset);
}

// Gives the signs by which the sprite is mirrored.
vec2 emit_material(Particle particle, uint body, float opacity, float life, float width) {
    surface_style = uvec2(NONE, body);
    if (!uses(particle, LAYER_MATERIAL))
        return vec2(1);
    bool ribbon = body == BODY_STRAND && uses(particle, LAYER_RIBBON);
    uint options = STYLE(particle, options);
    surface_style.x = particle.owner;
    surface_offsets = vec4(uv_offset(particle, ribbon, STYLE(particle, uv).zw, options, RANDOM_UV),
                           uv_offset(particle, ribbon, STYLE(particle, pattern_uv).zw,
                                     options >> STYLE_PATTERN_SHIFT, RANDOM_UV + 2u));
    surface_wear = vec4(table_at(particle, TABLE_EROSION, life, vec4(0)).x,
                        STYLE(particle, distortion) * width * view.scale, opacity, particle.age);
    surface_edge =
        STYLE(particle, edge_min) + STYLE(particle, edge_span) * random(particle.seed, RANDOM_EDGE);
    surface_edge.rgb *= tint_of(particle).rgb;
#if WITH_PIXEL_HOOK
    surface_emitter = vec4(POSE(particle).position,
                           EMITTER(particle).values_at + LAYER(particle).pixel_parameters_at);
#endif
    vec2 dice = random3(ribbon ? EMITTER(particle).id_low : particle.seed, RANDOM_FLIP).xy;
    return mix(vec2(1), vec2(-1), lessThan(dice, STYLE(particle, flip)));
}
